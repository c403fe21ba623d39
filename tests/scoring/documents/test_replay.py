"""None of these tests may touch the database."""

import copy
import dataclasses
import json
import random

import pytest

from games.engine.chance import seed_hash
from games.rules.moth.events import TurnStarted
from scoring.documents import checking, reading, replaying, report
from tests.scoring.documents.support import STORED, replay, run, stored

MOTH_TEXT = (STORED / "moth.json").read_text(encoding="utf-8")
# Add to these, and never change them: documents that people have saved must replay for ever.
AS_PLAYED = {
    "moth": "Ada 13 (won), نرگس Nguyễn 0",
    "banana": "Ada 0, Bao 1 (won), Cyrus 0, Dilek 0",
    "physical-moth": "Ada 3, Bao 4 (won)",
    "physical-banana": "Ada 1 (won), Bao 0, Cyrus 0, Dilek 1",
}
GONE = object()


def changed(document, path, value):
    document = parent = copy.deepcopy(document)
    *way, last = (int(part) if part.lstrip("-").isdigit() else part for part in path.split("."))
    for part in way:
        parent = parent[part]
    if value is GONE:
        del parent[last]
    else:
        parent[last] = value
    return document


def members(value, path=""):
    """Every path into a document, with the value there."""
    if isinstance(value, dict | list):
        for name, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield f"{path}{name}", member
            yield from members(member, f"{path}{name}.")


def is_confirmed(document):
    """What the command does, without its cost. Any other exception would be a traceback."""
    try:
        read = reading.read(json.dumps(document).encode())
        findings = checking.check(read)
    except reading.Unreadable:
        return False
    assert list(report.lines(read, findings))
    return not findings.differences


@pytest.mark.parametrize("path", sorted(STORED.iterdir()), ids=lambda path: path.stem)
def test_every_stored_document_replays(path):
    outcome = run(path)
    assert outcome.status == 0, outcome.text
    assert f"Confirmed as played: {AS_PLAYED[path.stem]}." in outcome.text


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("moves.2.action.count", 1, "data.stolen is [3, 5], but the replay gives [3]."),
        ("moves.1.action.card", 4, "by seat 1): the rules refuse it as `card_not_held`"),
        ("moves.1.action.card", 9, "action.lay.card: Input should be less than or equal to 5"),
        ("moves.1.action", {"type": "flip"}, "This match has no such action"),
        ("moves.1.seat", 0, "the rules refuse it as `not_your_turn`"),
        ("moves.1.seat", -1, 'nobody has the role "player" and seat -1'),
        ("moves.3", GONE, "move 4 is missing or misplaced: move 5 stands there"),
        ("moves.-1", GONE, "it has a result, but its moves do not finish the match"),
        ("moves.4.at", "2026-01-31T18:00:14.999Z", "move 5 (timeout): no timer had run out"),
        ("moves.1.at", "2026-01-31T18:00:30.000Z", "it came too late"),
        ("events.6.data.loudness", 2, "event 7 (rustle) of move 3"),
        ("events.8.data.verdict", "wrong", 'verdict is "wrong", but the replay gives "caught"'),
        ("events.6.data.catch_until", "2026-01-31T18:00:01+01:00", "data.catch_until is"),
        ("events.3.data.deck.0", 1, "data.deck[0] is 1, but the seed's deal gives 4"),
        ("events.3.data.deck", GONE, "data.deck is missing"),
        ("events.9", GONE, "it causes the event cheat_caught, but event 11 is penalty_due"),
        ("events.-1.data.result.scores.1", 20, "but event 23 (match_finished) gives 20"),
        ("results.0.scores.0", 14, "revision 1: scores[0] is 14, but the replay gives 13"),
        ("results.0.winners", [1], "revision 1: winners[0] is 1, but its score gives 0"),
        ("results.0", GONE, "the moves give [13, 0]"),
        ("seed", "0" * 64, f'but the seed gives "{seed_hash("0" * 64)}"'),
        ("seats.1.entropy", "other", "but the seed's deal gives"),
        ("seats.0.name", "Eve", 'seats[0].name is "Eve", but event 2 (roster_changed) gives "Ada"'),
        ("status", "void", 'status is "void", but the log gives "finished"'),
        ("judge", "table", "it is marked as rated"),
    ],
)
def test_tampering_is_named(tmp_path, path, value, said):
    outcome = replay(tmp_path, changed(stored("moth"), path, value))
    assert (outcome.status, "Confirmed" in outcome.text) == (1, False)
    assert said in outcome.text


def test_another_seed_with_its_own_hash_fails_by_the_deal_and_by_the_published_hash(tmp_path):
    original = stored("banana")
    text = json.dumps(original).replace(original["seed"], "other")
    forged = text.replace(original["seed_hash"], seed_hash("other")).encode()
    outcome = replay(tmp_path, forged, "--seed-hash", original["seed_hash"])
    assert outcome.status == 1
    assert f"but the one published was {original['seed_hash']}" in outcome.text
    assert "(round_started) of move 1 (start): data.board" in outcome.text


@pytest.mark.parametrize("name", AS_PLAYED)
def test_no_number_or_flag_in_a_result_or_a_replayed_event_can_change_unnoticed(name):
    document = stored(name)
    rosters = tuple(
        f"events.{index}."
        for index, event in enumerate(document["events"])
        if event["type"] == "roster_changed"
    )
    numbers = [
        (path, not value if isinstance(value, bool) else value + 1)
        for path, value in members(document)
        if isinstance(value, int)
        and path.startswith(("events", "results"))
        and not path.startswith(rosters)
    ]
    assert len(numbers) > 50
    assert is_confirmed(document)
    assert [path for path, value in numbers if is_confirmed(changed(document, path, value))] == []


@pytest.mark.parametrize("name", AS_PLAYED)
def test_no_damage_causes_a_traceback(name):
    chance, document = random.Random(name), stored(name)
    paths = [path for path, _ in members(document) if ".data." not in path or "result" in path]
    junk = [GONE, None, True, -1, 0, 7, 10**30, 0.5, "", "\ud800", "table", "timeout", [], [[]], {}]
    junk += ["9999-12-31T23:59:59.999Z", "0001-01-01T00:00:00+23:00", "2026-01-31T18:00:00"]
    verdicts = [
        is_confirmed(changed(document, chance.choice(paths), chance.choice(junk)))
        for _ in range(200)
    ]
    assert sum(verdicts) < len(verdicts) / 4


def test_an_event_may_gain_a_field_that_has_a_default():
    class Later(TurnStarted):
        by_bot: bool = False

    document = reading.read(MOTH_TEXT.encode())
    driver = replaying.driver_for(document)
    driver = dataclasses.replace(driver, rules=dataclasses.replace(driver.rules, events=[Later]))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("games.rules.moth.turns.TurnStarted", Later)
        assert list(replaying.Replay(document, driver).run()) == []


@pytest.mark.parametrize(
    "content",
    [
        MOTH_TEXT.encode("utf-8-sig"),
        f"\ufeff{MOTH_TEXT}".encode("utf-8-sig"),
        MOTH_TEXT.replace("\n", "\r\n").encode("utf-16"),
        f"\ufeff{MOTH_TEXT}".encode("utf-16-be"),
        MOTH_TEXT.encode("utf-16-le"),
        MOTH_TEXT.encode("utf-32"),
        MOTH_TEXT.replace("\n", "\r").encode(),
        f"\n{MOTH_TEXT}\r\n\x1a".encode(),
        json.dumps(json.loads(MOTH_TEXT, parse_int=float), indent="\t", sort_keys=True).encode(),
        MOTH_TEXT.replace(".000Z", "+00:00")
        .replace("T18:00:16.250Z", "T21:30:16.25+03:30")
        .encode(),
    ],
    ids=[
        "bom",
        "2boms",
        "notepad",
        "utf-16-be",
        "no-bom",
        "utf-32",
        "cr",
        "ctrl-z",
        "rewritten",
        "times",
    ],
)
def test_it_reads_the_same_after_an_editor_saved_it(tmp_path, content):
    assert replay(tmp_path, content) == run(STORED / "moth.json")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b" \n", "It is empty"),
        (MOTH_TEXT.encode()[:300], "not JSON, or is cut short"),
        (b'{"name": "Jos\xe9"}', "not UTF-8 text: see byte 14"),
        (b"[1]", "not a match document"),
        (b"[" * 100_000, "nested more than 32 deep"),
        (b"[" * 40 + b"]" * 40, "nested more than 32 deep"),
        (b"1" * 5000, "thousands of digits"),
        (b"[NaN]", "It has NaN"),
        (b'{"seed": 1, "seed": 2}', 'the field "seed" twice'),
        (changed(stored("moth"), "version", 2), "Upgrade bananamoth"),
        (changed(stored("moth"), "game", "chess"), 'no game "chess"'),
        (changed(stored("moth"), "moves.2.at", GONE), "moves[2].at: Field required"),
        (changed(stored("moth"), "options.deals", 99), "options.deals: Input should be less"),
        (changed(stored("moth"), "seats.1", GONE), "It has 1 seat(s)"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_file_is_refused_with_the_cause(tmp_path, content, said):
    outcome = replay(tmp_path, content)
    assert outcome.status == 2
    assert said in outcome.text


def test_a_missing_or_huge_file_is_refused(tmp_path, monkeypatch):
    assert "No such file or directory" in run(tmp_path / "none.json").text
    monkeypatch.setattr(reading, "LARGEST_MIB", 1)
    assert "larger than 1 MiB" in replay(tmp_path, b" " * 2**21).text
