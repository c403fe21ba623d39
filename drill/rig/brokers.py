"""The two brokers: a directory, and a Redis that keeps nothing on disk."""

import shutil
import signal
from contextlib import suppress
from pathlib import Path

import psutil
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from drill.clients.wire import HOST
from drill.rig import processes
from drill.rig.processes import RigFailed, until


class EmbeddedBroker:
    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / "broker"

    def empty(self) -> int:
        """Returns how many messages it held."""
        held = 0
        with suppress(FileNotFoundError):
            held = len(list(self._folder.glob("*/*")))
        shutil.rmtree(self._folder, ignore_errors=True)
        return held


class Redis:
    def __init__(self, directory: Path) -> None:
        if not shutil.which("redis-server"):
            raise RigFailed("install Redis first (Debian: apt-get install redis-server)")
        self._directory, self.port = directory, processes.free_port()
        self._client = redis.Redis(HOST, self.port, socket_timeout=30, retry=Retry(NoBackoff(), 0))
        self._server: psutil.Popen | None = None

    def url(self, port: int) -> str:
        return f"redis://{HOST}:{port}/0"

    async def start(self) -> None:
        command = ["redis-server", "--bind", HOST, "--port", str(self.port), "--save", ""]
        log = self._directory / "redis.log"
        self._server = processes.spawn(command, log, signal.SIGKILL, cwd=self._directory)
        await until(self._answers, "Redis to start")

    def empty(self) -> int:
        """Returns how many messages were waiting, or taken but not yet acknowledged."""
        steps = self._client.pipeline()
        for queue in self._client.scan_iter(_type="list"):
            steps.llen(queue)
        for taken in self._client.scan_iter(_type="hash"):
            steps.hlen(taken)
        steps.flushall()
        return sum(steps.execute()[:-1])

    def kill(self) -> None:
        if self._server:
            processes.kill_family(self._server)
            self._server.wait()
        self._client.connection_pool.disconnect()

    def _answers(self) -> bool:
        assert self._server
        try:
            return bool(self._client.info("server")["process_id"] == self._server.pid)
        except redis.ConnectionError:
            return False
