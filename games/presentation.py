"""Builds what one viewer is shown. Every view of a match and of its events is built here."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import F, QuerySet
from django.utils.functional import cached_property
from pydantic_core import to_json

from apikit import clock
from apikit.db.compiled import Compiled
from apikit.languages import Language
from apikit.shapes import Id, Json, Shape, Time
from apikit.typed_text import display_names
from games import amendments, models, shapes, veil
from games.catalog import GAMES
from games.engine import rejudging
from games.engine.chance import seed_hash
from games.engine.disclosure import Role, Viewer, disclose
from games.engine.protocol import Cards
from games.engine.records import Judge
from games.referee import pausing
from games.referee.snapshot import Snapshot
from games.shapes.unions import AnyLegalAction, AnyOptions, AnyState, GameName, LobbyState


class You(Shape):
    role: Role
    seat: int | None
    """A player's. With physical cards a `table` has one too if its user plays."""
    is_host: bool


class Presence(Shape):
    """Who is following the match live. It changes without an event."""

    seats: list[int]
    referee: bool
    tables: int
    spectators: int


class Match(Shape):
    """A match as you may see it: enough to draw the whole screen."""

    id: Id
    code: str
    """Admits players to the lobby, and spectators at any time."""
    game: GameName
    cards: Cards
    judge: Judge
    status: models.Status
    rated: bool
    """In a lobby, what a start now would give. It changes without an event when a player has been
    gone for ten minutes, or is back."""
    ranked: bool
    """It is rated and the queue made it, so it counts on the ranked ladder too."""
    among_strangers: bool
    """The queue made it, or it is a rematch of such a match. Its seats bear public names."""
    unrated_because: list[shapes.Unrated]
    """Empty if it is rated. `short_timers` also stands for an unfair `watched`."""
    has_bots: bool
    """A bot plays a seat. Bots added in the lobby unrate a match; a stand-in does not."""
    options: AnyOptions
    seq: int
    """The number of the last event that this reflects."""
    now: Time
    """The server's clock. Count down from this, not from the device's."""
    deadline: Time | None
    """When the running timer ends."""
    paused_at: Time | None
    waiting: bool
    """It is paused for its last person. Any player's action resumes it."""
    to_be_voided: bool
    """It is in play, and a ruling will make it void when it ends."""
    seats: list[shapes.Seat]
    officials: list[shapes.Official]
    connected: Presence
    you: You
    state: AnyState
    legal_actions: list[AnyLegalAction]
    """Exactly what you may send to `actions/`."""
    result: shapes.Result | None
    """The one that counts."""
    revisions: list[shapes.Revision]
    """Each change of the result since it was played, with its reason, the oldest first."""
    rulings: list[shapes.Ruling]
    """The decided disputes, in the order of the decisions. Empty until the match has ended."""
    seed_hash: str
    """The SHA-256 of `seed`, fixed when the match was created."""
    seed: str | None
    """Null until the end."""
    rematch_id: Id | None
    """In a party, its next match, of whatever game."""
    party_id: Id | None
    tournament: shapes.TournamentPlace | None
    created_at: Time
    started_at: Time | None
    ended_at: Time | None


class Ending(NamedTuple):
    """What a view shows of an ended match that its snapshot does not hold."""

    result: shapes.Result | None = None
    revisions: Sequence[shapes.Revision] = ()
    rulings: Sequence[shapes.Ruling] = ()


def endings(
    matches: Sequence[models.Match], written: Mapping[UUID, shapes.Result] | None = None
) -> dict[UUID, Ending]:
    """For each match; one in play costs no query. `written` are results known already."""
    results = dict(written or {})
    results |= current_results([match for match in matches if match.pk not in results])
    revisions, rulings = amendments.revisions_of(matches, results), amendments.rulings_of(matches)
    return {
        one.pk: Ending(results.get(one.pk), revisions.get(one.pk, ()), rulings.get(one.pk, ()))
        for one in matches
    }


def show_matches(
    snapshots: Sequence[Snapshot], user_id: UUID, language: Language = "en"
) -> list[Match]:
    ended, now = endings([snapshot.match for snapshot in snapshots]), clock.now()
    return [
        match_view(snapshot, user_id, ended[snapshot.match.pk], now, language)
        for snapshot in snapshots
    ]


def show_match(snapshot: Snapshot, user_id: UUID, language: Language = "en") -> Match:
    return show_matches([snapshot], user_id, language)[0]


def match_view(
    snapshot: Snapshot,
    user_id: UUID,
    ending: Ending,
    now: datetime,
    language: Language = "en",
) -> Match:
    return Views(snapshot, ending, now).shape(user_id, language)


class Views:
    """A match at one moment, for any of its viewers. What all of them see is built once."""

    def __init__(self, snapshot: Snapshot, ending: Ending, now: datetime) -> None:
        match = snapshot.match
        self.snapshot, self.now = snapshot, max(now, match.updated_at)
        unrated = snapshot.unrated_because(self.now)
        # A viewer's own fields stand between these two.
        self._head: Json = {
            "id": match.id,
            "code": match.code,
            "game": match.game,
            "cards": match.cards,
            "judge": match.judge,
            "status": match.status,
            "rated": not unrated if match.status == "lobby" else match.rated,
            "ranked": match.ranked,
            "among_strangers": match.among_strangers,
            "unrated_because": unrated,
            "has_bots": snapshot.has_bots,
            "options": snapshot.options if match.has_ended else snapshot.options.without_secrets(),
            "seq": match.seq,
            "now": clock.format_time(self.now),
            "deadline": _time(match.deadline),
            "paused_at": _time(match.paused_at),
            "waiting": match.waiting,
            "to_be_voided": match.to_be_voided,
            "seats": snapshot.seat_fields(self.now),
            "officials": [dict(official) for official in snapshot.shown_officials()],
            "connected": _presence(snapshot, self.now),
        }
        self._tail: Json = {
            "result": ending.result,
            "revisions": list(ending.revisions),
            "rulings": list(ending.rulings),
            "seed_hash": seed_hash(match.seed),
            "seed": match.seed if match.has_ended else None,
            "rematch_id": match.rematch_id,
            "party_id": match.party_id,
            "tournament": place_of(match),
            "created_at": _time(match.created_at),
            "started_at": _time(match.started_at),
            "ended_at": _time(match.ended_at),
        }
        self._encoded: dict[tuple[Viewer, bool, Language, UUID | None], bytes] = {}

    def shape(self, user_id: UUID, language: Language) -> Match:
        own = self._own(user_id, self.snapshot.viewer(user_id), language)
        return Match.model_validate(self._head_for(user_id) | own | self._tail)

    def json(self, user_id: UUID, language: Language) -> bytes:
        """The JSON of `shape`, without its cost for each viewer."""
        viewer, own_head = self.snapshot.viewer(user_id), self._head_for(user_id)
        veiled_for = None if own_head is self._head else user_id
        key = viewer, user_id == self.snapshot.match.host_id, language, veiled_for
        if (whole := self._encoded.get(key)) is None:
            head, tail = self._public_json
            head = to_json(own_head)[:-1] if veiled_for else head
            own = to_json(self._own(user_id, viewer, language))
            whole = self._encoded[key] = b",".join((head, own[1:-1], tail))
        return whole

    def _head_for(self, user_id: UUID) -> Json:
        is_veiled = self.snapshot.match.among_strangers
        return self._veil.roster(user_id, self._head) if is_veiled else self._head

    @cached_property
    def _veil(self) -> veil.Veil:
        return veil.Veil(one["user_id"] for one in (*self._head["seats"], *self._head["officials"]))

    @cached_property
    def _public_json(self) -> tuple[bytes, bytes]:
        return to_json(self._head)[:-1], to_json(self._tail)[1:]

    def _own(self, user_id: UUID, viewer: Viewer, language: Language) -> Json:
        snapshot, match, position = self.snapshot, self.snapshot.match, self.snapshot.position
        state: AnyState = snapshot.driver.view(position, viewer) if position else LobbyState()
        if language != "en":
            state = state.model_validate(snapshot.game.localize(state.model_dump(), language))
        legal = pausing.legal_actions(snapshot, user_id, viewer, self.now)
        return {
            "you": {"role": viewer.role, "seat": viewer.seat, "is_host": match.host_id == user_id},
            "state": state,
            "legal_actions": rejudging.without_disputed(
                legal, lambda: models.Accusation.disputed_in(match)
            ),
        }


def show_event(
    match: models.Match,
    event: models.Event,
    viewer: Viewer,
    language: Language = "en",
    reader: UUID | None = None,
) -> Json:
    """Without a `reader`, the names in a match among strangers are as stored."""
    data = show_record(match, event, viewer, language)
    if reader and veil.applies_to(match, event.type):
        data = veil.roster_change(match, event.seq, data, reader)
    if event.type == shapes.RosterChanged.event_type and "display_name" not in data:
        data = _with_display_names(data)
    return {
        "seq": event.seq,
        "type": event.type,
        "at": clock.format_time(event.at),
        "deadline": _time(event.deadline),
        "data": data,
    }


def _with_display_names(roster: Json) -> Json:
    """For an event that an earlier release wrote, which does not say whose seat it is about."""
    seats = roster["seats"]
    shown = zip(seats, display_names([seat["name"] for seat in seats]), strict=True)
    return roster | {
        "display_name": roster["name"],
        "seats": [seat | {"display_name": name} for seat, name in shown],
    }


def show_record(
    match: models.Match, row: models.Event | models.Turn, viewer: Viewer, language: Language = "en"
) -> Json:
    return GAMES[match.game].localize(
        disclose(row.public, row.secrets, viewer, match.has_ended), language
    )


def place_of(match: models.Match) -> shapes.TournamentPlace | None:
    if match.tournament_id is None:
        return None
    return shapes.TournamentPlace.model_validate(
        {
            "id": match.tournament_id,
            "round": match.tournament_round,
            "table": match.tournament_table,
        }
    )


def show_accusation(accusation: models.Accusation) -> shapes.Accusation:
    """Reads the accusation's two seats: select them with it."""
    return shapes.Accusation.model_validate(
        {
            "id": accusation.id,
            "turn": accusation.turn_number,
            "accuser": accusation.accuser.number,
            "accused": accusation.accused.number,
            "verdict": accusation.verdict,
            "judged_by": accusation.judged_by or None,
            "note": accusation.note,
            "raised_at": accusation.raised_at,
            "decided_at": accusation.decided_at,
        }
    )


def current_results(matches: Sequence[models.Match]) -> dict[UUID, shapes.Result]:
    """The latest revision for each finished match, in one query."""
    finished = [match.pk for match in matches if match.status == "finished"]
    if not finished:
        return {}
    results: dict[UUID, shapes.Result] = {}
    lines: list[Any] = _score_lines(finished)
    for line in sorted(lines, key=lambda line: (-line.revision, line.number)):
        result = results.setdefault(
            UUID(str(line.match_id)), shapes.Result(scores=[], winners=[], revision=line.revision)
        )
        if line.revision == result.revision:
            if line.won:
                result.winners.append(len(result.scores))
            result.scores.append(line.points)
    return results


@Compiled
def _score_lines(match_ids: list[UUID], /) -> QuerySet[models.Score]:
    return models.Score.objects.filter(result__match__in=match_ids).annotate(
        match_id=F("result__match"), revision=F("result__revision"), number=F("seat__number")
    )


def _time(moment: datetime | None) -> str | None:
    return clock.format_time(moment) if moment else None


def _presence(snapshot: Snapshot, now: datetime) -> Json:
    present = [member for member in snapshot.members if member.is_connected(now)]
    roles, users = [member.role for member in present], {member.user_id.int for member in present}
    seats = [seat.number for seat in snapshot.seats if (one := seat.user_id) and one.int in users]
    return {
        "seats": seats,
        "referee": "referee" in roles,
        "tables": roles.count("table"),
        "spectators": roles.count("spectator"),
    }
