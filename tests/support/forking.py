"""Runs the command `bananamoth` as `scripts/serve` and `scripts/manage` do, but without waiting for
the imports: each run is a new process, forked from one that has `tests.support.preloaded`.
"""

import multiprocessing
import os
import subprocess
import sys

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["tests.support.preloaded"])


class Forked:
    """Like a `subprocess.Popen` in a new session, whose output is appended to files."""

    def __init__(self, arguments, environment, stdout, stderr):
        self.args = [str(argument) for argument in arguments]
        self._process = _context.Process(
            target=_run, args=(self.args, environment, stdout, stderr), name="MainProcess"
        )
        self._process.start()
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill
        self.returncode = None

    def poll(self):
        self.returncode = self._process.exitcode
        return self.returncode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode


def _run(arguments, environment, stdout, stderr):
    os.setsid()
    for number, path in ((1, stdout), (2, stderr)):
        with open(path, "ab") as file:
            os.dup2(file.fileno(), number)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv[1:] = arguments
    from config.cli import main

    sys.exit(main())
