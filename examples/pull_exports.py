"""Keeps a SQLite file equal to the exports. Run it every night: it fetches only what has changed.

BANANAMOTH_TOKEN=... python3 examples/pull_exports.py copy.sqlite --server http://127.0.0.1:8000

A pull is one transaction, so one that fails or is killed leaves the file as it was.
"""

import argparse
import gzip
import http.client
import itertools
import json
import os
import sqlite3
import sys
import time
import urllib.error
import urllib.request
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any
from urllib.parse import urlencode

from client import Client, Json, Refused, refusal

PATIENCE_SECONDS = 3600
SQL_TYPES = {"integer": "INTEGER", "boolean": "INTEGER", "decimal": "REAL"}


def pull(client: Client, copy: sqlite3.Connection, everything: bool) -> str:
    """Returns a line that says what it did."""

    def download(table: str, **filters: str) -> http.client.HTTPResponse:
        query = urlencode({"everything": str(everything).lower(), **filters})
        return fetch(client, f"exports/{table}.ndjson?{query}")

    with copy:
        copy.execute("BEGIN IMMEDIATE")
        copy.execute("CREATE TABLE IF NOT EXISTS pulled (name TEXT, edition TEXT, next_since TEXT)")
        copy.execute("CREATE TEMP TABLE versions (match_id TEXT PRIMARY KEY, updated_at TEXT)")
        listing = download("versions")
        copy.executemany("INSERT INTO versions VALUES (:match_id, :updated_at)", rows_of(listing))
        edition, next_since = (listing.headers[h] for h in ("Export-Edition", "Next-Updated-Since"))
        [schema] = rows_of(fetch(client, "exports/"))

        since = where_to_resume(copy, edition)
        if since is None:
            create_tables(copy, schema["tables"])
        count = 0
        for table in schema["tables"]:
            answer = download(table["name"], **({"updated_since": since} if since else {}))
            count += replace_rows(copy, table, since, rows_of(answer))

        with download("versions", updated_since=next_since) as answer:
            if answer.headers["Export-Edition"] != edition:  # The next pull must begin anew.
                edition = None
        copy.execute("UPDATE pulled SET edition = ?, next_since = ?", (edition, next_since))
        copy.execute("DROP TABLE temp.versions")
    return f"Pulled {count} rows: " + (f"what changed since {since}." if since else "a whole copy.")


def where_to_resume(copy: sqlite3.Connection, edition: str) -> str | None:
    """None if the copy must be made anew."""
    last = copy.execute("SELECT next_since FROM pulled WHERE edition = ?", (edition,)).fetchone()
    dropped = copy.execute("SELECT name FROM pulled EXCEPT SELECT name FROM sqlite_master")
    if dropped.fetchall() or last is None:
        return None
    # The server has lost its latest changes, say, or you have joined an old match.
    differing = copy.execute(
        "SELECT 1 FROM versions v LEFT JOIN matches m USING (match_id)"
        " WHERE v.updated_at < ? AND v.updated_at IS NOT m.updated_at LIMIT 1",
        last,
    )
    return None if differing.fetchall() else str(last[0])


def create_tables(copy: sqlite3.Connection, tables: list[Json]) -> None:
    """Drops only those that an earlier pull made, so your own tables and views stay."""
    for (name,) in copy.execute("SELECT name FROM pulled").fetchall():
        copy.execute(f'DROP TABLE IF EXISTS "{name}"')
    copy.execute("DELETE FROM pulled")
    for table in tables:
        name = table["name"]
        columns = (f'"{c["name"]}" {SQL_TYPES.get(c["kind"], "TEXT")}' for c in table["columns"])
        copy.execute(f'CREATE TABLE "{name}" ({", ".join(columns)})')
        copy.execute(f'CREATE INDEX "{name}_by_match" ON "{name}" (match_id)')
        copy.execute("INSERT INTO pulled (name) VALUES (?)", (name,))


def replace_rows(
    copy: sqlite3.Connection, table: Json, since: str | None, rows: Iterable[Json]
) -> int:
    name, columns = table["name"], [column["name"] for column in table["columns"]]
    # A match that is gone has no rows in the download, and one that changed may have none left.
    unchanged = "SELECT match_id FROM versions WHERE updated_at < ?"
    copy.execute(f'DELETE FROM "{name}" WHERE match_id NOT IN ({unchanged})', (since,))
    insert, count = f'INSERT INTO "{name}" VALUES ({", ".join("?" * len(columns))})', 0
    for match_id, own in itertools.groupby(rows, lambda row: row["match_id"]):
        # It may have changed after `versions` was read.
        copy.execute(f'DELETE FROM "{name}" WHERE match_id = ?', (match_id,))
        count += copy.executemany(insert, ([cell(row[c]) for c in columns] for row in own)).rowcount
    return count


def cell(value: Any) -> Any:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value


def fetch(client: Client, path: str) -> http.client.HTTPResponse:
    """Waits for as long as the server asks, within reason."""
    request, waited = client.request(path), 0
    request.add_header("Accept-Encoding", "gzip")
    while True:
        try:
            answer: http.client.HTTPResponse = urllib.request.urlopen(request, timeout=60)
            return answer
        except urllib.error.HTTPError as error:
            asked = error.headers.get("Retry-After", "")
            if not asked.isdecimal() or waited + int(asked) > PATIENCE_SECONDS:
                raise refusal(error) from None
            print(f"Waiting {asked} s. {refusal(error)}", file=sys.stderr)
        time.sleep(seconds := max(int(asked), 1))
        waited += seconds


def rows_of(answer: http.client.HTTPResponse) -> Iterator[Json]:
    """Raises if the download breaks off."""
    with answer:
        is_packed = answer.headers["Content-Encoding"] == "gzip"
        yield from map(json.loads, gzip.GzipFile(fileobj=answer) if is_packed else answer)


def main() -> None:
    parser = argparse.ArgumentParser(description="Keep a SQLite file equal to the exports.")
    parser.add_argument("file")
    parser.add_argument("--server", default="http://127.0.0.1:8000")
    parser.add_argument("--everything", action="store_true", help="every match, not only yours")
    arguments = parser.parse_args()
    if arguments.file in ("", ":memory:"):  # SQLite would take the rows, and keep none.
        sys.exit("Give the name of a file for the copy.")
    if not (token := os.environ.get("BANANAMOTH_TOKEN", "").strip()):
        sys.exit("Set BANANAMOTH_TOKEN to a token, or to a key with the scope exports:read.")
    try:
        with closing(sqlite3.connect(arguments.file, isolation_level=None)) as copy:
            print(pull(Client(arguments.server, token), copy, arguments.everything))
    except Refused as error:
        sys.exit(f"Nothing was changed, as the server refused. {error}")
    except sqlite3.Error as error:
        sys.exit(f"Nothing was changed, as {arguments.file} can't be written: {error}")
    except (OSError, EOFError, ValueError, http.client.HTTPException) as error:
        sys.exit(f"Nothing was changed, as a download from {arguments.server} failed: {error}")


if __name__ == "__main__":
    main()
