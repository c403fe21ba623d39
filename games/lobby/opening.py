"""Opening a lobby: for its creator, as a rematch, or for another app."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction

from accounts.models import User
from apikit import clock
from apikit.problems import Problem, Reason
from games import referee
from games.engine.chance import new_seed
from games.engine.disclosure import Role
from games.engine.protocol import Cards, Game, Options
from games.engine.records import Judge
from games.lobby import codes, roster
from games.lobby.options import check_settings
from games.lobby.roster import Entry
from games.models import Match
from games.referee import formats
from games.referee.sitting import Sitting
from games.referee.snapshot import Snapshot, read

NOT_ENDED = Reason(409, "wrong_phase", "A rematch comes after the end. Finish this match first.")


@dataclass(frozen=True)
class Participant:
    """Someone in a new lobby. Without a `user` it is a seat for a bot, or for a name alone."""

    user: User | None
    role: Role = "player"
    name: str = ""
    """The seat's; by default the user's."""
    bot: bool = False
    age: int | None = None
    entropy: str | None = None

    @property
    def shown_name(self) -> str:
        return self.user.name if self.user and not self.name else self.name


def open_lobby(
    game: Game,
    options: Options,
    participants: Sequence[Participant],
    *,
    host: User | None = None,
    cards: Cards = "virtual",
    judge: Judge | None = None,
    opener: Participant | None = None,
) -> Snapshot:
    """The one way to make a match. Players are seated in the order given.

    `opener` is the participant who asked for it. Only their limit of open matches is checked, so
    that one person at the limit does not keep the others from playing.
    """
    judge = judge or ("server" if cards == "virtual" else "table")
    check_settings(game, options, cards, judge)
    users = [one.user for one in participants if one.user]
    if not participants or len(set(users)) < len(users) or (host and host not in users):
        raise ValueError("A lobby needs participants, each user once, and its host among them.")
    now = clock.now()
    match = Match(
        game=game.name,
        cards=cards,
        judge=judge,
        options=options.model_dump(mode="json"),
        host=host,
        seed=new_seed(),
        state_format=formats.STATE_FORMAT,
        created_at=now,
        updated_at=now,
        last_acted_at=now,
    )
    sitting = Sitting(Snapshot(match, [], []))
    roster.settle_rated(sitting.snapshot)
    sitting.set_due_at()
    with transaction.atomic():  # Nobody else sees the match before the commit, so it needs no lock.
        _insert_with_free_code(match)
        if opener and opener.user:
            roster.require_room(sitting, opener.user)
        for one in participants:
            if one.role == "player":
                seat = {"user": one.user, "bot": one.bot, "age": one.age}
                roster.add_seat(sitting, one.shown_name, entropy=one.entropy or "", **seat)
            if one.user:
                roster.enrol(sitting, one.user, one.role)
        first = opener or participants[0]
        roster.announce(sitting, "joined", first.shown_name, first.role, len(participants) > 1)
        sitting.save()
    return sitting.snapshot


def create(
    user: User, game: Game, options: Options, cards: Cards, judge: Judge | None, entry: Entry
) -> Snapshot:
    role = entry.role or ("table" if cards == "physical" else "player")
    creator = Participant(user, role, age=entry.age, entropy=entry.entropy)
    return open_lobby(game, options, [creator], host=user, cards=cards, judge=judge, opener=creator)


def rematch(match_id: UUID, user: User) -> Snapshot:
    with referee.locked(match_id, user.pk) as sitting:
        played = sitting.snapshot.viewer(user.pk).role == "player"
        if not sitting.match.has_ended:
            raise Problem(NOT_ENDED)
        if sitting.match.rematch_id is None:
            sitting.match.rematch = _open_rematch(sitting.snapshot, user)
            sitting.touch()
    rematch_id = sitting.match.rematch_id
    assert rematch_id
    snapshot = read(rematch_id, user.pk)
    if snapshot.member(user.pk):
        return snapshot
    with referee.locked(rematch_id, user.pk) as sitting:
        if sitting.snapshot.member(user.pk) is None:
            roster.require_not_banned(sitting, user)
            seats, game = sitting.snapshot.seats, sitting.snapshot.game
            has_room = sitting.match.status == "lobby" and len(seats) < game.max_players
            roster.admit(sitting, user, "player" if played and has_room else "spectator")
    return sitting.snapshot


def _open_rematch(old: Snapshot, asker: User) -> Match:
    """Seat 1 becomes seat 0, so the first move, or the doctor's chair, passes to the left."""
    match: Any = old.match
    members = match.members.select_related("user").order_by("id")
    users = {member.user_id: member.user for member in members}
    participants = [
        Participant(users.get(seat.user_id), name=seat.name, bot=seat.bot and not seat.user_id)
        for seat in old.seats[1:] + old.seats[:1]
        if not seat.was_of_deleted_user
    ]
    participants += [Participant(one.user, one.role) for one in members if one.role != "player"]
    return open_lobby(
        old.game,
        old.options.without_secrets(),
        participants,
        host=users.get(match.host_id, asker),
        cards=match.cards,
        judge=match.judge,
        opener=next(one for one in participants if one.user == asker),
    ).match


def _insert_with_free_code(match: Match) -> None:
    while True:
        match.code = codes.new_code(codes.MATCH_CODE_LENGTH)
        try:
            with transaction.atomic():
                match.save(force_insert=True)
        except IntegrityError:
            if not Match.objects.filter(code=match.code).exists():
                raise
        else:
            return
