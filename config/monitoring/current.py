"""The request that is being served. Free of models, as logging loads before they do."""

from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(slots=True)
class Visit:
    request_id: str
    route: str = ""
    """The URL pattern, once a layer has matched one."""


VISIT: ContextVar[Visit | None] = ContextVar("visit", default=None)


def name_route(route: str) -> None:
    if visit := VISIT.get():
        visit.route = route
