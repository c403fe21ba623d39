"""Whether this code runs from a checkout or was installed, and what its user types to run it."""

import os
import shlex
import shutil
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path
from typing import Literal

NAME = "bananamoth"

_ROOT = Path(__file__).resolve().parent.parent
CHECKOUT = _ROOT if (_ROOT / "scripts" / "environment.sh").is_file() else None


def version() -> str:
    if CHECKOUT is None:
        return metadata.version(NAME)
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
    return str(project["project"]["version"])


def lacking(extra: str, wanted: str) -> str:
    """Tells an operator that what they want needs an extra, and how to install it."""
    advice = f"install {NAME} again, as {NAME}[{extra}]"
    if CHECKOUT:
        listed = str(CHECKOUT / f"requirements-{extra}.txt")
        advice = "run " + shlex.join([sys.executable, "-m", "pip", "install", "-r", listed])
    return f"{wanted} needs the extra `{extra}`: {advice}"


def command(name: Literal["serve", "manage"]) -> str:
    """As it can be typed in the shell that started this process."""
    if CHECKOUT:
        script = CHECKOUT / "scripts" / name
        return f"scripts/{name}" if Path.cwd() == CHECKOUT else shlex.quote(str(script))
    started, installed = Path(sys.argv[0]), Path(sysconfig.get_path("scripts")) / NAME
    program = started.absolute() if started.name == NAME else installed
    on_path = shutil.which(NAME)
    is_found = on_path and os.path.realpath(on_path) == os.path.realpath(program)
    return f"{NAME if is_found else shlex.quote(str(program))} {name}"
