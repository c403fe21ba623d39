"""The command as a checkout has it. scripts/check-package tries the installed one."""

import os
import subprocess

import pytest

from apikit import installation
from config.env import data_dir
from tests.support.service import ROOT, free_port


@pytest.mark.parametrize(
    ("setting", "command", "expected"),
    [
        ({"BANANAMOTH_WEB_THREADS": "many"}, "migrate", "BANANAMOTH_WEB_THREADS must be"),
        ({"DATABASE_URL": "ada:hunter2@127.0.0.1"}, "help", "DATABASE_URL must"),
        ({"DATABASE_URL": "postgres://a:hunter2@127.0.0.1:{}/b"}, "migrate", "check DATABASE_URL"),
        ({}, "rebuild_ratings", "scripts/manage migrate"),
        ({}, "export matches - --format csv", "scripts/manage migrate"),
    ],
)
def test_manage_says_in_one_line_what_to_mend(blank_service, setting, command, expected):
    blank_service.environment |= {
        name: value.format(free_port()) for name, value in setting.items()
    }
    done = blank_service.run("manage", *command.split())
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert expected in line
    assert "hunter2" not in line


def test_manage_migrates_an_empty_database(blank_service):
    done = blank_service.run("manage", "migrate")
    assert done.returncode == 0, done.stderr


def test_folders_in_the_working_directory_are_not_taken_for_ours(tmp_path):
    for name in ("apikit", "config", "games"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "__init__.py").write_text(f"raise SystemExit('imported ./{name}')")
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "config.settings"}
    done = subprocess.run(
        [ROOT / "scripts/manage", "help"], cwd=tmp_path, env=environment, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert f"'{ROOT}/scripts/manage help".encode() in done.stdout


@pytest.mark.parametrize(
    ("checkout", "data_home", "expected"),
    [
        (ROOT, "/srv", ROOT / "data"),
        (None, "/srv", "/srv/bananamoth"),
        (None, "", "/home/ada/.local/share/bananamoth"),
        (None, "relative", "/home/ada/.local/share/bananamoth"),
    ],
)
def test_the_default_data_directory(monkeypatch, checkout, data_home, expected):
    monkeypatch.setattr(installation, "CHECKOUT", checkout)
    monkeypatch.setenv("HOME", "/home/ada")
    monkeypatch.setenv("XDG_DATA_HOME", data_home)
    assert str(data_dir.default()) == str(expected)
