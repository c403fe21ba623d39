"""The web application. Django runs as WSGI on a few threads: its own ASGI handler is slower."""

from a2wsgi import WSGIMiddleware
from django.conf import settings

from apikit.asgi import Message, Receive, Send
from config import wsgi  # Sets Django up, which the imports below need.
from games.live.asgi import with_listeners
from ops.middleware.body_buffering import with_whole_body
from ops.monitoring.request_log import with_request_log
from ops.server import pulse
from ops.server.action_queue import ActionQueue
from ops.server.password_queue import PasswordQueue
from ops.server.schema_thread import with_schema_thread
from ops.server.slow_readers import with_slow_readers_dropped
from ops.server.stopping import end_streams_on_signal

_django = WSGIMiddleware(wsgi.application, workers=settings.WEB_THREADS)
_threaded = with_schema_thread(_django, wsgi.application)
_passwords = PasswordQueue(with_listeners(_threaded), wsgi.application, settings.PASSWORD_THREADS)
_queue = ActionQueue(with_slow_readers_dropped(_passwords), _django.executor)
_served = with_request_log(with_whole_body(_queue))


async def application(scope: Message, receive: Receive, send: Send) -> None:
    pulse.start()
    if scope["type"] == "lifespan":
        end_streams_on_signal()
    await _served(scope, receive, send)
