"""The faults of the links to a server, made by a relay between it and the service."""

import asyncio
import random
import signal
import time
from collections.abc import Sequence
from multiprocessing import get_context
from multiprocessing.managers import BaseManager
from typing import Any

from drill.logs import Fault
from drill.rig import processes
from drill.rig.relay import FOR_EVER, Relay

# A prepared statement shows only its parameters: a move's row, and the spans of events to read.
MOVE_WRITTEN, EVENTS_READ = b'"seat_number":', b'[["'
# The action thread's and the timers' transactions, the pulse, the streams' reader, and any link.
DATABASE_MARKERS = (b"COMMIT", MOVE_WRITTEN, b"games_uptime", EVENTS_READ, b"")
# A publisher, and the worker's consumer.
BROKER_MARKERS = (b"LPUSH", b"BRPOP")
# The service gets this long to find a dead link before the next fault can come.
SECONDS_TO_NOTICE = 1.5


class Relays(BaseManager):
    """Runs relays in a process of their own. In the clients' they would wait for its GIL."""

    Relay: Any

    def __init__(self) -> None:
        super().__init__(ctx=get_context("fork"))
        self.start(processes.end_with_parent, (signal.SIGKILL,))


Relays.register("Relay", Relay)


class Links:
    def __init__(self, relay: Relay, markers: Sequence[bytes]) -> None:
        self._relay, self._markers = relay, markers
        self.port = relay.port()

    async def kill_one(self, fault: Fault, chance: random.Random) -> None:
        await self._trap(fault, chance, FOR_EVER)

    async def hang_one(self, fault: Fault, chance: random.Random) -> None:
        """Its data comes late, perhaps after the service has given the link up."""
        await self._trap(fault, chance, chance.uniform(0.3, 3))

    async def kill_all(self, fault: Fault, chance: random.Random) -> None:
        self._relay.kill_links()
        fault.links_back_at = time.time()
        await asyncio.sleep(SECONDS_TO_NOTICE)

    async def hang_all(self, fault: Fault, chance: random.Random) -> None:
        """At times for longer than it takes to be an outage, or to time a new connection out."""
        self._relay.freeze()
        await asyncio.sleep(chance.uniform(1, 7))
        self._relay.thaw()
        fault.links_back_at = time.time()

    async def _trap(self, fault: Fault, chance: random.Random, seconds: float) -> None:
        marker = chance.choice(self._markers)
        self._relay.hang_next(marker, seconds, chance.random() < 0.5)
        await processes.until(lambda: not self._relay.is_waiting(), f"a link to send {marker!r}")
        fault.links_back_at = time.time()
        await asyncio.sleep(SECONDS_TO_NOTICE)
