"""The web application. Django runs as WSGI on a few threads: its own ASGI handler is slower."""

from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings

from config import wsgi  # Sets Django up, which the imports below need.
from games.live.asgi import with_listeners
from ops.middleware.body_buffering import with_whole_body
from ops.monitoring.request_log import with_request_log
from ops.server.action_queue import ActionQueue

_wsgi: Any = wsgi.application
_django = WSGIMiddleware(_wsgi, workers=settings.WEB_THREADS)
_queue = ActionQueue(with_listeners(_django), _django.executor)
application = with_request_log(with_whole_body(_queue))
