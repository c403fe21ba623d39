import pytest

from tests.scoring.documents.support import replay
from tests.scoring.exports.downloads import (
    overturn,
    pick,
    read_csv,
    read_ndjson,
    read_sheets,
    rows,
)
from tests.support.people import ok, refusal
from tests.tournaments.cup import Cup

# Released columns: add to the end of a line, and change nothing else.
COLUMNS = {
    "standings": "rank entrant_id name points matches wins withdrawn provisional user_id",
    "results": "round table match_id seat entrant_id name score points won result_revision status"
    " disputed user_id",
}


def download(cup, file, by="Olga"):
    response = cup[by].get(f"{cup.path}exports/{file}")
    assert response.status_code == 200, response.text
    assert response.headers["Content-Disposition"] == f'attachment; filename="{file}"'
    return response.content


def exported(cup, table, *columns):
    return [pick(row, *columns) for row in read_ndjson(download(cup, f"{table}.ndjson"))]


@pytest.mark.parametrize("table", COLUMNS)
def test_columns_are_stable_and_an_empty_file_has_them(world, table):
    header = "\ufeff" + ",".join(COLUMNS[table].split()) + "\r\n"
    assert download(Cup(world), f"{table}.csv") == header.encode()


def test_every_format_has_the_points_worked_out_by_hand_and_no_formula(world):
    scores = {"=1+1": 30, "نرگس": 20, 'Cy, "Jr"': 20, "Di": 5}
    cup = Cup(world, named=scores)
    ok(cup.enter(cup.open_round()[0], scores))
    ok(cup.join("TV", role="spectator"))
    for table in COLUMNS:
        lines = read_csv(download(cup, f"{table}.csv", by="TV"))
        due = {"'=1+1": "100.0", "نرگس": "50.0", 'Cy, "Jr"': "50.0", "Di": "0.0"}
        assert {line["name"]: line["points"] for line in lines} == due
        due = dict(zip(scores, (100, 50, 50, 0), strict=True))
        assert dict(exported(cup, table, "name", "points")) == due
        cells = read_sheets(download(cup, f"{table}.xlsx"))[table]
        assert {row["name"].value: row["points"].value for row in cells} == due
        assert {row["name"].data_type for row in cells} == {"s"}
    assert exported(cup, "standings", "rank", "wins") == [(1, 1), (2, 0), (2, 0), (4, 0)]


def test_an_entrant_comes_with_their_user_and_the_matches_can_be_chosen(world):
    cup = Cup(world, 1, named=["Bao"])
    (table,) = cup.open_round()
    ok(cup.enter(table, [9, 1]))
    for sheet in COLUMNS:
        users = dict(exported(cup, sheet, "name", "user_id"))
        assert users == {"Ada": cup["Ada"].user["id"], "Bao": None}
    ok(cup["Ada"].post("matches/", {"game": "moth"}), 201)
    (row,) = rows(cup["Ada"], "matches", tournament_id=cup.id)
    assert pick(row, "match_id", "tournament_round") == (table["match_id"], 1)


def test_results_follow_each_table_and_its_corrections(world):
    cup = Cup(world, named="ABCDEF", table_size=2)
    first, second, third = cup.open_round()
    ok(cup.enter(first, [9, 1]))
    ok(cup.enter(first, [1, 9]))
    ok(cup.post("rounds/1/tables/2/cancel"))
    columns = ("table", "seat", "score", "points", "won", "result_revision", "status")
    assert exported(cup, "results", *columns) == [
        (1, 0, 1, 0, False, 2, "finished"),
        (1, 1, 9, 100, True, 2, "finished"),
        (2, 0, None, None, None, None, "cancelled"),
        (2, 1, None, None, None, None, "cancelled"),
        (3, 0, None, None, None, None, "lobby"),
        (3, 1, None, None, None, None, "lobby"),
    ]
    tables = (first, second, third)
    assert exported(cup, "results", "round", "match_id", "entrant_id") == [
        (1, table["match_id"], entrant) for table in tables for entrant in table["entrants"]
    ]
    place = ("match_id", "tournament_id", "tournament_round", "tournament_table")
    assert {pick(row, *place) for row in rows(cup["Olga"], "matches")} == {
        (table["match_id"], cup.id, 1, table["number"]) for table in tables
    }


def test_a_dispute_marks_its_rows_and_totals_after_its_ruling_still_replay(world, tmp_path):
    cup = Cup(world, 2, cards="physical")
    cup.add_referee()
    [table] = cup.open_round()
    dispute = cup.dispute(table)
    ok(cup.enter(table, [5, 9]))
    assert exported(cup, "results", "disputed") == [(True,)] * 2
    assert exported(cup, "standings", "provisional") == [(True,)] * 2
    overturn(dispute, (10, 0))
    ok(cup.enter(table, [6, 9]))
    due = [(16, 100, False), (9, 0, False)]
    assert exported(cup, "results", "score", "points", "disputed") == due
    run = replay(tmp_path, ok(cup["Ada"].get(f"matches/{table['match_id']}/document/")))
    assert run.status == 0, run.text


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("game", ["moth", "banana"])
def test_the_document_of_totals_from_paper_replays(world, tmp_path, game, started):
    cup = Cup(world, 1, named="BCD", game=game)
    [table] = cup.open_round()
    if started:
        ok(cup.post("rounds/1/start"))
    for scores in ([2, 1, 0, 0], [0, 1, 2, 0]):
        ok(cup.enter(table, scores))
        document = ok(cup["Ada"].get(f"matches/{table['match_id']}/document/"))
        assert document["tournament"] == {"id": cup.id, "round": 1, "table": 1}
        run = replay(tmp_path, document)
        assert run.status == 0, run.text
    document["moves"][-1]["action"]["scores"] = [1, 0, 2, 0]
    assert replay(tmp_path, document).status == 1


def test_unknown_files_are_named_and_the_rate_is_that_of_all_exports(world, settings):
    cup = Cup(world)
    for file, known in (("seats.csv", "standings, results"), ("results.pdf", "csv, ndjson")):
        assert known in ok(cup["Olga"].get(f"{cup.path}exports/{file}"), 404)["detail"]
    settings.RATES = settings.RATES | {"exports": (1, 3600)}
    rows(cup["Olga"], "matches")
    assert refusal(cup["Olga"].get(f"{cup.path}exports/results.csv")) == (429, "too_many_exports")
