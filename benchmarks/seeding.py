"""Fills a database with finished matches, far faster than playing them all.

A few matches of each game are played through the referee, and the rest are copies of those with
other ids, players and times. Call `django.setup()` before importing this.
"""

import itertools
import json
import random
import uuid
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Max, Model

from accounts.models import User
from apikit import clock, parsing
from games import lobby, referee
from games.catalog import GAMES
from games.lobby import codes
from games.lobby.roster import Entry
from games.models import Accusation, Guess, Match, Member, Result, Score, Seat, Symptom, Turn
from games.shapes.unions import AnyAction
from tests.support.service import Service

NAMES = ("Ada", "نرگس", "Nguyễn Thị Hà", "Cyrus", "Dilek", "Trần Bảo", "Emeka", "فرهاد")
SPAN = timedelta(days=365)
MATCHES_IN_A_TRANSACTION = 2000

# Parents come first. Each model has the path from its rows to their match.
_SUMMARY = {Match: "id", Member: "match", Seat: "match", Result: "match", Score: "result__match"}
_DETAILS = {Turn: "match", Symptom: "turn__match", Guess: "turn__match", Accusation: "match"}
_LINEUPS = (("moth", 2), ("moth", 3), ("moth", 4), ("moth", 5), ("banana", 4), ("banana", 6))

Row = dict[str, Any]


def use_database_of(service: Service) -> None:
    """Point this process at the database of a service that has migrated."""
    connection.close()
    name = service.environment["DATABASE_URL"].rpartition("/")[2]
    connection.settings_dict["NAME"] = name or str(service.data_dir / "bananamoth.sqlite3")


def seed_users(count: int) -> list[User]:
    with transaction.atomic():
        return User.objects.bulk_create(
            User(name=f"{NAMES[n % len(NAMES)]} {n}", password="!") for n in range(count)
        )


def seed_finished_matches(count: int, users: Sequence[User], *, details: bool = False) -> None:
    """Adds `count` matches, spread over the last year, among six or more `users`.

    Each has its members, seats, result and scores; with `details`, also its turns, guesses and
    accusations. None has moves or events, so none can be replayed.
    """
    chance = random.Random(Match.objects.count())
    models = _SUMMARY | _DETAILS if details else _SUMMARY
    with transaction.atomic():
        originals = [_rows(play(game, users[:size], chance), models) for game, size in _LINEUPS]
        transaction.set_rollback(True)
    copier = _Copier(models, users, chance)
    start = clock.now() - SPAN - timedelta(hours=1)
    for first in range(0, count, MATCHES_IN_A_TRANSACTION):
        copies: dict[type[Model], list[Row]] = {model: [] for model in models}
        for n in range(first, min(count, first + MATCHES_IN_A_TRANSACTION)):
            created_at = start + timedelta(seconds=SPAN.total_seconds() * n // count)
            for model, row in copier.copy(originals[n % len(originals)], created_at):
                copies[model].append(row)
        with transaction.atomic():
            for model, rows in copies.items():
                _insert(model, rows)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models)):
            cursor.execute(statement)
        if connection.vendor == "postgresql":  # As autovacuum would have, over a year.
            cursor.execute("ANALYZE" if connection.in_atomic_block else "VACUUM ANALYZE")


def play(game: str, users: Sequence[User], chance: random.Random) -> uuid.UUID:
    """Plays one match to its end, and returns its id."""
    options = GAMES[game].options()
    match = lobby.create(users[0], GAMES[game], options, "virtual", None, Entry()).match
    for user in users[1:]:
        lobby.join(user, match.code, Entry())
    lobby.start(match.pk, users[0])
    with referee.locked(match.pk) as sitting:
        while not sitting.match.has_ended:
            for seat, document in _moves(sitting.snapshot.position.state, len(users), chance):
                action = parsing.validate(AnyAction, document)
                sitting.act(sitting.snapshot.viewer(users[seat].pk), action, users[seat].pk)
            if not sitting.match.has_ended:
                sitting.now = sitting.match.deadline
                sitting.match.last_acted_at = sitting.now
                sitting.catch_up()
    return match.pk


def _moves(state: Any, players: int, chance: random.Random) -> Iterator[tuple[int, Row]]:
    """Some thefts, accusations and guesses. The timers make all other moves."""
    if state.phase == "cheat" and not state.turn.reach and state.garden and chance.random() < 0.3:
        seat, accuser = state.turn.seat, (state.turn.seat + 1) % players
        yield seat, chance.choice(({"type": "steal", "count": 1}, {"type": "feint"}))
        if state.hands[accuser] and chance.random() < 0.4:
            yield accuser, {"type": "accuse", "turn": state.turn.number}
    elif state.phase == "running":
        for seat in range(players):
            target = chance.choice([patient for patient in state.patients if patient != seat])
            yield seat, {"type": "place", "target": target, "number": chance.randint(1, 7)}


def _rows(match_id: uuid.UUID, models: dict[type[Model], str]) -> dict[type[Model], list[Row]]:
    """JSON columns come as text, so that it is written only once."""
    found = {}
    for model, path in models.items():
        found[model] = list(model.objects.filter(**{path: match_id}).order_by("pk").values())
        for field in model._meta.concrete_fields:
            if field.get_internal_type() == "JSONField":
                for row in found[model]:
                    row[field.attname] = json.dumps(row[field.attname])
    return found


class _Copier:
    def __init__(self, models: Iterable[type[Model]], users: Sequence[User], chance: random.Random):
        self.users, self.chance = users, chance
        self.codes = set(Match.objects.values_list("code", flat=True))
        self.serials = {
            model: itertools.count((model.objects.aggregate(last=Max("pk"))["last"] or 0) + 1)
            for model in models
            if model._meta.pk.get_internal_type() != "UUIDField"
        }
        self.links = {
            model: [(f.attname, f.related_model) for f in model._meta.fields if f.is_relation]
            for model in models
        }
        self.times = {
            model: [f.name for f in model._meta.fields if f.get_internal_type() == "DateTimeField"]
            for model in models
        }

    def copy(
        self, original: dict[type[Model], list[Row]], created_at: datetime
    ) -> Iterator[tuple[type[Model], Row]]:
        shift = created_at - original[Match][0]["created_at"]
        users = self.chance.sample(self.users, len(original[Seat]))
        seated = zip(original[Seat], users, strict=True)
        new_ids = {(User, seat["user_id"]): user.pk for seat, user in seated}
        names = {user.pk: user.name for user in users}
        for model, rows in original.items():
            for row in rows:
                new_id = next(self.serials[model]) if model in self.serials else uuid.uuid4()
                new_ids[model, row["id"]] = new_id
                copy = {**row, "id": new_id}
                for name, target in self.links[model]:
                    copy[name] = row[name] and new_ids[target, row[name]]
                for name in self.times[model]:
                    copy[name] = row[name] and row[name] + shift
                if model is Match:
                    copy["code"] = self._unused_code()
                elif model in (Member, Seat):
                    copy["name"] = names[copy["user_id"]]
                yield model, copy

    def _unused_code(self) -> str:
        while True:
            code = "".join(self.chance.choices(codes.ALPHABET, k=codes.MATCH_CODE_LENGTH))
            if code not in self.codes:
                self.codes.add(code)
                return code


def _insert(model: type[Model], rows: list[Row]) -> None:
    """Past the ORM, which would take ten times as long."""
    if not rows:
        return
    target = f"{model._meta.db_table} ({', '.join(map(connection.ops.quote_name, rows[0]))})"
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(tuple(row.values()))
        else:
            cursor.executemany(
                f"INSERT INTO {target} VALUES ({', '.join(['%s'] * len(rows[0]))})",
                [[_for_sqlite(value) for value in row.values()] for row in rows],
            )


def _for_sqlite(value: Any) -> Any:
    if isinstance(value, uuid.UUID):
        return value.hex
    return str(value.replace(tzinfo=None)) if isinstance(value, datetime) else value
