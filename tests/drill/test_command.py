"""The whole drill, against a service with a real fault. CI also runs it against the sound one."""

import json
import os
import subprocess
import sys

import psutil
import pytest

from drill import arguments
from tests.support.service import POSTGRES, ROOT


def started_by(directory):
    def is_ours(process):
        try:
            return process.environ().get("BANANAMOTH_DATA_DIR") == str(directory / "data")
        except psutil.Error:
            return False

    return [process for process in psutil.process_iter() if is_ours(process)]


def test_a_service_that_ignores_keys_fails_the_drill_and_nothing_is_left_running(tmp_path):
    flags = ["--quick", "--faults=1", "--moves=0", "--tables=2", "--seed=1", f"--keep={tmp_path}"]
    flags += ["--settings=tests.drill.planted.keys_ignored", *(["--postgres"] if POSTGRES else [])]
    # The drill must use neither, and would fail to start if it did.
    operators = {"DATABASE_URL": "not one", "CELERY_BROKER_URL": "nor this"}
    done = subprocess.run(
        [ROOT / "scripts/drill", *flags],
        env=os.environ | operators,
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 1, done.stderr
    figures = json.loads(done.stdout.splitlines()[-1])
    assert {"match_unexplained", "repeat_differs"} <= set(figures["findings"])
    assert "FINDING match_unexplained in match " in done.stdout
    assert figures["faults_by_kind"] == {"kill_web": 1}
    assert figures["moves_acknowledged"] >= 40
    assert started_by(tmp_path) == []


def test_an_unknown_fault_is_named(tmp_path):
    flags = ["--quick", f"--keep={tmp_path}", "--only", "dead_redis_link"]
    done = subprocess.run([ROOT / "scripts/drill", *flags], capture_output=True, text=True)
    assert done.returncode == 2
    assert "no fault dead_redis_link; it has kill_web, " in done.stderr


@pytest.mark.parametrize(
    ("flag", "cause"),
    [("--tables=0", "at least 1"), ("--slack=nan", "at least 0"), (f"--keep={ROOT}", "is in use")],
)
def test_an_unusable_flag_is_named(monkeypatch, capsys, flag, cause):
    monkeypatch.setattr(sys, "argv", ["drill", flag])
    with pytest.raises(SystemExit, match="2"):
        arguments.parse()
    assert cause in capsys.readouterr().err
