"""Run by tests/system/test_third_game.py, in a process whose catalog has the third game."""

from tests.games.disputes.cases import Case
from tests.games.disputes.desk import Admin, text_of
from tests.scoring.documents.support import document_of, replay
from tests.scoring.exports.downloads import rows
from tests.support.people import ok


def test_it_is_played_disputed_rated_counted_exported_and_replayed(world, tmp_path):
    assert "coin" in [game["id"] for game in world.nobody.all("games/")]
    party = world.lobby("coin", 2).start()
    own, other = (party.events(seat, "coin_tossed")[0]["data"] for seat in (0, 1))
    assert own.keys() - other.keys() == {"heads"}
    (loser,) = {0, 1} - set(party.act(1, "doubt")["result"]["winners"])

    (accusation,) = party.host.all(f"{party.path}accusations/")
    case, admin = Case(party, None, accusation["id"]).open(loser), Admin()
    page = text_of(admin.open(case))
    for expected in ("Was Ada lying?", "The verdict agrees", "Ada tossed.", "Swap the scores."):
        assert expected in page
    admin.rule(case)
    assert party.view()["result"]["winners"] == [loser]

    best, _ = world.nobody.all("leaderboards/coin/")
    assert best["user_id"] == party[loser].user["id"]
    totals = ok(party[0].get("me/statistics/"))["games"][-1]
    assert (totals["game"], totals["matches"], totals["feints"]) == ("coin", 1, 1)
    assert [row["game"] for row in rows(party[0], "turns")] == ["coin"]
    assert replay(tmp_path, document_of(party)).status == 0
