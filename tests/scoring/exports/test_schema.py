from scoring.exports.meanings import MEANINGS
from scoring.exports.tables import TABLES
from tests.scoring.exports.downloads import fetch
from tests.support.people import ok
from tournaments import exports as of_tournaments


def served(world, route="exports/"):
    tables = ok(world.nobody.get(route))["tables"]
    return {table["name"]: {one["name"]: one for one in table["columns"]} for table in tables}


def test_the_served_columns_are_those_of_the_files(world):
    person, tables = world.guest(), served(world)
    assert list(tables) == list(TABLES)
    for table, columns in tables.items():
        assert fetch(person, f"{table}.csv").text.strip("\ufeff\r\n").split(",") == list(columns)


def test_a_column_says_what_it_holds(world):
    tables = served(world) | served(world, "tournaments/exports/")
    for table, name, *due in (
        ("matches", "match_id", "id", None, False, False),
        ("matches", "started_at", "time", None, True, False),
        ("matches", "players", "json", "text", False, False),
        ("matches", "scores", "json", "integer", True, False),
        ("matches", "options", "json", None, True, True),
        ("turns", "seat", "integer", None, False, False),
        ("turns", "user_id", "id", None, True, False),
        ("turns", "reach", "text", None, True, True),
        ("accusations", "dispute_status", "text", None, True, False),  # It may have no dispute.
        ("standings", "points", "decimal", None, False, False),
        ("results", "points", "decimal", None, True, False),
    ):
        column = tables[table][name]
        assert [column[key] for key in ("kind", "items", "nullable", "secret")] == due, name
    assert tables["turns"]["reach"]["meaning"] == "Moth: `steal`, `feint` or null"


def test_every_column_has_a_meaning_and_every_meaning_a_column():
    meanings = MEANINGS | of_tournaments.MEANINGS
    for name, table in (TABLES | of_tournaments.SHEETS).items():
        assert set(meanings[name].columns) == {column.name for column in table.columns}
