"""One web process: uvicorn, and what we add to it."""

import asyncio
import resource
import socket
from contextlib import suppress

import uvicorn
from django.conf import settings

from games.live.hub import hub
from ops.monitoring import totals
from ops.server.protocol import Http

SECONDS_TO_RELEASE_LEASES = 1
MOST_OPEN_FILES = 65_536


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().call_later(settings.SHUTDOWN_SECONDS, self._cut_off)
        await super().shutdown(sockets)
        await hub.settle(SECONDS_TO_RELEASE_LEASES)
        await asyncio.to_thread(totals.try_to_add_own)

    def _cut_off(self) -> None:
        """Uvicorn would answer 500 to requests whose threads may yet commit."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def run(listener: socket.socket) -> None:
    _allow_many_connections()
    config = uvicorn.Config(
        "config.asgi:application",
        interface="asgi3",
        http=Http,
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        # Longer than a proxy keeps its idle connections, so that we never close one under it.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=settings.SHUTDOWN_SECONDS,
    )
    _Server(config).run(sockets=[listener])


def _allow_many_connections() -> None:
    """Each stream is an open file, and the usual soft limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else hard
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
