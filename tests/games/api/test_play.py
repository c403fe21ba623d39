import pytest
from django.db import IntegrityError, connection, transaction

from examples.follow import follow
from games.models import Accusation, Guess, Match, Seat, Turn
from games.referee import formats, replay, snapshot
from tests.support.people import ok, refusal


def sql(query):
    with connection.cursor() as cursor:
        cursor.execute(query)
        return [tuple(row) for row in cursor.fetchall()]


def moth_with_a_caught_cheat(world):
    party = world.moth()
    party.act(0, "lay", card=5)
    party.act(0, "steal", count=2)
    party.act(1, "accuse", turn=1)
    party.act(0, "pay", cards=[1, 2])
    party.finish_moth()
    return party


def banana_with_guesses(world, clock):
    party = world.banana(rounds=1, sofas=[[4, 5, 6]])
    party.act(0, "flip")
    for seat, target, number in ((0, 1, 4), (1, 2, 5), (3, 2, 5), (2, 3, 1)):
        party.act(seat, "place", target=target, number=number)
    clock.advance(90)
    assert refusal(party.attempt(1, "withdraw", number=5)) == (409, "wrong_phase")
    return party


def test_a_match_of_moth_is_rows_that_sql_can_read(world):
    party = moth_with_a_caught_cheat(world)
    assert party.view()["result"] == {"scores": [19, 29], "winners": [1], "revision": 1}
    assert sql(
        "SELECT t.number, s.name, card, reach, stolen_count, caught, points FROM games_turn t "
        "JOIN games_seat s ON s.id = t.seat_id WHERE t.number < 3 ORDER BY t.number"
    ) == [(1, "Ada", 5, "steal", 2, True, 0), (2, "Bao", 5, None, 0, False, 15)]
    assert sql(
        "SELECT turn_number, name, verdict FROM games_accusation "
        "JOIN games_seat s ON s.id = accused_id"
    ) == [(1, "Ada", "caught")]
    assert sql(
        "SELECT name, points, won FROM games_score "
        "JOIN games_seat s ON s.id = seat_id ORDER BY name"
    ) == [("Ada", 19, False), ("Bao", 29, True)]
    assert [turn["number"] for turn in party[1].all(f"{party.path}turns/?limit=2")] == [
        1,
        2,
        3,
        4,
        5,
    ]
    [accusation] = party[1].all(f"{party.path}accusations/")
    assert [accusation[name] for name in ("turn", "accuser", "accused", "verdict")] == [
        1,
        1,
        0,
        "caught",
    ]


def test_a_match_of_banana_is_rows_that_sql_can_read(world, clock):
    party = banana_with_guesses(world, clock)
    assert party.view()["result"] == {"scores": [1, 1, 0, 1], "winners": [1, 2, 3], "revision": 1}
    assert sql("SELECT points, team_points FROM games_turn") == [(1, 2)]
    assert sql(
        "SELECT s.name, g.number, y.number, correct FROM games_guess g "
        "JOIN games_seat s ON s.id = guesser_id "
        "JOIN games_symptom y ON y.turn_id = g.turn_id AND y.seat_id = g.target_id ORDER BY s.name"
    ) == [("Ada", 4, 4, True), ("Bao", 5, 5, True), ("Cyrus", 1, 6, False), ("Dilek", 5, 5, True)]
    assert party[2].all(f"{party.path}turns/")[0]["points"] == [1, 1, 0, 1]


def test_the_database_refuses_what_the_rules_rule_out(world, clock):
    moth, _ = moth_with_a_caught_cheat(world), banana_with_guesses(world, clock)
    seats = Seat.objects.filter(match=moth.id)
    for rows, change in (
        (seats, {"number": 0}),
        (seats, {"user": moth[0].user["id"]}),
        (Turn.objects.filter(card=5), {"card": 6}),
        (Turn.objects.filter(caught=True), {"nectar_count": 1}),
        (Accusation.objects, {"accuser": seats.get(number=0)}),
        (Accusation.objects, {"verdict": "pending"}),
        (Guess.objects, {"points": 1}),
        (Match.objects, {"status": "playing"}),
    ):
        with pytest.raises(IntegrityError), transaction.atomic():
            rows.update(**change)


def test_stored_moves_replay_to_the_stored_state(world, clock):
    for party in (moth_with_a_caught_cheat(world), banana_with_guesses(world, clock)):
        stored = snapshot.read(party.id)
        *_, (_, last) = replay.steps(stored.driver, stored.match.moves.order_by("number"))
        assert last.position == stored.position


def test_a_state_of_a_later_format_is_refused_by_name(world):
    party = world.moth()
    assert Match.objects.get().state_format == formats.STATE_FORMAT
    Match.objects.update(state_format=formats.STATE_FORMAT + 1)
    with pytest.raises(formats.NewerFormat, match="Upgrade"):
        _ = snapshot.read(party.id).position


def test_events_run_without_a_gap_and_keep_a_match_current(world):
    party = world.lobby("moth", 2)
    watcher = party.join(role="spectator")
    followed = {person: party.view(person) for person in (party[1], watcher)}
    party.join()
    party.start().finish_moth()
    for person, match in followed.items():
        events = person.all(f"{party.path}events/?limit=7")
        assert [event["seq"] for event in events] == list(range(1, party.view()["seq"] + 1))
        for event in person.all(f"{party.path}events/?after={match['seq']}"):
            follow(match, event)
        assert match | {"now": None} == party.view(person) | {"now": None}


def test_the_etag_changes_only_with_what_the_viewer_sees(world, clock):
    party = world.moth()
    known = {"If-None-Match": party[1].get(party.path).headers["ETag"]}
    clock.advance(1)
    ok(party[1].get(party.path, headers=known), 304)
    ok(party[0].get(party.path, headers=known))
    party.act(0, "lay", card=1)
    ok(party[1].get(party.path, headers=known))


def test_times_have_three_decimals_also_at_a_whole_second(world, clock):
    party = world.moth(catch_seconds=3)
    party.act(0, "lay", card=1)
    match = party.act(0, "feint")
    assert (match["now"], match["deadline"]) == (
        "2026-01-31T18:00:00.000Z",
        "2026-01-31T18:00:30.000Z",
    )
    assert match["legal_actions"] == [
        {"type": "announce", "not_before": "2026-01-31T18:00:03.000Z"}
    ]
    assert "2026-01-31T18:00:03.000Z" in ok(party.attempt(0, "announce"), 409)["detail"]
