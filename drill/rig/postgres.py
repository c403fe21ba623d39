"""A throw-away PostgreSQL on loopback, with its default durability."""

import asyncio
import os
import pwd
import shutil
import signal
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
import psycopg

from drill.clients.wire import HOST
from drill.rig import processes
from drill.rig.aiming import Sign
from drill.rig.processes import RigFailed, until

_USER = "bananamoth"


class Postgres:
    def __init__(self, directory: Path) -> None:
        self._programs, self._log = _programs(), directory / "postgres.log"
        self.port = processes.free_port()
        self._postmaster: psutil.Popen | None = None
        self._family: list[psutil.Process] = []
        # A folder of its own, which its owner can reach wherever the drill's lies.
        self._data = Path(tempfile.mkdtemp(prefix="bananamoth-drill-postgres-"))
        self._as_owner: dict[str, Any] = {"cwd": self._data}
        if os.getuid() == 0:  # PostgreSQL refuses to run as root.
            owner = pwd.getpwnam("postgres")
            os.chown(self._data, owner.pw_uid, owner.pw_gid)
            self._as_owner |= {"user": owner.pw_uid, "group": owner.pw_gid, "extra_groups": []}

    def url(self, port: int) -> str:
        return f"postgres://{_USER}@{HOST}:{port}/postgres"

    async def create(self) -> None:
        flags = [f"--username={_USER}", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        initdb = self._run("initdb", *flags, "--no-sync")
        await processes.until_ended(initdb, [], "initdb")
        if initdb.returncode:
            raise RigFailed(f"initdb failed: see {self._log}")

    async def start(self) -> None:
        if self._postmaster:
            await processes.until_ended(self._postmaster, self._family, "PostgreSQL")
        self._postmaster = self._run("postgres", "-h", HOST, "-p", str(self.port), "-k", "")
        await self._until_it_answers()

    def crash(self) -> None:
        assert self._postmaster
        self._family = processes.kill_family(self._postmaster)

    def backends(self) -> list[psutil.Process]:
        """Those that serve the service, the ones inside a transaction first."""
        assert self._postmaster
        titles = {}
        for child in processes.children(self._postmaster):
            try:
                titles[child] = " ".join(child.cmdline()).strip()
            except psutil.NoSuchProcess:
                continue
        serving = [child for child, title in titles.items() if f"{_USER} postgres {HOST}" in title]
        return sorted(serving, key=lambda child: titles[child].endswith("idle"))

    def is_committing(self) -> Sign:
        """A backend shows its command in its process title."""
        assert self._postmaster
        titles = [Path(f"/proc/{one.pid}/cmdline") for one in processes.children(self._postmaster)]

        def sign() -> bool:
            with suppress(FileNotFoundError, ProcessLookupError):
                return any(b" COMMIT" in title.read_bytes() for title in titles)
            return False

        return sign

    async def until_recovered(self, backends: list[psutil.Process]) -> None:
        """After one backend is killed, the postmaster ends the others and replays its log."""
        await until(lambda: all(map(processes.has_ended, backends)), "PostgreSQL to start over")
        await self._until_it_answers()

    def remove(self, keep_in: Path | None) -> None:
        if self._postmaster:
            # Unlike a kill, this frees its shared memory.
            processes.send(signal.SIGQUIT, [self._postmaster])
            self._postmaster.wait()
        if keep_in:
            shutil.move(self._data, keep_in / "postgres")
        else:
            shutil.rmtree(self._data)

    def _run(self, program: str, *flags: str) -> psutil.Popen:
        command = [str(self._programs / program), "-D", str(self._data), *flags]
        return processes.spawn(command, self._log, signal.SIGQUIT, **self._as_owner)

    async def _until_it_answers(self) -> None:
        assert self._postmaster
        for _ in range(processes.TIMEOUT_SECONDS * 20):
            if self._postmaster.poll() is not None:
                break
            try:
                return await (await psycopg.AsyncConnection.connect(self.url(self.port))).close()
            except psycopg.OperationalError:
                await asyncio.sleep(0.05)
        raise RigFailed(f"PostgreSQL did not start: see {self._log}")


def _programs() -> Path:
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    newest = max(debian, key=lambda path: float(path.parts[-3]), default=shutil.which("initdb"))
    if not newest:
        raise RigFailed("install PostgreSQL first (Debian: apt-get install postgresql)")
    return Path(newest).parent
