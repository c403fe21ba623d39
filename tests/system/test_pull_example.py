"""`examples/pull_exports.py` as a program that has only the standard library and HTTP."""

import os
import subprocess
import sys

from tests.examples.copies import Copy
from tests.games.rules.physical import tables
from tests.support.people import ok
from tests.support.service import ROOT


def begin(server, path, token, *flags):
    return subprocess.Popen(
        [sys.executable, "-S", ROOT / "examples/pull_exports.py", path, "--server", server, *flags],
        env=os.environ | {"BANANAMOTH_TOKEN": token},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def run(*arguments):
    process = begin(*arguments)
    return process.communicate(timeout=120)[0], process.returncode


def test_the_example_keeps_a_file_in_step(own_service, tmp_path):
    own_service.environment["BANANAMOTH_RATE_EXPORTS"] = "30/h"
    live = own_service.start("--no-worker").world
    party = tables.moth(live)
    tables.report(party, "report_turn", card=2)
    copy = Copy(None, tmp_path / "copy.sqlite", party.host)
    as_host = (own_service.url, copy.path, party.host.token)

    told, status = run(*as_host)
    assert (status, told.partition(": ")[2]) == (0, "a whole copy.\n"), told
    assert copy.query("SELECT name, card FROM turns") == [("Ada", 2)]
    tables.report(party, "retract_turn")
    assert "what changed since" in run(*as_host)[0]
    assert copy.query("SELECT * FROM turns") == []

    before = copy.dump()
    for arguments, cause in (
        ((*as_host, "--everything"), "only your own matches"),
        ((own_service.url, copy.path, ""), "Set BANANAMOTH_TOKEN"),
        ((own_service.url, tmp_path, party.host.token), "can't be written"),
    ):
        told, status = run(*arguments)
        assert (status, cause in told) == (1, True), told

    # The limit stops it between two tables, with rows replaced and not committed.
    tables.report(party, "report_turn", card=3)
    for _ in range(30 - 2 * (len(ok(live.nobody.get("exports/"))["tables"]) + 2) - 4):
        assert party.host.get("exports/versions.csv").status_code == 200
    with begin(*as_host) as process:
        told = process.stdout.readline()
        process.kill()
    assert "too_many_exports" in told
    own_service.kill()
    assert "a download from" in run(*as_host)[0]
    assert copy.dump() == before
