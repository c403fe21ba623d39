"""Serves declared operations as Django REST framework views."""

import hashlib
from collections.abc import Callable, Iterable
from http import HTTPStatus
from typing import Any, ClassVar, cast

from django.http import HttpRequest, HttpResponseBase
from django.urls import URLPattern, path
from pydantic_core import to_json
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.views import APIView

from apikit import idempotency, parsing, uploads
from apikit.openapi.paths import document_operation
from apikit.operations import Call, Operation, Routes
from apikit.problems import MISSING_SCOPE, NEEDS_LOG_IN, NOT_AUTHENTICATED, Problem
from apikit.responses import json_response
from apikit.scopes import Scope


class Endpoint(APIView):
    """One path and its operations by method."""

    operations: ClassVar[dict[str, Operation]]
    renderer_classes = (JSONRenderer,)

    def perform_authentication(self, request: Request) -> None:
        """Left to each operation, so that a stale token does not bar logging in again."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return JSONRenderer(), JSONRenderer.media_type

    def options(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        """Answers with `Allow` alone, which the framework adds to every response."""
        return json_response(b"", HTTPStatus.NO_CONTENT)


def build_urls(topics: Iterable[Routes]) -> list[URLPattern]:
    by_path: dict[str, dict[str, Operation]] = {}
    for topic in topics:
        for operation in topic.operations:
            by_path.setdefault(operation.path, {})[operation.method] = operation
    return [path(route, _view(operations)) for route, operations in by_path.items()]


def _view(operations: dict[str, Operation]) -> Callable[..., HttpResponseBase]:
    methods = {name.lower(): _method(operation) for name, operation in operations.items()}
    view: type[Endpoint] = type("Endpoint", (Endpoint,), {"operations": operations, **methods})
    return view.as_view()


def _method(operation: Operation) -> Callable[..., HttpResponseBase]:
    @document_operation(operation)
    def method(view: Endpoint, request: Request, **arguments: Any) -> HttpResponseBase:
        return _serve(operation, request, arguments)

    return method


def _serve(operation: Operation, request: Request, arguments: dict[str, Any]) -> HttpResponseBase:
    call = Call(request)
    if operation.accepts:
        return cast(HttpResponseBase, operation.handler(call, **arguments))
    if operation.scope != "public":
        require_scope(request.auth, operation.scope)
    if operation.query:
        query = parsing.read_query(dict(request.query_params.lists()))
        arguments["query"] = parsing.validate(operation.query, query)
    document: Any
    if operation.takes_file:
        arguments["file"] = uploads.read_file(request)
        document = [hashlib.sha256(arguments["file"]).hexdigest(), call.charset]
    else:
        document = parsing.read_json(request.body) if operation.reads_body else None

    def handle() -> Any:
        if operation.body:
            arguments["body"] = parsing.validate(operation.body, document)
        elif document is not None and not operation.takes_file:
            parsing.validate(parsing.NoFields, document)
        return operation.handler(call, **arguments)

    key = request.META.get("HTTP_IDEMPOTENCY_KEY")
    if key is not None and operation.takes_key:
        blank = idempotency.blank(call.user.pk, request.path, key, document)
        return idempotency.once(blank, lambda: to_json(handle()), operation.status)
    answer = handle()
    if isinstance(answer, HttpResponseBase):
        return answer
    response = json_response(to_json(answer), operation.status)
    if operation.gives_secret:
        response["Cache-Control"] = "no-store"
    return response


def require_scope(token: Any, scope: Scope) -> None:
    if token is None:
        raise Problem(NOT_AUTHENTICATED)
    if not token.allows(scope):
        # No key can be given `account`, so naming that scope would mislead.
        raise Problem(NEEDS_LOG_IN if scope == "account" else MISSING_SCOPE, scope=scope)
