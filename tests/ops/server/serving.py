"""One ASGI layer on real sockets, in the test's own process."""

import socket
import threading
from contextlib import contextmanager

import uvicorn

from ops.server.protocol import Http
from tests.support.people import wait_until


@contextmanager
def serving(application):
    """Gives the port. A client can name its address in `X-Forwarded-For`."""
    config = uvicorn.Config(
        application,
        http=Http,
        interface="asgi3",
        lifespan="off",
        log_config=None,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            wait_until(lambda: server.started)
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()


def stalled(port, path, address="127.0.0.1"):
    """A connection whose answer has begun, and which reads none of it."""
    connection = socket.socket()
    connection.settimeout(30)
    # Small segments keep the server's kernel from buffering megabytes, as it does on loopback.
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.connect(("127.0.0.1", port))
    head = f"Host: localhost\r\nX-Forwarded-For: {address}\r\nConnection: close\r\n"
    connection.sendall(f"GET {path} HTTP/1.1\r\n{head}\r\n".encode())
    assert connection.recv(12, socket.MSG_PEEK | socket.MSG_WAITALL) == b"HTTP/1.1 200"
    return connection


def rest_of(connection):
    """The body, as far as it comes."""
    received = bytearray()
    with connection:
        try:
            while piece := connection.recv(2**16):
                received += piece
        except ConnectionResetError:
            pass
    return bytes(received).partition(b"\r\n\r\n")[2]
