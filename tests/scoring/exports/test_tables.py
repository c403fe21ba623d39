import pytest

from games import referee
from games.models import Seat
from scoring.exports.tables import TABLES
from tests.scoring.exports.downloads import dispute, fetch, finish, misjudged, overturn, pick, rows
from tests.support.people import DECK, ok

OF_MATCH = "match_id game match_status match_updated_at result_revision"
# Released columns: add to the end of a line, and change nothing else.
COLUMNS = {
    "matches": "match_id game status updated_at result_revision rated cards judge created_at"
    " started_at ended_at players user_ids scores winners options"
    " tournament_id tournament_round tournament_table party_id ranked",
    "seats": f"{OF_MATCH} started_at seat name user_id score won first_score left_at bot",
    "turns": f"{OF_MATCH} turn seat name started_at ended_at points team_points deal card face_up"
    " loudness reach stolen_count nectar_count caught"
    " user_id played_by laid_by reached_by announced_by flipped_by",
    "guesses": f"{OF_MATCH} turn guesser_seat guesser_name by_doctor target_seat target_name"
    " number symptom picture correct points guesser_user_id target_user_id made_by",
    "accusations": f"{OF_MATCH} accusation_id turn accuser_seat accuser_name accused_seat"
    " accused_name first_verdict final_verdict judged_by note guilty raised_at decided_at"
    " dispute_id dispute_status accuser_user_id accused_user_id made_by",
    "disputes": f"{OF_MATCH} dispute_id accusation_id turn opener_seat opener_name status"
    " first_verdict final_verdict remedy remedy_status remedy_revision opened_at answered_at"
    " decided_at reason statement decision_reason referee_answered_at referee_statement"
    " opener_user_id",
    "symptoms": f"{OF_MATCH} turn seat name user_id played_by symptom picture board guessers"
    " guesses right_guesses doctor_guess doctor_right talked",
    "ratings": f"{OF_MATCH} pool ended_at seat name user_id rating change mu sigma matches wins"
    " counted provisional rated_at",
}


@pytest.mark.parametrize("table", TABLES)
def test_columns_are_stable_and_an_empty_file_has_them(world, table):
    header = "\ufeff" + ",".join(COLUMNS[table].split()) + "\r\n"
    assert fetch(world.guest(), f"{table}.csv").content == header.encode()


def test_a_match_and_its_seats_agree_with_the_api(world, clock):
    party = world.moth(3)
    clock.advance(1.25)
    match = party.finish_moth()
    (row,) = rows(party[1], "matches")
    same = ("game", "status", "rated", "cards", "judge", "created_at", "started_at", "ended_at")
    assert pick(row, *same) == pick(match, *same)
    assert pick(row, "match_id", "updated_at") == (party.id, "2026-01-31T18:00:01.250Z")
    assert pick(row, "scores", "winners", "result_revision") == pick(
        match["result"], "scores", "winners", "revision"
    )
    assert row["players"] == ["Ada", "Bao", "Cyrus"]
    assert row["user_ids"] == [person.user["id"] for person in party.players]
    assert row["options"]["deck"] == DECK
    seats = rows(party[1], "seats")
    for column, listed in (("name", "players"), ("user_id", "user_ids"), ("score", "scores")):
        assert [seat[column] for seat in seats] == row[listed]
    assert [seat["seat"] for seat in seats if seat["won"] is True] == row["winners"]
    turns = rows(party[1], "turns")
    assert [turn["turn"] for turn in turns] == list(range(1, len(turns) + 1))
    earned = [sum(turn["points"] for turn in turns if turn["seat"] == seat) for seat in range(3)]
    assert earned == row["scores"]


def test_guesses_come_with_the_symptom(world, clock):
    party = world.banana(rounds=2, sofas=[[1, 2, 3]] * 2)
    board = party.act(0, "flip")["state"]["board"]
    party.act(0, "place", target=1, number=4)
    party.act(2, "place", target=3, number=3)
    clock.advance(90)
    referee.catch_up(party.id)
    names = ("turn", "guesser_name", "by_doctor", "target_seat", "number", "symptom", "picture")
    assert [pick(row, *names, "correct", "points") for row in rows(party[1], "guesses")] == [
        (1, "Ada", True, 1, 4, 1, board[0]["id"], False, 0),
        (1, "Cyrus", False, 3, 3, 3, board[2]["id"], True, 1),
    ]
    (played,) = rows(party[1], "turns")
    assert pick(played, "points", "team_points", "card", "caught") == (0, 1, None, None)


def test_rows_follow_a_ruling_and_keep_what_came_first(world):
    party = misjudged(world)
    played = finish(party)["result"]["scores"]
    dispute_id = dispute(party)
    ok(party[1].post(f"disputes/{dispute_id}/statements/", {"text": "I saw it."}), 201)
    verdicts = ("first_verdict", "final_verdict", "result_revision", "dispute_id")
    assert pick(rows(party[0], "accusations")[0], *verdicts) == ("caught", "caught", 1, dispute_id)

    overturn(dispute_id, adjustments=(40, 0, 0))
    (match,) = rows(party[0], "matches")
    assert pick(match, "scores", "winners") == ([played[0] + 40, *played[1:]], [0])
    seat = rows(party[0], "seats")[0]
    assert pick(seat, "score", "first_score", "won") == (played[0] + 40, played[0], True)
    for table in ("accusations", "disputes"):
        assert pick(rows(party[0], table)[0], *verdicts) == ("caught", "wrong", 2, dispute_id)
    (row,) = rows(party[0], "disputes")
    assert pick(row, "status", "remedy", "remedy_revision") == ("overturned", "adjust", 2)
    assert pick(row, "reason", "statement") == ("I only feinted.", "I saw it.")
    assert pick(rows(party[0], "accusations")[0], "guilty", "judged_by") == (False, "referee")


def test_a_void_match_has_no_scores(world):
    party = world.moth()
    played = party.finish_moth()["result"]["scores"]
    with referee.locked(party.id) as sitting:
        sitting.void("Collusion")
    (match,) = rows(party[0], "matches")
    assert pick(match, "status", "result_revision", "scores", "winners") == ("void", 2, None, None)
    assert pick(rows(party[0], "seats")[0], "score", "first_score") == (None, played[0])


def test_a_lobby_without_seats_and_a_seat_without_a_user(world):
    empty = world.lobby("moth", 0, role="table")
    (row,) = rows(empty.host, "matches")
    assert pick(row, "players", "scores", "started_at") == ([], None, None)
    party = world.moth()
    Seat.objects.filter(match=party.id, number=1).update(user=None)
    assert rows(party[0], "matches")[0]["user_ids"] == [party[0].user["id"], None]
    assert rows(party[0], "seats")[1]["user_id"] is None
