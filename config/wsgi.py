"""For a WSGI server, which can't hold streams or long polls: see docs/running.md."""

from django.core.wsgi import get_wsgi_application

from config.env import database

database.limit_waits()
application = get_wsgi_application()

from games.live import pubsub  # noqa: E402  It needs the models, loaded just above.

pubsub.start_publishing()
