"""The web application. Django runs as WSGI on a few threads: its own ASGI handler is slower."""

from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from config import database
from config.bodies import with_whole_body

database.limit_waits()
_wsgi: Any = get_wsgi_application()

# These need the models, loaded just above.
from config.action_queue import ActionQueue  # noqa: E402
from config.monitoring.visits import with_visits  # noqa: E402
from games.live.asgi import with_listeners  # noqa: E402

_django = WSGIMiddleware(_wsgi, workers=settings.WEB_THREADS)
application = with_visits(with_whole_body(ActionQueue(with_listeners(_django))))
