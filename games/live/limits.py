"""The numbers that govern streams. Those from the environment are listed in docs/live.md."""

import os

from django.core.exceptions import ImproperlyConfigured


def _setting(name: str, default: int) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not text.isdecimal() or int(text) < 1:
        raise ImproperlyConfigured(f"{name} must be a whole number above 0, not {text!r}")
    return int(text)


STREAMS_PER_USER = 8
STREAMS_PER_ADDRESS = _setting("BANANAMOTH_STREAMS_PER_ADDRESS", 1000)
HEARTBEAT_SECONDS = _setting("BANANAMOTH_STREAM_HEARTBEAT_SECONDS", 10)
# Each stream is compared with the database this often, whether or not anything woke it.
CHECK_SECONDS = _setting("BANANAMOTH_STREAM_CHECK_SECONDS", 3)
# A reader that takes nothing, or a process that renews nothing, is given up after this.
PATIENCE_SECONDS = 3 * HEARTBEAT_SECONDS
# A long-polling client counts as connected for this long after an answer.
BETWEEN_POLLS_SECONDS = 5
LONGEST_WAIT_SECONDS = 60
TICKET_SECONDS = 60
EVENTS_PER_BATCH = 200
