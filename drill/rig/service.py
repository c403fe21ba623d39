"""`scripts/serve`: the supervisor, its worker and its web processes."""

import os
import signal
import time
from pathlib import Path

import psutil

from drill.clients.wire import HOST
from drill.rig import processes
from drill.rig.processes import RigFailed, until

SERVE = Path(__file__).resolve().parents[2] / "scripts/serve"
# All clients have one address, and make more guests and matches than any party does.
_LIFTED_LIMITS = {
    "BANANAMOTH_RATE_GUESTS": "off",
    "BANANAMOTH_RATE_MATCHES": "off",
    "BANANAMOTH_WEBHOOK_ALLOWED_NETWORKS": f"{HOST}/32",
}


class Service:
    def __init__(self, directory: Path, web_processes: int, environment: dict[str, str]) -> None:
        self.port, self.log = processes.free_port(), directory / "serve.log"
        self._web_processes, self._environment = web_processes, _LIFTED_LIMITS | environment
        self._supervisor: psutil.Popen | None = None
        self._children: list[psutil.Process] = []
        """The worker, then the web processes by age: the order in which they are first started."""
        self.worker_started_at = 0.0

    @property
    def supervisor(self) -> psutil.Popen:
        assert self._supervisor
        return self._supervisor

    @property
    def worker(self) -> psutil.Process:
        return self._children[0]

    @property
    def webs(self) -> list[psutil.Process]:
        return self._children[1:]

    async def start(self) -> None:
        starts = self._announcements()
        command = [str(SERVE), f"--port={self.port}", f"--web-processes={self._web_processes}"]
        self._supervisor = processes.spawn(
            command, self.log, signal.SIGKILL, env=os.environ | self._environment
        )

        def is_up() -> bool:
            if self.supervisor.poll() is not None:
                last_words = self.log.read_text(errors="replace").strip().rpartition("\n")[2]
                raise RigFailed(f"scripts/serve did not start: {last_words}")
            self._children = processes.children(self.supervisor)
            return len(self._children) > self._web_processes and self._announcements() > starts

        await until(is_up, "scripts/serve to start")
        self.worker_started_at = time.time()

    async def until_replaced(self, child: psutil.Process) -> None:
        """The supervisor does that by itself."""

        def newcomers() -> list[psutil.Process]:
            return [one for one in processes.children(self.supervisor) if one not in self._children]

        await until(newcomers, f"a process in the place of {child.pid}")
        if child == self.worker:
            self._children[0], self.worker_started_at = newcomers()[0], time.time()
        else:
            self._children.append(newcomers()[0])
            self._children.remove(child)

    async def until_ended(self) -> None:
        await processes.until_ended(self.supervisor, self._children, "scripts/serve")

    def ended_unasked(self) -> list[str]:
        named = [("supervisor", self.supervisor), ("worker", self.worker)]
        named += (("web process", web) for web in self.webs)
        return [name for name, process in named if processes.has_ended(process)]

    def kill(self) -> None:
        if self._supervisor:
            processes.kill_family(self._supervisor)
            processes.send(signal.SIGKILL, self._children)

    def _announcements(self) -> int:
        return self.log.read_bytes().count(b"bananamoth serves at") if self.log.exists() else 0
