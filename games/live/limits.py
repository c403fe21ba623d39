"""The numbers that govern streams."""

from django.conf import settings

STREAMS_PER_USER = 8
STREAMS_PER_ADDRESS = settings.STREAMS_PER_ADDRESS
HEARTBEAT_SECONDS = settings.STREAM_HEARTBEAT_SECONDS
# Each stream is compared with the database this often, whether or not anything woke it.
CHECK_SECONDS = settings.STREAM_CHECK_SECONDS
# A reader that takes nothing, or a process that renews nothing, is given up after this.
TIMEOUT_SECONDS = 3 * HEARTBEAT_SECONDS
# A long-polling client counts as connected for this long after an answer.
BETWEEN_POLLS_SECONDS = 5
LONGEST_WAIT_SECONDS = 60
TICKET_SECONDS = 60
EVENTS_PER_BATCH = 200
