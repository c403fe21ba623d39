"""The example table and referee, each a process that has only the standard library and HTTP."""

import re
import subprocess
import sys

import pytest

from tests.support.people import DECK, ok, wait_until
from tests.support.service import ROOT

PATIENT = {"verdict_seconds": 600}


class Example:
    def __init__(self, directory, script, arguments, typed):
        self.log, keys = directory / f"{script}.log", directory / f"{script}.keys"
        keys.write_text("".join(f"{line}\n" for line in typed))
        command = [sys.executable, "-S", "-u", ROOT / "examples" / script, *arguments]
        with self.log.open("w") as log, keys.open() as stdin:
            self.process = subprocess.Popen(command, stdin=stdin, stdout=log, stderr=log)

    def printed(self, pattern):
        def found():
            has_ended = self.process.poll() is not None
            hit = re.search(pattern, self.log.read_text())
            assert hit or not has_ended, self.log.read_text()
            return hit

        return wait_until(found, seconds=120)

    def finished(self):
        assert self.process.wait(120) == 0, self.log.read_text()
        return self.log.read_text()


@pytest.fixture
def run(service, tmp_path):
    started = []

    def start(script, *arguments, typed=()):
        started.append(Example(tmp_path, script, [*arguments, "--server", service.url], typed))
        return started[-1]

    yield start
    for example in started:
        example.process.kill()
        example.process.wait()


def officiate(run, party, typed=()):
    def code(role):
        return ok(party.host.post(f"{party.path}invitations/", {"role": role}), 201)["code"]

    table = run("table.py", "show", code("table"))
    referee = run("referee.py", code("referee"), typed=typed)
    table.printed("Join with")
    referee.printed("Refereeing")
    party.start()
    return table, referee


def verdicts(person, path):
    return [(one["verdict"], one["judged_by"]) for one in person.all(f"{path}accusations/")]


def test_a_virtual_moth(live, run):
    timers = {"turn_seconds": 600, "penalty_seconds": 600, "catch_seconds": 0, **PATIENT}
    party = live.lobby("moth", 2, judge="referee", options={"deck": DECK, **timers})
    table, referee = officiate(run, party)
    party.act(0, "lay", card=5)
    party.act(0, "steal", count=2)
    party.act(1, "accuse", turn=1)
    referee.printed("Verdict: caught")
    party.act(0, "pay", cards=[1, 2])
    party.act(1, "lay", card=5)
    party.act(0, "accuse", turn=2)
    referee.printed("Verdict: wrong")
    assert party.finish_moth()["result"]["scores"] == [0, 15]
    assert verdicts(party.host, party.path) == [("caught", "referee"), ("wrong", "referee")]
    for example in (table, referee):
        assert "Scores: Ada 0, Bao 15\nWon by: Bao" in example.finished()


def test_a_virtual_banana(live, run):
    # The sand has to run out for real. On a machine too slow to accuse within it, give more.
    for seconds in (2, 10, 60):
        options = {"rounds": 1, "round_seconds": seconds, "pause_seconds": 600, **PATIENT}
        party = live.lobby("banana", 4, judge="referee", options=options)
        table, referee = officiate(run, party, typed=["maybe", "Yes"])
        table.printed(r"Round 1 \(ready\).* \[\w")
        party.act(0, "flip")
        if party.attempt(0, "accuse_talking", target=2).status_code == 200:
            break
        table.finished()
        referee.finished()
    for example in (table, referee):
        assert "Won by: Ada" in example.finished()
    assert verdicts(party.host, party.path) == [("caught", "referee")]
    assert len(party.events(type="clock_paused")) == len(party.events(type="clock_resumed")) == 1


def keep_score(live, run, game, people, options, typed, answers):
    """Returns the table's output, and the match as the first seat reads it after claiming."""
    table = run("table.py", "keep", game, *people, "--referee", "--options", options, typed=typed)
    referee = run("referee.py", table.printed(r"referee's code: (\w+)\n")[1], typed=answers)
    output, ada = table.finished(), live.guest()
    assert "Won by: " in referee.finished()
    code = re.search(r"Ada claims this match with (\w+)", output)[1]
    match = ok(ada.post("matches/claim/", {"code": code}))
    return output, match, verdicts(ada, f"matches/{match['id']}/")


def test_a_physical_moth(live, run):
    typed = ["turn 6", "turn 2", "accuse bao ADA", "turn 3", "turn 1", "undo", "turn 4", "hello"]
    typed += ["fix turn 3 1", "nectar 5 1,2,3", "nectar - 1,2,3", "fix nectar - 1,2,4"]
    output, match, judged = keep_score(
        live, run, "moth", ["Ada:31", "Bao:9"], '{"verdict_seconds": 600}', typed, ["y"]
    )
    assert re.findall(r"Refused. (\w+)", output) == ["invalid", "nectar_mismatch"]
    assert "Scores: Ada 0, Bao 7" in output
    assert match["result"] == {"scores": [0, 7], "winners": [1], "revision": 2}
    assert judged == [("caught", "referee")]


def test_a_physical_banana(live, run):
    typed = ["flip", "accuse Ada Bao", "stop", "cards Bao 1 Cyrus=1", "cards Cyrus 1"]
    typed += ["cards Cyrus 2 Bao=2 Ada=5", "cards Dilek 3 Ada=3"]
    options = '{"rounds": 1, "round_seconds": 600, "verdict_seconds": 600}'
    output, match, judged = keep_score(
        live, run, "banana", ["Ada", "Bao", "Cyrus", "Dilek"], options, typed, ["n"]
    )
    assert re.findall(r"Refused. (\w+)", output) == ["sofa_card_taken"]
    assert match["result"] == {"scores": [1, 1, 1, 0], "winners": [1, 2, 3], "revision": 1}
    assert judged == [("wrong", "referee")]


def test_the_guides_session_needs_the_table_alone(run):
    guide = (ROOT / "docs/guides/table.md").read_text()
    arguments = re.search(r"examples/table.py (keep .*)", guide)[1].split()
    typed = re.search(r"```text\n(.*?)```", guide, re.DOTALL)[1].splitlines()
    output = run("table.py", *arguments, typed=typed).finished()
    assert re.findall(r"Scores: .*", output) == ["Scores: Ada 0, Bao 6", "Scores: Ada 0, Bao 7"]
