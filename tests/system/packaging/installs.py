"""Installs the project into an environment of its own, as a user would."""

import os
import shutil
import subprocess
import sys
import venv
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from tests.support.service import ROOT

CLEAN = bool(os.environ.get("CHECK_CLEAN_INSTALL"))


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip(*arguments):
    # With the checkout on its path, pip could take the project for installed.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return run(sys.executable, "-P", "-m", "pip", *arguments, env=environment)


def tracked_files():
    listed = run("git", "-c", "safe.directory=*", "ls-files", "-z", cwd=ROOT).split("\0")
    return [name for name in listed if (ROOT / name).is_file()]


def make_repository(directory):
    """Of the tracked files as they stand, so that neither strays nor an old build/ can help."""
    for name in tracked_files():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, directory / name)
    git = ("git", "-c", "user.name=check", "-c", "user.email=check@localhost")
    for step in (["init"], ["add", "--force", "."], ["commit", "--no-gpg-sign", "-m", "Check"]):
        run(*git, *step, cwd=directory)
    return directory


class Environment:
    def __init__(self, directory, source):
        venv.create(directory, symlinks=True)
        self.program = directory / "bin/bananamoth"
        [self.site_packages] = directory.glob("lib/python*/site-packages")
        quick = () if CLEAN else ("--no-deps", "--no-compile")
        pip("--python", directory / "bin/python", "install", "--quiet", *quick, source)
        [self.distribution] = metadata.distributions(
            name="bananamoth", path=[str(self.site_packages)]
        )
        if not CLEAN:
            self._borrow_dependencies()

    def files(self):
        return {str(path) for path in self.distribution.files if path.suffix != ".pyc"}

    def _borrow_dependencies(self):
        """Only the declared ones, so that an import of a test tool fails."""
        for needed in map(Requirement, self.distribution.requires):
            if needed.marker and not needed.marker.evaluate():
                continue
            found = metadata.distribution(needed.name)
            for name in {path.parts[0] for path in found.files} - {"..", "__pycache__"}:
                if not (link := self.site_packages / name).exists():
                    link.symlink_to(Path(found.locate_file(name)))
