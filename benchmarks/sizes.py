"""A match and a user of any size for `benchmarks.large`, and the requests that are timed on them.

Call `django.setup()` before importing this.
"""

import http.client
import json
import random
import time
import uuid
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from django.db import connection, transaction

from accounts import tokens
from accounts.models import User
from apikit import parsing
from benchmarks import seeding
from games import lobby, referee
from games.catalog import GAMES
from games.disputes.models import Dispute, Listing
from games.lobby import history
from games.lobby.roster import Entry
from games.models import Accusation, Match, Member
from games.shapes.unions import AnyAction
from scoring.ratings import updater

PAGE = 10
OPEN_MATCHES = 3
ONE_DISPUTE_IN = 5
"""Accusations."""

Samples = Iterator[tuple[str, float]]


class Client:
    """One keep-alive connection. Calls return their milliseconds, and raise if refused."""

    def __init__(self, port: int) -> None:
        self._http = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self.answer: Any = None

    def call(self, token: str, path: str, body: object = None) -> float:
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        method, content = ("GET", None) if body is None else ("POST", json.dumps(body))
        began = time.perf_counter()
        self._http.request(
            method, f"/api/v1/{path}", content, headers | {"Idempotency-Key": str(uuid.uuid4())}
        )
        response = self._http.getresponse()
        text = response.read()
        took = (time.perf_counter() - began) * 1000
        if response.status >= 300:
            raise RuntimeError(f"{method} {path}: {response.status} {text[:300]!r}")
        self.answer = json.loads(text or b"null")
        return took

    def page(self, token: str, path: str, length: int) -> float:
        took = self.call(token, path)
        assert len(self.answer["results"]) == length, f"{path} is not {length} long"
        return took


class Banana:
    """A match whose last round has just begun, after rounds in which cards were always moving."""

    def __init__(self, players: int, rounds: int, moves_in_a_round: int) -> None:
        self.chance, self.players, self.rounds = random.Random(1), players, rounds
        users = seeding.seed_users(players)
        self.tokens = [tokens.issue(user)[1] for user in users]
        match = _lobby(users[0], "banana", rounds=rounds, round_seconds=600, pause_seconds=600)
        for user in users[1:]:
            lobby.join(user, match.code, Entry())
        lobby.start(match.pk, users[0])
        self.path = f"matches/{match.pk}/"
        with referee.locked(match.pk) as sitting:
            snapshot = sitting.snapshot

            def act(seat: int, document: dict[str, Any]) -> None:
                user_id = users[seat].pk
                sitting.act(
                    snapshot.viewer(user_id), parsing.validate(AnyAction, document), user_id
                )

            for number in range(1, rounds + 1):
                self.state = snapshot.position.state
                act(self.state.doctor, {"type": "flip"})
                for _ in range(moves_in_a_round):
                    act(*self._place())
                if number < rounds:
                    sitting.now = sitting.match.last_acted_at = sitting.match.deadline
                    sitting.catch_up()
                    act(self.state.doctor, {"type": "next_round"})
        self.events = sitting.match.seq

    def _place(self) -> tuple[int, dict[str, Any]]:
        seat = self.chance.randrange(self.players)
        target = self.chance.choice([one for one in self.state.patients if one != seat])
        return seat, {"type": "place", "target": target, "number": self.chance.randint(1, 7)}

    def sample(self, client: Client) -> Samples:
        seat, action = self._place()
        token, path = self.tokens[seat], self.path
        yield "a move", client.call(token, f"{path}actions/", action)
        after = client.answer["seq"] - 50
        yield "the last 50 events", client.page(token, f"{path}events/?after={after}", 50)
        yield "a page of rounds", client.page(token, f"{path}turns/?limit=2", 2)


class Regular:
    """A player with about that many matches, and a spectator of as many, all of them Moth."""

    def __init__(self, matches: int) -> None:
        # Each of six users sits in two matches out of three, and two out of three are Moth.
        *company, self.host, watcher = seeding.seed_users(8)
        seeding.seed_finished_matches(matches * 3 // 2, company, details=True)
        moths = Match.objects.filter(game="moth", host__in=company).values_list("id", "created_at")
        Member.objects.bulk_create(
            Member(match_id=match_id, user=watcher, role="spectator", joined_at=created_at)
            for match_id, created_at in moths
        )
        accusations = Accusation.objects.filter(match__host__in=company).order_by("raised_at")
        disputes = Dispute.objects.bulk_create(
            Dispute(
                match_id=one.match_id,
                accusation=one,
                opener_id=one.accused_id,
                reason="It was a feint.",
                opened_at=one.decided_at,
            )
            for one in list(accusations.select_related("accuser", "accused"))[::ONE_DISPUTE_IN]
        )
        Listing.objects.bulk_create(
            Listing(
                dispute=one,
                user_id=seat.user_id,
                opened_at=one.opened_at,
                status="open",
                as_referee=False,
            )
            for one in disputes
            for seat in (one.accusation.accuser, one.accusation.accused)
        )
        for _ in range(OPEN_MATCHES):
            _lobby(company[0], "moth")
        self.token, self.watcher = tokens.issue(company[0])[1], tokens.issue(watcher)[1]
        self.matches = company[0].memberships.count()
        self.code, self._deep = _lobby(self.host, "moth").code, ""

    def sample(self, client: Client) -> Samples:
        token, first = self.token, f"matches/?limit={PAGE}"
        self._deep = self._deep or self._find_the_deep_page(client)
        yield "matches: the first page", client.page(token, first, PAGE)
        yield "matches: a page near the end", client.page(token, self._deep, PAGE)
        yield "matches: of one game", client.page(token, f"{first}&game=banana", PAGE)
        yield "matches: of a game not played", client.page(self.watcher, f"{first}&game=banana", 0)
        yield "matches: finished", client.page(token, f"{first}&status=finished", PAGE)
        yield "matches: lobbies", client.page(token, f"{first}&status=lobby", OPEN_MATCHES)
        yield "matches: void (none)", client.page(token, f"{first}&status=void", 0)
        yield "a page of disputes", client.page(token, "disputes/?limit=3", 3)
        yield "disputes: decided (none)", client.page(token, "disputes/?status=stands", 0)
        yield "disputes: as a referee (none)", client.page(token, "disputes/?your_verdicts=true", 0)
        yield "statistics", client.call(token, "me/statistics/")
        for name, path, body in (
            ("creating a match", "matches/", {"game": "moth"}),
            ("joining a match", "matches/join/", {"code": self.code}),
        ):
            yield name, client.call(token, path, body)
            client.call(token, f"matches/{client.answer['id']}/leave/", {})

    def _find_the_deep_page(self, client: Client) -> str:
        path = "matches/?limit=200"
        for _ in range((self.matches - PAGE) // 200):
            client.call(self.token, path)
            path = f"matches/?{urlsplit(client.answer['next']).query}"
        return path.replace("limit=200", f"limit={PAGE}")


def open_lobbies(count: int) -> None:
    """Other people's, so that the service's open matches are not few."""
    with transaction.atomic():
        for user in seeding.seed_users(count):
            _lobby(user, "moth")


def settle() -> None:
    """Do what the worker and autovacuum would have done by now."""
    updater.catch_up()
    history.archive()
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")
        connection.cursor().execute("CHECKPOINT")


def _lobby(host: User, game: str, **options: int) -> Match:
    rules = GAMES[game]
    return lobby.create(host, rules, rules.options(**options), "virtual", None, Entry()).match
