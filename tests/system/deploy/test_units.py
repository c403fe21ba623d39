import re
import shlex
import shutil
import subprocess

import pytest

from config import cli
from tests.support.service import ROOT

pytestmark = pytest.mark.any_backend

DEPLOY = ROOT / "deploy"
PROGRAM = "/opt/bananamoth/bin/bananamoth"


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_has_no_complaint(tmp_path):
    units = [tmp_path / path.name for path in DEPLOY.glob("bananamoth-*.*")]
    for unit in units:
        unit.write_text((DEPLOY / unit.name).read_text().replace(PROGRAM, "/bin/true"))
    (tmp_path / "bananamoth-.service.d").mkdir()
    shutil.copy(DEPLOY / "hardening.conf", tmp_path / "bananamoth-.service.d")
    done = subprocess.run(["systemd-analyze", "verify", *units], capture_output=True, text=True)
    # It only warns of a misspelt setting, and it also warns of the host's own units.
    assert (len(units), done.returncode) == (4, 0), done.stderr
    assert "bananamoth" not in done.stderr


@pytest.mark.parametrize(("name", "runs"), [("web", (2, False)), ("worker", (0, True))])
def test_a_unit_starts_its_part_of_the_service(name, runs):
    unit = (DEPLOY / f"bananamoth-{name}.service").read_text()
    [line] = re.findall(f"^ExecStart={PROGRAM} (.*)", unit, re.MULTILINE)
    arguments = cli._parser().parse_args(shlex.split(line))
    assert (arguments.web_processes, not arguments.no_worker) == runs
    assert f"server {arguments.host}:{arguments.port};" in (DEPLOY / "nginx.conf").read_text()


def test_the_environment_file_names_only_settings_that_are_read():
    named = re.findall(r"^#?(\w+)=", (DEPLOY / "environment").read_text(), re.MULTILINE)
    code = "".join(path.read_text() for path in (ROOT / "config").rglob("*.py"))
    assert named
    assert [name for name in named if f'"{name}"' not in code] == []
