import io
import json
import sys
from datetime import UTC, datetime
from typing import get_args

import duckdb
import pandas as pd
import pyarrow as pa
import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st
from pyarrow.parquet import ParquetFile, read_table

from accounts.models import User
from apikit.clock import format_time
from games import referee
from games.models import Seat
from scoring.exports import parquet
from scoring.exports.columns import Column, Kind, Layout
from scoring.ratings import updater
from tests.games.bots.tables import add_bots
from tests.scoring.exports.downloads import (
    dispute,
    exporter,
    fetch,
    finish,
    misjudged,
    overturn,
    read_ndjson,
)
from tests.support.people import ok, refusal
from tests.tournaments.cup import Cup

IN_PANDAS = {
    "id": "str",
    "text": "str",
    "integer": "Int64",
    "decimal": "float64",
    "boolean": "boolean",
    "time": "datetime64[ms, UTC]",
    "json": "object",
}
IN_DUCKDB = {
    "id": "VARCHAR",
    "text": "VARCHAR",
    "integer": "BIGINT",
    "decimal": "DOUBLE",
    "boolean": "BOOLEAN",
    "time": "TIMESTAMP WITH TIME ZONE",
    "json": "JSON",
}
NOTES = Layout("notes", (Column("number", "integer"), Column("note", "text")))


def as_in_ndjson(column, value):
    if hasattr(value, "tolist"):  # One of NumPy's arrays or numbers.
        value = value.tolist()
    if isinstance(value, list):
        return value
    if pd.isna(value):
        return None
    if isinstance(value, datetime):
        return format_time(value.astimezone(UTC))
    return json.loads(value) if column["kind"] == "json" else value


def check_table(person, path, columns, directory):
    """Both readers get the served types, and NDJSON's values. Returns the number of rows."""
    file = directory / "table.parquet"
    file.write_bytes(person.get(path.format("parquet")).content)
    due = read_ndjson(person.get(path.format("ndjson")).content)
    frame, relation = pd.read_parquet(file), duckdb.read_parquet(str(file))
    names = [column["name"] for column in columns]
    assert list(frame) == relation.columns == names
    assert list(map(str, frame.dtypes)) == [IN_PANDAS[column["kind"]] for column in columns]
    assert list(map(str, relation.types)) == [
        f"{IN_DUCKDB[column['items']]}[]" if column["items"] else IN_DUCKDB[column["kind"]]
        for column in columns
    ]
    for found in (frame.itertuples(index=False), relation.fetchall()):
        read = [dict(zip(names, map(as_in_ndjson, columns, row), strict=True)) for row in found]
        assert json.dumps(read) == json.dumps(due), path  # As text, since 1 == 1.0 == True.
    for column, field in zip(columns, ParquetFile(file).schema_arrow, strict=True):
        assert field.nullable == column["nullable"]
        for value in (row[column["name"]] for row in due):
            assert isinstance(value, list) == bool(column["items"]) or value is None, column
            assert value is not None or column["nullable"], column
    return len(due)


def check_tables(person, under, query, directory):
    """The number of rows in each table."""
    tables = ok(person.get("tournaments/exports/" if under else "exports/"))["tables"]
    return [
        check_table(person, f"{under}exports/{one['name']}.{{}}{query}", one["columns"], directory)
        for one in tables
    ]


def test_pandas_and_duckdb_read_every_table_with_no_hints(world, clock, settings, tmp_path):
    settings.RATES = settings.RATES | {"exports": None}
    analyst, empty = exporter(world), Cup(world)
    assert set(check_tables(analyst, "", "", tmp_path)) == {0}
    assert check_tables(empty["Olga"], empty.path, "", tmp_path) == [0, 0]

    cup = Cup(world, named=["=1+1", "نرگس", "NA", "Hà"], table_size=2)
    ok(cup.enter(cup.open_round()[0], [9, 1]))
    ruled, in_play = misjudged(world), misjudged(world)
    clock.advance(1.25)
    finish(ruled)
    overturn(dispute(ruled, 'No, "never"\n🦋'))
    dispute(in_play)
    rated = world.lobby("moth", 2).start()
    rated.finish_moth()
    updater.catch_up()
    banana = world.banana(rounds=2)
    banana.act(0, "flip")
    banana.act(0, "place", target=1, number=4)
    clock.advance(90)
    referee.catch_up(banana.id)
    Seat.objects.filter(match=banana.id, number=1).update(user=None)
    add_bots(world.lobby("moth", 1))
    world.lobby("moth", 0, role="table")

    assert all(check_tables(analyst, "", "?everything=true", tmp_path))
    assert all(check_tables(cup["Olga"], cup.path, "", tmp_path))


TEXTS = st.text(st.sampled_from('a "\\\0\n\u2028=نả🦋'))
VALUES = {
    "id": st.uuids().map(str),
    "text": TEXTS,
    "integer": st.integers(-(2**63), 2**63 - 1),
    "decimal": st.floats(allow_nan=False),
    "boolean": st.booleans(),
    "time": st.datetimes(datetime(1970, 1, 1), timezones=st.just(UTC)).map(format_time),  # noqa: DTZ001
    "json": st.dictionaries(TEXTS, st.integers() | st.none()),
}


@settings(derandomize=True, deadline=None, database=None, max_examples=30)
@given(st.lists(st.tuples(*(VALUES[kind] | st.none() for kind in get_args(Kind))), max_size=5))
def test_any_value_of_each_kind_comes_back(rows):
    table = Layout("kinds", tuple(Column(kind, kind, nullable=True) for kind in get_args(Kind)))
    batches = ([[value] for value in row] for row in rows)
    read = read_table(io.BytesIO(b"".join(parquet.write(table, batches)))).to_pylist()
    assert [tuple(as_in_ndjson({"kind": kind}, row[kind]) for kind in row) for row in read] == rows


@pytest.fixture
def batches(monkeypatch):
    """Three of these fill a row group."""
    monkeypatch.setattr(parquet, "ROW_GROUP_BYTES", 300_000)
    return lambda count: ([range(1000), [f"{n:100}"] * 1000] for n in range(count))


def test_rows_are_sent_and_let_go_a_group_at_a_time(batches):
    chunks, held = [], []
    for chunk in parquet.write(NOTES, batches(31)):
        chunks.append(chunk)
        held.append(pa.total_allocated_bytes())
    assert [bool(chunk) for chunk in chunks[1:7]] == [False, True, False, False, True, False]
    assert max(held[15:]) <= max(held[:15])
    file = ParquetFile(io.BytesIO(b"".join(chunks)))
    assert (file.metadata.num_rows, file.metadata.num_row_groups) == (31_000, 11)


def test_rare_rows_are_not_held_back_until_a_group_is_full():
    content = b"".join(parquet.write(NOTES, ([[n], ["rare"]] for n in range(401))))
    assert ParquetFile(io.BytesIO(content)).metadata.num_row_groups == 3


def test_no_reader_opens_a_file_that_broke_off(batches, tmp_path):
    def failing():
        yield from batches(4)
        raise ConnectionError

    broken, whole = [], list(parquet.write(NOTES, batches(4)))
    with pytest.raises(ConnectionError):
        broken.extend(parquet.write(NOTES, failing()))
    assert broken == whole[:-1]
    file = tmp_path / "cut.parquet"
    for cut in (b"".join(broken[:1]), b"".join(broken), b"".join(whole)[:-1]):
        file.write_bytes(cut)
        with pytest.raises(pa.ArrowInvalid):
            pd.read_parquet(file)
        with pytest.raises(duckdb.InvalidInputException):
            duckdb.read_parquet(str(file)).fetchall()


def from_the_admin(client, party):
    client.force_login(User.objects.create_superuser("root"))
    form = {"action": "export_matches", "_selected_action": party.id}
    return client.post("/admin/games/match/", form | {"table": "seats", "format": "parquet"})


def test_the_api_the_command_and_the_admin_write_one_file(world, client, tmp_path):
    party = world.moth()
    response = fetch(party[0], "seats.parquet")
    assert response.headers["Content-Type"] == "application/vnd.apache.parquet"
    assert "Content-Encoding" not in response.headers
    call_command("export", "seats", path := tmp_path / "seats.parquet", verbosity=0)
    assert response.content == path.read_bytes() == from_the_admin(client, party).getvalue()
    assert list(pd.read_parquet(path)["name"]) == ["Ada", "Bao"]


def test_without_the_extra_each_way_says_so(world, client, tmp_path, monkeypatch):
    party, cup = world.moth(), Cup(world)
    assert ok(world.nobody.get("exports/"))["formats"] == ["csv", "ndjson", "xlsx", "parquet"]
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    for route in ("exports/", "tournaments/exports/"):
        assert ok(world.nobody.get(route))["formats"] == ["csv", "ndjson", "xlsx"]
    for path in ("exports/seats.parquet", f"{cup.path}exports/results.parquet"):
        refused = cup["Olga"].get(path)
        assert refusal(refused) == (404, "format_not_installed")
        assert refused.json()["detail"].endswith("one of: csv, ndjson, xlsx.")
    with pytest.raises(CommandError, match=r"extra `parquet`: run .*requirements-parquet\.txt"):
        call_command("export", "seats", tmp_path / "seats.parquet")
    assert list(tmp_path.iterdir()) == []
    assert "requirements-parquet.txt" in from_the_admin(client, party).text
    fetch(party[0], "seats.csv")
