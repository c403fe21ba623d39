"""Settings of a service that trusts the broker with its timers."""

from config.settings import *  # noqa: F403
from config.settings import JOBS

# The worker still takes their queue.
JOBS = {queue: job for queue, job in JOBS.items() if queue != "timers"}
