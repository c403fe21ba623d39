"""The request that is being served. Free of models, as logging loads before they do."""

from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(slots=True)
class CurrentRequest:
    request_id: str
    route: str = ""
    """The URL pattern, once a layer has matched one."""


CURRENT_REQUEST: ContextVar[CurrentRequest | None] = ContextVar("current", default=None)


def name_route(route: str) -> None:
    if current := CURRENT_REQUEST.get():
        current.route = route
