"""The demo's users, and a client for one of their matches."""

import random
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from accounts.models import User
from apikit.parsing import adapter
from games import lobby, referee
from games.catalog import GAMES
from games.disputes import filing
from games.lobby import invitations
from games.lobby.match_venue import MatchVenue
from games.lobby.roster import Entry
from games.models import Accusation, Match
from games.referee import snapshot
from games.shapes.unions import AnyAction


@dataclass(frozen=True)
class DemoMatch:
    match_id: UUID
    players: list[User]
    referee: User

    @property
    def state(self) -> Any:
        """The full state, once overdue deadlines are applied: no worker need be running."""
        referee.catch_up(self.match_id)
        position = snapshot.read(self.match_id).position
        assert position
        return position.state

    def act(self, seat: int, type: str, **fields: Any) -> None:
        self._send(self.players[seat], {"type": type, **fields})

    def judge(self, verdict: str, note: str) -> None:
        accusation = self.last_accusation().pk
        action = {"type": "verdict", "accusation": accusation, "verdict": verdict, "note": note}
        self._send(self.referee, action)

    def last_accusation(self) -> Accusation:
        return Accusation.objects.filter(match=self.match_id).latest("number")

    def dispute(self, reason: str, statement: str) -> None:
        """The loser of the last verdict disputes it."""
        accusation = self.last_accusation()
        loser, winner = accusation.accused, accusation.accuser
        if accusation.verdict == "wrong":
            loser, winner = winner, loser
        dispute_id = filing.open_dispute(accusation.pk, self.players[loser.number].pk, reason)
        if statement:
            filing.answer(dispute_id, self.players[winner.number].pk, statement)

    def _send(self, user: User, action: dict[str, Any]) -> None:
        referee.act(self.match_id, user.pk, adapter(AnyAction).validate_python(action))


@dataclass(frozen=True)
class Demo:
    players: list[User]
    referee: User
    rng: random.Random
    match_ids: list[UUID] = field(default_factory=list)

    def start(self, game: str, seats: int, refereed: bool, **options: Any) -> DemoMatch:
        host, *guests = players = self.rng.sample(self.players, seats)
        match = lobby.create(
            host,
            GAMES[game],
            GAMES[game].options.model_validate({"verdict_seconds": 600, **options}),
            "virtual",
            "referee" if refereed else "server",
            Entry(),
        ).match
        for guest in guests:
            lobby.join(guest, match.code, Entry())
        if refereed:
            _, code = invitations.issue_code(MatchVenue, match.pk, host, "referee")
            lobby.join(self.referee, code, Entry())
        lobby.start(match.pk, host)
        if not refereed:  # Its timers are short only to be quick, and the leaderboards need rows.
            Match.objects.filter(pk=match.pk).update(rated=True)
        self.match_ids.append(match.pk)
        return DemoMatch(match.pk, players, self.referee)
