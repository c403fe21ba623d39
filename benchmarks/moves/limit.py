"""The limit: pgbench making our moves' SQL with no Python in the way."""

import re
import subprocess

from django.db import connection

from benchmarks.moves import load, plans
from benchmarks.moves.load import Pace, Spoilt


def _typical(table: str, columns: str, size: str, where: str) -> str:
    """A query for the row whose size is nearest to the mean."""
    return f"""(SELECT {columns} FROM {table} WHERE {where} ORDER BY
        abs(length({size}) - (SELECT avg(length({size})) FROM {table} WHERE {where})) LIMIT 1)"""


_PLAYED = "match_id = ANY(%(played)s::uuid[])"
# The events of the lobby and the deal come before the first move.
_BY_MOVES = f"""{_PLAYED} AND at > (SELECT started_at FROM games_match WHERE id = match_id)"""
_ACTIONS = f"{_PLAYED} AND kind = 'action'"
_LATEST_ANSWERS = "(SELECT body FROM apikit_storedanswer ORDER BY created_at DESC LIMIT 1000) a"
_TURN_COLUMNS = "public AS turn_public, secrets AS turn_secrets"
_SAMPLES = f"""
CREATE TABLE limit_samples AS
SELECT row_number() OVER () - 1 AS client, m.id AS match_id, m.state, m.seq, m.move_count,
    seat.id AS seat_id, seat.user_id, token.digest, move.*, event.*, turn.*, answer.*,
    (1000 * counted.turns / counted.moves) AS turns_in_1000,
    (500 * (counted.events - counted.moves) / counted.moves) AS three_events_in_1000
FROM games_match m
JOIN games_seat seat ON seat.match_id = m.id AND seat.number = 0
JOIN accounts_token token ON token.user_id = seat.user_id,
{_typical("games_move", "action", "action::text", _ACTIONS)} move,
{_typical("games_event", "type, public, secrets", "public::text || secrets", _BY_MOVES)} event,
{_typical("games_turn", _TURN_COLUMNS, "public::text || secrets", _PLAYED)} turn,
{_typical(_LATEST_ANSWERS, "body", "body", "true")} answer,
(SELECT (SELECT count(*) FROM games_move WHERE {_ACTIONS}) AS moves,
    (SELECT count(*) FROM games_event WHERE {_BY_MOVES}) AS events,
    (SELECT count(*) FROM games_turn WHERE {_PLAYED}) AS turns) counted
WHERE m.id = ANY(%(own)s::uuid[])
"""


def measure(url: str, played: list[str], pace: Pace) -> float:
    """Moves a second. The rows' sizes and numbers are taken from the matches `played`."""
    own = [plan.id for plan in plans.make(pace.tables)]
    with connection.cursor() as cursor:
        cursor.execute("DROP TABLE IF EXISTS limit_samples")
        cursor.execute(_SAMPLES, {"played": played, "own": own})
    flags = {
        "protocol": "prepared",
        "client": pace.tables,
        "jobs": 2,
        "time": max(1, round(pace.seconds / 2)),
        "define": "ready=0",
        "file": load.HERE / "limit.sql",
    }
    command = ["pgbench", "--no-vacuum", *(f"--{flag}={value}" for flag, value in flags.items())]
    run = subprocess.run([*command, url], capture_output=True, text=True)
    plans.abandon(own)
    if run.returncode:
        raise Spoilt(f"pgbench failed: {run.stderr[:500]}")
    return float(re.search(r"^tps = ([\d.]+)", run.stdout, re.MULTILINE)[1])
