import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

from config.env import database
from tests.support.service import POSTGRES


class _Passing(BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(self.server.target) as far:
            other = {self.request: far, far: self.request}
            while source := select.select(list(other), [], [])[0][0]:
                self.server.flowing.wait()
                if not (data := source.recv(65536)):
                    return
                self.server.passed.extend(data)
                other[source].sendall(data)


@contextmanager
def relaying():
    """Stands before PostgreSQL. While `flowing` is clear it is a server that has frozen."""
    with ThreadingTCPServer(("127.0.0.1", 0), _Passing) as server:
        known = database.from_url(POSTGRES, None)
        server.daemon_threads, server.target = True, (known["HOST"], known["PORT"])
        server.flowing, server.port = threading.Event(), server.server_address[1]
        server.passed = bytearray()
        server.flowing.set()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.flowing.set()
        server.shutdown()
