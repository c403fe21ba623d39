"""The kinds of fault. Each strikes before its first `await`, and returns once all is back."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from signal import SIGKILL, SIGTERM, Signals

from drill.logs import Fault
from drill.rig.aiming import Sign, sqlite_has_committed
from drill.rig.brokers import EmbeddedBroker, Redis
from drill.rig.links import Links
from drill.rig.postgres import Postgres
from drill.rig.processes import send
from drill.rig.service import Service

Strike = Callable[[Fault, random.Random], Awaitable[None]]

SECONDS_OF_EMPTYING = 1
# Long enough for the timers to get their time back.
SECONDS_OF_LONG_OUTAGE = 5


@dataclass
class Servers:
    postgres: Postgres
    redis: Redis
    to_postgres: Links
    to_redis: Links


@dataclass
class Rig:
    service: Service
    broker: EmbeddedBroker | Redis
    servers: Servers | None
    data_dir: Path

    def watch_commits(self) -> Sign:
        if self.servers:
            return self.servers.postgres.is_committing()
        return sqlite_has_committed(self.data_dir)

    def faults(self) -> dict[str, Strike]:
        """By name. A run with fewer faults than there are kinds takes the first ones."""
        kinds: dict[str, Strike] = {
            "kill_web": partial(self._end_web, SIGKILL),
            "kill_service": self._kill_service,
            "empty_broker": self._empty_broker,
            "kill_worker": partial(self._end_worker, SIGKILL),
        }
        if servers := self.servers:
            postgres, redis, links = servers.postgres, servers.redis, servers.to_postgres
            kinds |= {
                "crash_postgres": partial(self._crash_postgres, postgres),
                "kill_redis": partial(self._kill_redis, redis),
                "term_backends": partial(self._term_backends, postgres),
                "dead_postgres_link": partial(self._cut_off_postgres, links.kill_one),
                "dead_postgres_links": partial(self._cut_off_postgres, links.kill_all),
                "hung_postgres_link": partial(self._cut_off_postgres, links.hang_one),
                "hung_postgres_links": partial(self._cut_off_postgres, links.hang_all),
                "dead_redis_link": servers.to_redis.kill_one,
                "dead_redis_links": servers.to_redis.kill_all,
                "hung_redis_link": servers.to_redis.hang_one,
                "hung_redis_links": servers.to_redis.hang_all,
                "kill_backend": partial(self._kill_backend, postgres),
                "kill_everything": partial(self._kill_everything, postgres, redis),
            }
        return kinds | {
            "term_service": partial(self._end_supervisor, SIGTERM),
            "kill_worker_and_empty_broker": self._kill_worker_and_empty_broker,
            "term_web": partial(self._end_web, SIGTERM),
            "term_worker": partial(self._end_worker, SIGTERM),
            "kill_supervisor": partial(self._end_supervisor, SIGKILL),
            "long_outage": self._long_outage,
        }

    async def _cut_off_postgres(self, strike: Strike, fault: Fault, chance: random.Random) -> None:
        """Even one link may hold the lock of a match that is due. The broker's excuse nothing."""
        await strike(fault, chance)
        fault.down_until = fault.links_back_at

    async def _end_web(self, number: Signals, fault: Fault, chance: random.Random) -> None:
        # The oldest has most clients, as it took those of the last one that ended.
        web = self.service.webs[0]
        send(number, [web])
        await self.service.until_replaced(web)

    async def _end_worker(self, number: Signals, fault: Fault, chance: random.Random) -> None:
        send(number, [self.service.worker])
        await self.service.until_replaced(self.service.worker)
        fault.down_until = self.service.worker_started_at

    async def _end_supervisor(self, number: Signals, fault: Fault, chance: random.Random) -> None:
        send(number, [self.service.supervisor])
        await self._restart_service(fault)

    async def _kill_service(self, fault: Fault, chance: random.Random) -> None:
        self.service.kill()
        await self._restart_service(fault)

    async def _long_outage(self, fault: Fault, chance: random.Random) -> None:
        self.service.kill()
        await asyncio.sleep(SECONDS_OF_LONG_OUTAGE)
        await self._restart_service(fault)

    async def _restart_service(self, fault: Fault) -> None:
        await self.service.until_ended()
        await self.service.start()
        fault.down_until = self.service.worker_started_at

    async def _empty_broker(self, fault: Fault, chance: random.Random) -> None:
        """Again and again, as a message lies there for a moment only."""
        while time.time() < fault.at + SECONDS_OF_EMPTYING:
            fault.messages_dropped += self.broker.empty()
            await asyncio.sleep(0.02)

    async def _kill_worker_and_empty_broker(self, fault: Fault, chance: random.Random) -> None:
        send(SIGKILL, [self.service.worker])
        await self.service.until_replaced(self.service.worker)
        fault.messages_dropped = self.broker.empty()
        fault.down_until = self.service.worker_started_at

    async def _kill_redis(self, redis: Redis, fault: Fault, chance: random.Random) -> None:
        redis.kill()
        await asyncio.sleep(chance.uniform(0.2, 2))
        await redis.start()

    async def _crash_postgres(
        self, postgres: Postgres, fault: Fault, chance: random.Random
    ) -> None:
        postgres.crash()
        await asyncio.sleep(chance.uniform(0, 1))
        await postgres.start()
        fault.down_until = time.time()

    async def _term_backends(self, postgres: Postgres, fault: Fault, chance: random.Random) -> None:
        """The database stays up, so no deadline is excused."""
        backends = postgres.backends()
        send(SIGTERM, backends[:2] + [one for one in backends[2:] if chance.random() < 0.5])

    async def _kill_backend(self, postgres: Postgres, fault: Fault, chance: random.Random) -> None:
        backends = postgres.backends()
        send(SIGKILL, backends[:1])
        await postgres.until_recovered(backends)
        fault.down_until = time.time()

    async def _kill_everything(
        self, postgres: Postgres, redis: Redis, fault: Fault, chance: random.Random
    ) -> None:
        postgres.crash()
        self.service.kill()
        redis.kill()
        await postgres.start()
        await redis.start()
        await self._restart_service(fault)
