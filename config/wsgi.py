"""For a WSGI server, which can't hold streams or long polls: see docs/running.md."""

from django.core.wsgi import get_wsgi_application

from config.env import database

database.limit_waits()
_django = get_wsgi_application()

# These need the models, loaded just above.
from games.live import pubsub  # noqa: E402
from ops.server.pulse import with_pulse  # noqa: E402

pubsub.start_publishing()
application = with_pulse(_django)
