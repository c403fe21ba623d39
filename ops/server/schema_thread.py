"""Serves the OpenAPI document on a thread of its own, so that no web thread waits for it."""

from typing import Any

from a2wsgi import WSGIMiddleware

from apikit.asgi import Application, Message, Receive, Send

PATH = "/api/schema/"


def with_schema_thread(django: Application, wsgi_application: Any) -> Application:
    own: Application = WSGIMiddleware(wsgi_application, workers=1)

    async def application(scope: Message, receive: Receive, send: Send) -> None:
        await (own if scope.get("path") == PATH else django)(scope, receive, send)

    return application
