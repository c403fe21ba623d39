"""Ends the streams when the ASGI server is told to stop.

A server waits for open requests before it sends `lifespan.shutdown`, and a stream would keep it
waiting for ever. The signal is the only earlier notice.
"""

import asyncio
import signal
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from games.live.hub import hub


def end_streams_on_signal() -> None:
    """Call it on the event loop, once the server has set its own handlers."""
    if threading.current_thread() is not threading.main_thread():
        return  # Only the main thread may set a handler.
    loop = asyncio.get_running_loop()

    def handle(servers_own: Callable[..., Any], *arguments: Any) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(hub.stop)
        servers_own(*arguments)

    for number in (signal.SIGTERM, signal.SIGINT):
        if callable(servers_own := signal.getsignal(number)):
            signal.signal(number, partial(handle, servers_own))
