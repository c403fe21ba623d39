from uuid import UUID, uuid4

from accounts.models import User
from apikit import clock as real_clock
from games import referee
from games.disputes.models import Dispute
from tests.scoring.ratings.support import rated_moth, revise, void
from tests.support.people import ok, refusal


def totals(person, game="moth", query="?include_unrated=true"):
    """Without the fields that are 0 or null."""
    games = ok(person.get(f"me/statistics/{query}"))["games"]
    (found,) = (one for one in games if one.pop("game") == game)
    return {name: value for name, value in found.items() if value}


def eventful_moth(world):
    """Ada steals twice and is caught once. Bao feints, and Ada accuses him wrongly."""
    party = world.moth()
    party.act(0, "lay", card=5)
    party.act(0, "steal", count=3)
    party.act(0, "announce")
    party.act(1, "lay", card=1)
    party.act(1, "feint")
    party.act(0, "accuse", turn=2)
    party.act(0, "pay", cards=[1, 1])
    party.act(1, "announce")
    party.act(0, "lay", card=4)
    party.act(0, "steal", count=1)
    party.act(1, "accuse", turn=3)
    party.act(0, "pay", cards=[2, 2])
    return party


def rule(party, accusation, status):
    opened = ok(party[0].post(f"accusations/{accusation['id']}/disputes/", {"reason": "No."}), 201)
    if status != "open":
        Dispute.objects.filter(pk=opened["id"]).update(
            status=status, decided_at=real_clock.now(), decision_reason="So.", remedy="none"
        )


def test_moth_is_counted_once_it_has_finished_and_not_before(world):
    party = eventful_moth(world)
    assert totals(party[0]) == totals(party[1]) == {}
    assert party.finish_moth()["result"]["winners"] == [0]
    assert totals(party[0]) == {
        "matches": 1,
        "wins": 1,
        "thefts": 2,
        "cards_stolen": 4,
        "times_caught": 1,
        "accusations": 1,
    }
    assert totals(party[1]) == {
        "matches": 1,
        "feints": 1,
        "accusations": 1,
        "right_accusations": 1,
        "accusation_accuracy": 1,
    }
    assert totals(party[0], query="") == totals(party[0], "banana") == {}


def test_the_final_verdict_and_the_latest_result_count(world):
    party = eventful_moth(world)
    party.finish_moth()
    for accusation in party[0].all(f"{party.path}accusations/"):
        rule(party, accusation, "overturned")
    revise(UUID(party.id), [1, 2])
    assert totals(party[0]) == {
        "matches": 1,
        "thefts": 2,
        "cards_stolen": 4,
        "accusations": 1,
        "right_accusations": 1,
        "accusation_accuracy": 1,
    }
    assert totals(party[1]) == {
        "matches": 1,
        "wins": 1,
        "feints": 1,
        "times_caught": 1,
        "accusations": 1,
    }
    void(UUID(party.id))
    assert totals(party[0]) == totals(party[1]) == {}


def test_an_open_or_rejected_dispute_changes_nothing(world):
    party = eventful_moth(world)
    party.finish_moth()
    before = [totals(player) for player in party.players]
    wrong, caught = party[0].all(f"{party.path}accusations/")
    rule(party, wrong, "open")
    rule(party, caught, "stands")
    assert [totals(player) for player in party.players] == before


def test_an_abandoned_match_is_not_counted(world):
    party = eventful_moth(world)
    with referee.locked(UUID(party.id)) as sitting:
        sitting.abandon("idle")
    assert totals(party[0]) == {}


def test_banana_counts_diagnoses_apart_from_guesses_and_no_lapsed_accusation(world, clock):
    options = {"rounds": 1, "doctor_seat": 1, "sofas": [[4, 5, 6]]}
    party = world.lobby("banana", 4, options=options, judge="referee")
    party.invite("referee")
    party.start().act(1, "flip")
    for seat, target, number in ((1, 0, 4), (1, 2, 5), (1, 3, 7), (0, 3, 6), (0, 2, 1)):
        party.act(seat, "place", target=target, number=number)
    party.act(0, "accuse_talking", target=2, round=1)
    clock.advance(90)
    referee.catch_up(UUID(party.id))
    assert totals(party[1], "banana") == {
        "matches": 1,
        "wins": 1,
        "diagnoses": 3,
        "right_diagnoses": 2,
    }
    assert totals(party[0], "banana") == {"matches": 1, "guesses": 2, "right_guesses": 1}


def test_others_read_the_same_with_the_rank_unless_the_player_is_suspended(world):
    party = rated_moth(world)
    party.finish_moth()
    path, stranger = f"players/{party[0].user['id']}/statistics/", world.guest("Zoe")
    shown = ok(stranger.get(path))
    assert shown == ok(party[0].get("me/statistics/"))
    assert shown["games"][0]["matches"] == 1
    assert shown["games"][0]["standing"] in stranger.all("leaderboards/moth/")
    assert refusal(world.nobody.get(path)) == (401, "not_authenticated")
    assert refusal(stranger.get(f"players/{uuid4()}/statistics/")) == (404, "not_found")
    User.objects.filter(pk=party[0].user["id"]).update(is_active=False)
    assert refusal(stranger.get(path)) == (404, "not_found")
