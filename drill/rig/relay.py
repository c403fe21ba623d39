"""A TCP proxy on loopback whose links can hang or die, while the kernel still acknowledges data."""

import math
import select
import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from socketserver import BaseRequestHandler, ThreadingTCPServer

from drill.clients.wire import HOST

FOR_EVER = math.inf
# Once one end has left a dead link, the other finds out after this long, as by its keepalives.
SECONDS_TO_LINGER = 30


@dataclass
class _Trap:
    marker: bytes
    seconds: float
    is_delivered: bool


class Relay(ThreadingTCPServer):
    """A link that hangs delivers its data late. One that hangs `FOR_EVER` is dead, and drops it."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, target_port: int, records: bool = False) -> None:
        super().__init__((HOST, 0), _Link)
        self.target_port = target_port
        self.sent = bytearray() if records else None
        self.links: set[_Link] = set()
        self.flowing = threading.Event()
        self.flowing.set()
        self._trap: _Trap | None = None
        self._springing = threading.Lock()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def port(self) -> int:
        return self.server_address[1]

    def freeze(self) -> None:
        """Every link hangs until `thaw`, new ones too."""
        self.flowing.clear()

    def thaw(self) -> None:
        self.flowing.set()

    def kill_links(self) -> None:
        """Those that are open now die. New ones work."""
        for link in list(self.links):
            link.hangs_until = FOR_EVER

    def hang_next(self, marker: bytes, seconds: float, is_delivered: bool = False) -> None:
        """The next link whose client sends `marker` hangs, before or after that is delivered."""
        self._trap = _Trap(marker, seconds, is_delivered)

    def is_waiting(self) -> bool:
        """No link has sent the marker yet."""
        return self._trap is not None

    def trap_for(self, data: bytes) -> _Trap | None:
        with self._springing:
            if (trap := self._trap) and trap.marker in data:
                self._trap = None
                return trap
        return None

    def server_close(self) -> None:
        self.shutdown()
        self.thaw()
        for link in list(self.links):
            link.close()
        super().server_close()


class _Link(BaseRequestHandler):
    server: Relay
    hangs_until = 0.0

    def handle(self) -> None:
        self._closed = threading.Event()
        self.server.links.add(self)
        with suppress(OSError), socket.create_connection((HOST, self.server.target_port)) as far:
            for end in (self.request, far):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            with suppress(OSError):
                self._pass_on(far)
            if self.hangs_until == FOR_EVER:
                self._closed.wait(SECONDS_TO_LINGER)
        self.server.links.discard(self)

    def close(self) -> None:
        self._closed.set()
        with suppress(OSError):
            self.request.shutdown(socket.SHUT_RDWR)

    def _pass_on(self, far: socket.socket) -> None:
        relay, other = self.server, {self.request: far, far: self.request}
        while source := select.select(list(other), [], [])[0][0]:
            relay.flowing.wait()
            if not (data := source.recv(65536)):
                return
            if source is self.request and self.hangs_until != FOR_EVER:
                if relay.sent is not None:
                    relay.sent += data
                if trap := relay.trap_for(data):
                    self.hangs_until = time.monotonic() + trap.seconds
                    if trap.is_delivered:
                        far.sendall(data)
                        continue
            if self.hangs_until != FOR_EVER:
                if (seconds := self.hangs_until - time.monotonic()) > 0:
                    self._closed.wait(seconds)
                other[source].sendall(data)
