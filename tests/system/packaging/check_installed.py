"""Run by scripts/check-package."""

import os
import re
import shlex
import subprocess
import sys
import tomllib
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from tests.support.admin_log_in import log_in
from tests.support.people import World, ok, wait_until
from tests.support.service import ROOT
from tests.system.packaging.installs import (
    CLEAN,
    Environment,
    make_repository,
    pip,
    run,
    tracked_files,
)

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
# Every other tracked folder must be in the wheel.
NOT_SHIPPED = {".ci", "benchmarks", "deploy", "docs", "drill", "examples", "scripts", "tests"}
PASSWORD = "a long enough password"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("package")
    source = make_repository(scratch / "source")
    with ThreadPoolExecutor() as pool:
        from_git = pool.submit(Environment, scratch / "from git", f"git+file://{source}")
        pip("wheel", "--quiet", "--no-deps", "--wheel-dir", scratch, source)
        [wheel] = scratch.glob("*.whl")
        from_wheel = Environment(scratch / "from-wheel", wheel)
        return SimpleNamespace(file=wheel, wheel=from_wheel, git=from_git.result())


@pytest.fixture(scope="module", params=["wheel", "git"] if CLEAN else ["wheel"])
def user(request, built, tmp_path_factory):
    """Has nothing set, and works among folders with the names of our packages."""
    installed, home = getattr(built, request.param), tmp_path_factory.mktemp("home")
    for name in (*PROJECT["tool"]["importlinter"]["root_packages"], "uvicorn"):
        (home / name).mkdir()
        (home / name / "__init__.py").write_text(f"raise SystemExit('imported ./{name}')")
    options = {"cwd": home, "env": {"HOME": str(home), "PATH": os.defpath}}
    return SimpleNamespace(program=installed.program, home=home, options=options)


@pytest.fixture(scope="module")
def served(user):
    log = user.home / "serve.log"

    def announced():
        assert process.poll() is None, log.read_text()
        return re.search(r"serves at (\S+).*create one: (.*?)\n", log.read_text(), re.DOTALL)

    command = [user.program, "serve", "--port", "0"]
    with (
        log.open("w") as file,
        subprocess.Popen(command, stdout=file, stderr=file, **user.options) as process,
    ):
        try:
            url, hint = wait_until(announced, seconds=120).groups()
            with httpx.Client(base_url=url, timeout=60, trust_env=False) as http:
                yield SimpleNamespace(url=url, hint=hint, http=http, world=World(http))
        finally:
            process.terminate()
    assert process.returncode == 0
    assert "Traceback" not in log.read_text()


def test_the_wheel_holds_every_tracked_runtime_file_and_no_other(built):
    with zipfile.ZipFile(built.file) as wheel:
        shipped = set(wheel.namelist())
    about = f"bananamoth-{PROJECT['project']['version']}.dist-info/"
    wanted = {
        f"{about}licenses/{name}" if name.startswith(("licenses/", "LICENSE")) else name
        for name in tracked_files()
        if name == "LICENSE" or ("/" in name and name.partition("/")[0] not in NOT_SHIPPED)
    }
    assert wanted - shipped == set()
    assert {name for name in shipped - wanted if not name.startswith(about)} == set()


def test_a_git_url_installs_the_same_files(built):
    assert built.git.files() == built.wheel.files()
    assert run(built.git.program, "--version") == f"bananamoth {PROJECT['project']['version']}\n"


def test_a_whole_match_is_played_and_its_data_kept_in_the_home(user, served):
    # Only the worker ends Banana's rounds.
    example = [sys.executable, ROOT / "examples/play_match.py", "banana", "--server", served.url]
    assert "Won by:" in run(*example, env={})
    kept = {path.name for path in (user.home / ".local/share/bananamoth").iterdir()}
    assert kept >= {"bananamoth.sqlite3", "secret-key"}


def test_the_hint_makes_an_admin_who_can_log_in(user, served):
    assert served.hint == f"{shlex.quote(str(user.program))} manage createsuperuser"
    environment = user.options["env"] | {"DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    command = f"{served.hint} --no-input --username ada"
    run("sh", "-c", command, **user.options | {"env": environment})
    log_in(served.http, "ada", PASSWORD)
    assert served.http.get("/admin/disputes/dispute/").status_code == 200


@pytest.mark.parametrize("page", ["/", "/api/docs/", "/admin/login/"])
def test_a_page_gets_all_its_files(served, page):
    html = served.http.get(page, follow_redirects=True).text
    files = re.findall(r'"(/static/[^"]+)"', html)
    assert len(files) >= 3
    assert {served.http.get(file).status_code for file in files} == {200}


def test_the_schema_the_pictures_and_the_translations_are_served(served):
    assert "/api/v1/matches/" in ok(served.http.get("/api/schema/?format=json"))["paths"]
    party = served.world.banana()
    english, persian = (
        ok(party.host.get(party.path, headers={"Accept-Language": language}))["state"]["board"][0]
        for language in ("en", "fa")
    )
    assert english["name"] != persian["name"]
    assert "<svg" in served.http.get(english["image"]).text
    refused = served.world.nobody.get("me/", headers={"Accept-Language": "fa"})
    assert re.search("[\u0600-\u06ff]", refused.json()["detail"])
    assert ok(served.http.get("/static/web/texts/vi.json"))


@pytest.mark.parametrize("command", ["serve", "manage"])
def test_help_names_the_command_on_the_path(user, command):
    environment = user.options["env"] | {"PATH": str(Path(user.program).parent)}
    said = run("bananamoth", command, "--help", **user.options | {"env": environment})
    assert re.search(f"(usage: |')bananamoth {command} ", said)
    assert "scripts/" not in said
