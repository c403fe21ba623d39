"""Gestures over the API, and that the doctor's `watch` leaves no trace."""

import pytest

from games.bots.models import Autopilot
from tests.games.bots.tables import add_bots, bots, leave, rejoin, work
from tests.support.people import ok, refusal


def all_that_is_open_to(person, party):
    match = person.get(party.path)
    paths = ("events/", "turns/", "accusations/")
    exports = ("matches", "seats", "turns", "guesses")
    return [
        match.json() | {"now": None},
        match.headers["ETag"],
        *(person.all(f"{party.path}{path}") for path in paths),
        *(person.get(f"exports/{table}.ndjson").text for table in exports),
    ]


@pytest.mark.parametrize("bot_count", [0, 1])
def test_watching_changes_nothing_that_others_can_read(world, clock, bot_count):
    party = world.lobby("banana", 4, options={"gestures": True})
    if bot_count:
        add_bots(party, bot_count)
    others = [party[1], party.join(role="spectator"), party.invite("referee")]
    party.start().act(0, "flip")
    party.act(1, "gesture", cue="flap")
    clock.advance(1.5)

    def seen():
        plans = list(Autopilot.objects.values_list("due_at", flat=True))
        return plans, [all_that_is_open_to(person, party) for person in others]

    before = seen()
    assert party.id in before[1][0][5]  # The export does hold this match.
    assert party.act(0, "watch", target=1)["state"]["watching"] == 1
    assert seen() == before


def test_watching_does_not_show_by_keeping_a_bot_away(world, clock):
    party = world.banana(gestures=True)
    work(party, clock)
    party.act(0, "watch", target=1)
    work(party, clock, steps=2)
    assert bots(party.view())[0]


def test_taking_the_seat_back_by_watching_looks_like_joining_again(world, clock):
    party = world.banana(gestures=True)
    told = []
    for come_back in (lambda: party.act(0, "watch", target=1), lambda: rejoin(party, 0)):
        leave(party, 0)
        seq = party.view()["seq"]
        assert not come_back()["has_bots"]
        told.append([event | {"seq": None} for event in party.events(1)[seq:]])
    assert told[0] == told[1]


def test_history_shows_the_doctor_what_was_seen_and_all_after_the_end(world, clock):
    party = world.banana(gestures=True, rounds=1)
    watcher = party.join(role="spectator")
    party.act(0, "watch", target=1)
    party.act(0, "flip")
    [waiting] = [a for a in party.act(1, "gesture", cue="flap")["legal_actions"] if "cues" in a]
    assert waiting["not_before"] == "2026-01-31T18:00:01.000Z"
    party.act(2, "gesture", cue="snip")
    party.act(0, "watch", target=2)

    def cues(who):
        return [event["data"].get("cue") for event in party.events(who, "gesture_made")]

    assert [cues(0), cues(3), cues(watcher)] == [["flap", None], ["flap", "snip"], [None, None]]
    work(party, clock)
    assert cues(0) == cues(watcher) == ["flap", "snip"]


def test_cues_are_listed_in_each_language_and_every_picture_names_its_own(world):
    english = world.nobody.all("games/banana/cues/")
    persian = ok(world.nobody.get("games/banana/cues/", headers={"Accept-Language": "fa"}))
    assert english[0] == {"id": "flap", "name": "flap", "emoji": "🐦"}
    assert persian["results"][0] == {"id": "flap", "name": "بال زدن", "emoji": "🐦"}
    party = world.banana(gestures=True)
    board = party.view()["state"]["board"]
    assert party.events(type="round_started")[0]["data"]["board"] == board
    assert all(set(picture["cues"]) < {cue["id"] for cue in english} for picture in board)
    party.act(0, "flip")
    assert refusal(party.attempt(1, "gesture", cue="banana")) == (400, "invalid")


def test_physical_cards_have_no_gestures(world):
    body = {"game": "banana", "cards": "physical", "options": {"gestures": True}}
    assert list(ok(world.guest().post("matches/", body), 400)["errors"]) == ["options.gestures"]
