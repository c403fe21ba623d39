"""What the apps above `games` build on: opening a lobby, and hearing of its result."""

import pytest

from accounts.models import User
from apikit.problems import Problem
from games import lobby, referee, signals
from games.catalog import GAMES
from games.lobby import Participant
from games.models import Match, Score
from tests.support.people import Party, ok, refusal

MOTH = GAMES["moth"]


def opened(world, people, *others, **settings):
    seated = [Participant(User.objects.get(pk=person.user["id"])) for person in people]
    match = lobby.open_lobby(MOTH, MOTH.options(), [*seated, *others], **settings).match
    party = Party(world, people[0], ok(people[0].get(f"matches/{match.pk}/")))
    party.players = list(people)
    return party


def test_a_lobby_without_a_host_is_started_by_the_service_and_plays(world):
    party = opened(world, [world.guest(name) for name in ("Ada", "Bao", "Cyrus")])
    match = party.view()
    assert [(seat["name"], seat["is_host"]) for seat in match["seats"]] == [
        ("Ada", False),
        ("Bao", False),
        ("Cyrus", False),
    ]
    assert party.events()[0]["data"]["seats"] == match["seats"]
    assert refusal(party[0].post(f"{party.path}start/")) == (403, "forbidden")
    ok(party.players.pop().post(f"{party.path}leave/"), 204)
    lobby.start(party.id, None)
    assert party.finish_moth()["status"] == "finished"
    assert ok(party[1].post(f"{party.path}rematch/"))["you"]["is_host"]


def test_a_lobby_without_a_host_is_abandoned_when_its_last_person_leaves(world):
    party = opened(world, [world.guest(), world.guest()], Participant(None, name="Pip", bot=True))
    for person, status in zip(party.players, ("lobby", "abandoned"), strict=True):
        ok(person.post(f"{party.path}leave/"), 204)
        assert Match.objects.get().status == status


def test_a_host_may_be_an_official(world):
    person = world.guest("Judge")
    judge = User.objects.get(name="Judge")
    people, official = [world.guest(), world.guest()], Participant(judge, "referee")
    party = opened(world, people, official, host=judge, judge="referee")
    assert ok(person.post(f"{party.path}start/"))["you"] == {
        "role": "referee",
        "seat": None,
        "is_host": True,
    }


def test_a_lobby_that_cannot_be_leaves_nothing(world):
    people = [world.guest() for _ in range(7)]
    with pytest.raises(Problem, match="match_full"):
        opened(world, people)
    with pytest.raises(ValueError, match="each user once"):
        opened(world, people[:1] * 2)
    assert not Match.objects.exists()


def test_one_hook_hears_of_a_result_its_revision_and_its_voiding(world):
    heard = []

    def hear(match, result, **_):
        rows = Score.objects.filter(result=match.results.latest("revision"))
        stored = list(rows.order_by("seat__number").values_list("points", flat=True))
        heard.append((match.status, result and result.revision, stored))

    signals.result_written.connect(hear)
    try:
        party = world.moth()
        scores = party.finish_moth()["result"]["scores"]
        for change in (lambda one: one.revise((1, 2), "Why"), lambda one: one.void("Why")):
            with referee.locked(party.id) as sitting:
                change(sitting)
    finally:
        signals.result_written.disconnect(hear)
    assert heard == [("finished", 1, scores), ("finished", 2, [1, 2]), ("void", None, [])]
