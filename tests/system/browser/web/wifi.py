"""A relay on loopback that can fail as Wi-Fi does, without a word to the browser."""

import socket
import threading
from contextlib import suppress


class WiFi:
    def __init__(self, port):
        self.is_up, self._port, self._sockets = True, port, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self.is_up = False
        while self._sockets:
            _hang_up(self._sockets.pop())

    def close(self):
        self.cut()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while phone := self._listener.accept()[0]:
                server = socket.create_connection(("127.0.0.1", self._port))
                self._sockets += [phone, server]
                for ends in ((phone, server), (server, phone)):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, target):
        with suppress(OSError):
            while (data := source.recv(65536)) and self.is_up:
                target.sendall(data)
        _hang_up(source)
        _hang_up(target)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
