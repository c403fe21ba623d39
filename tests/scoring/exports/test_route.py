import pytest

from accounts import tokens
from accounts.models import User
from tests.scoring.exports.downloads import (
    TABLE_NAMES,
    dispute,
    exporter,
    fetch,
    finish,
    match_ids,
    misjudged,
    overturn,
    rows,
)
from tests.support import contract
from tests.support.people import Person, ok, refusal


def test_you_get_your_own_matches_in_any_role(world, clock):
    mine = world.moth()
    clock.advance(1)
    other, analyst = world.moth(), exporter(world)
    assert match_ids(mine[1]) == match_ids(mine.join(role="spectator")) == [mine.id]
    assert match_ids(mine[1], "seats") == [mine.id] * 2
    assert match_ids(analyst) == []
    assert match_ids(analyst, everything="true") == [mine.id, other.id]
    assert refusal(mine[1].get("exports/matches.csv?everything=true")) == (403, "forbidden")
    assert refusal(world.nobody.get("exports/matches.csv")) == (401, "not_authenticated")


def test_staff_status_is_not_the_permission(world):
    person = world.guest()
    User.objects.update(is_staff=True)
    assert refusal(person.get("exports/matches.csv?everything=1")) == (403, "forbidden")


@pytest.mark.parametrize(("scope", "status"), [("exports:read", 200), ("matches:read", 403)])
def test_an_api_key_needs_its_scope(world, scope, status):
    _, key = tokens.issue(User.objects.get(pk=world.guest().user["id"]), "script", [scope])
    assert Person(world, key).get("exports/matches.csv").status_code == status


def test_an_unknown_table_or_format_lists_the_known_ones(world):
    person = world.guest()
    for file, known in (("games.csv", ", ".join(TABLE_NAMES)), ("seats.xls", "csv, ndjson, xlsx")):
        assert known in ok(person.get(f"exports/{file}"), 404)["detail"]
    disposition = fetch(person, "Seats.CSV").headers["Content-Disposition"]
    assert disposition == 'attachment; filename="seats.csv"'


def test_filters(world, clock):
    moth = world.moth()
    moth.finish_moth()
    clock.advance(24 * 3600)
    banana = world.banana()
    clock.advance(1)
    lobby, analyst = world.lobby("moth", 1), exporter(world)
    User.objects.filter(pk=moth[1].user["id"]).update(username="Owl", folded_username="owl")
    for query, expected in (
        ({"game": "Moth"}, [moth, lobby]),
        ({"status": " PLAYING"}, [banana]),
        ({"since": "2026-02-01"}, [banana]),
        ({"until": "2026-01-31"}, [moth]),
        ({"since": "2026-01-31T18:00:00.000Z", "until": "2026-01-31 18:00"}, [moth]),
        ({"since": "2026-01-31T18:00:00.001Z"}, [banana]),
        ({"until": "2026-01-31T17:59:59.999Z"}, []),
        ({"updated_since": "2026-02-01T18:00:01Z"}, [lobby]),
        ({"player": banana[3].user["id"]}, [banana]),
        ({"player": "bao"}, [moth, banana]),
        ({"player": "OWL"}, [moth]),
        ({"player": "bao", "game": "banana", "since": ""}, [banana]),
    ):
        for table in ("matches", "seats"):
            found = dict.fromkeys(match_ids(analyst, table, everything="true", **query))
            assert list(found) == [party.id for party in expected], query
    assert match_ids(moth[1], player="owl") == [moth.id]
    assert match_ids(moth[0], player="owl") == match_ids(moth[0], player="Dilek") == []
    assert moth.id in moth[0].get("exports/matches.csv?until=2026-01-31T21:30:00+03:30").text
    assert moth.id not in moth[0].get("exports/matches.csv?until=2026-01-31T21:29:00+03:30").text


@pytest.mark.parametrize(
    ("query", "field", "cause"),
    [
        ("since=01/02/2026", "since", "ambiguous"),
        ("updated_since=3.4.2026", "updated_since", "ambiguous"),
        ("since=2026-02-01&until=2026-01-01", "until", "before `since`"),
        ("game=chess", "game", "moth, banana"),
        ("player=a%00b", "player", "control character"),
        ("rated=perhaps", "rated", "true or false"),
        ("match_id=KQ7M2X", "match_id", "Give an id"),
        ("party_id=KQ7M2X", "party_id", "Give an id"),
        ("tournament_id=7", "tournament_id", "Give an id"),
        ("from=2026-01-01", "from", "no such field"),
    ],
)
def test_a_bad_filter_is_refused_by_name(world, query, field, cause):
    errors = ok(world.guest().get(f"exports/matches.csv?{query}"), 400)["errors"]
    assert list(errors) == [field]
    assert cause in errors[field][0]


def test_a_nightly_pull_catches_each_step_of_a_dispute(world, clock):
    party, analyst = misjudged(world), exporter(world)
    finish(party)

    def pull_after(change):
        clock.advance(3600)
        since = fetch(analyst, "disputes.csv", everything="true").headers["Next-Updated-Since"]
        assert rows(analyst, "matches", everything="true", updated_since=since) == []
        clock.advance(-60)  # It was stamped before that pull began, and commits after it.
        change()
        (row,) = rows(analyst, "disputes", everything="true", updated_since=since)
        return row

    dispute_id = pull_after(lambda: dispute(party))["dispute_id"]
    answer = (f"disputes/{dispute_id}/statements/", {"text": "I saw it."})
    assert pull_after(lambda: party[1].post(*answer))["statement"] == "I saw it."
    ruled = pull_after(lambda: overturn(dispute_id, adjustments=None))
    assert (ruled["final_verdict"], ruled["result_revision"]) == ("wrong", 1)


def test_the_openapi_document_describes_the_route():
    paths = contract.document()["paths"]
    operation = paths["/api/v1/exports/{table}.{format}"]["get"]
    schemas = {parameter["name"]: parameter["schema"] for parameter in operation["parameters"]}
    assert set(schemas.pop("table")["enum"]) == {*TABLE_NAMES, "versions"}
    assert schemas.pop("format")["enum"] == ["csv", "ndjson", "parquet", "xlsx"]
    assert {name: schema["type"] for name, schema in schemas.items()} == {
        **dict.fromkeys(("game", "status", "player", "since", "until", "updated_since"), "string"),
        **dict.fromkeys(("match_id", "party_id", "tournament_id"), "string"),
        **dict.fromkeys(("everything", "rated"), "boolean"),
    }
    assert len(operation["responses"]["200"]["content"]) == 4
    assert "Retry-After" in operation["responses"]["429"]["headers"]
