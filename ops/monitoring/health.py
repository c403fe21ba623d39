"""What a supervisor or a load balancer asks. Nothing here needs a token."""

import logging
import threading
import time
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from celery import current_app
from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from pydantic_core import to_json

from apikit.problems import WRONG_METHOD, Problem
from apikit.responses import PROBLEM_JSON, ProblemDetails, json_response, problem_response
from ops.monitoring import heartbeat

logger = logging.getLogger("config.health")

SECONDS_TO_REMEMBER = 1

View = Callable[[HttpRequest], HttpResponse]

# The 503 of `/readyz` is an answer, not a fault.
logging.getLogger("django.request").addFilter(
    lambda record: bool(record.exc_info) or record.args != ("Service Unavailable", "/readyz")
)


class NotReady(ProblemDetails):
    checks: dict[str, str]


def probe(view: View) -> View:
    @csrf_exempt
    @never_cache
    @wraps(view)
    def reading_only(request: HttpRequest) -> HttpResponse:
        if request.method in ("GET", "HEAD"):
            return view(request)
        response = problem_response(request, Problem(WRONG_METHOD))
        response["Allow"] = "GET, HEAD"
        return response

    return reading_only


@probe
def healthz(request: HttpRequest) -> HttpResponse:
    """200 while this process can reach the database; a failure becomes a 503 like any other."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return json_response(b'{"status":"ok"}')


@probe
def readyz(request: HttpRequest) -> HttpResponse:
    """200 while the database, the broker and a worker for each queue are all there."""
    checks = {"database": "ok", "broker": _broker.state(), "worker": "unknown"}
    try:
        taken = {name for queues in heartbeat.living_workers() for name in queues}
        untaken = [name for name in settings.JOBS if name not in taken]
        checks["worker"] = "down" if untaken else "ok"
        checks |= {f"queue {name}": "down" for name in untaken if taken}
    except Error:
        checks["database"] = "down"
    if not (down := [name for name, state in checks.items() if state != "ok"]):
        return json_response(to_json({"status": "ok", "checks": checks}))
    status = HTTPStatus.SERVICE_UNAVAILABLE
    detail = f"Look into these parts of the service: {', '.join(down)}."
    problem = NotReady(
        title=status.phrase, status=status, code="not_ready", detail=detail, checks=checks
    )
    response = json_response(to_json(problem), status, PROBLEM_JSON)
    response["Retry-After"] = 2
    return response


class _Broker:
    """One thread asks at a time, so that a broker which hangs can't take them all."""

    def __init__(self) -> None:
        self._asking = threading.Lock()
        self._state, self._fresh_until = "unknown", 0.0

    def state(self) -> str:
        if time.monotonic() > self._fresh_until and self._asking.acquire(timeout=0.1):
            try:
                with current_app.connection_for_write() as broker:
                    broker.channel()
                self._state = "ok"
            except Exception as error:
                if self._state != "down":
                    logger.warning("The broker does not answer. %s", error)
                self._state = "down"
            finally:
                self._fresh_until = time.monotonic() + SECONDS_TO_REMEMBER
                self._asking.release()
        return self._state


_broker = _Broker()
