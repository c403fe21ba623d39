"""A match's life outside play: creating, joining, leaving, starting, and the rematch."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import IntegrityError, transaction

from accounts.models import User
from apikit import clock, parsing
from apikit.languages import phrase
from apikit.problems import Invalid, Problem, Reason
from apikit.shapes import Json
from games import codes, formats, invitations, referee, roster, shapes
from games.engine.chance import new_seed
from games.engine.protocol import Cards, Game, Options
from games.engine.records import Judge
from games.models import Ban, Match, Member
from games.roster import Entry
from games.sitting import Sitting
from games.snapshot import Snapshot, read

NOT_OFFERED = phrase("This game can't be played with {cards} cards.")
SERVER_IS_BLIND = phrase("The server can't see physical cards. Choose `table` or `referee`.")
NOTHING_TO_FIX = phrase("The server does not deal physical cards. Leave this option out.")
ONLY_VIRTUAL = phrase("This needs virtual cards. Leave this option out.")
BOTS_NEED_IT = phrase("The bots can't play without this. Remove them first.")
NOT_ONESELF = phrase("This is you. Leave the match instead.")

UNKNOWN_CODE = Reason(
    404, "not_found", "No match or invitation has this code. Check it for typing errors."
)
NEEDS_INVITATION = Reason(
    403, "forbidden", "A table or a referee needs an invitation's code. Ask the host."
)
REMOVED = Reason(403, "removed", "The host has removed you from this match. Join another.")
TOO_FEW_PLAYERS = Reason(
    409, "too_few_players", "This game needs {needed} players. Wait for more to join."
)
ONLY_BOTS = Reason(
    409, "too_few_players", "Bots don't play on their own. Wait for a person to join."
)
NO_JUDGE = Reason(
    409, "no_referee", "This match needs a {role}. Invite one, and start when it has joined."
)
NOT_ENDED = Reason(409, "wrong_phase", "A rematch comes after the end. Finish this match first.")
NOT_IN_MATCH = Reason(
    404, "not_found", "Nobody in this match has that id. Take one from `seats` or `officials`."
)


def create(
    user: User, game: Game, options: Options, cards: Cards, judge: Judge | None, entry: Entry
) -> Snapshot:
    judge = judge or ("server" if cards == "virtual" else "table")
    _check_settings(game, options, cards, judge)
    with _opened(user.pk, game, options, cards, judge) as sitting:
        roster.admit(
            sitting, user, entry.role or ("table" if cards == "physical" else "player"), entry
        )
    return sitting.snapshot


def join(user: User, typed_code: str, entry: Entry) -> Snapshot:
    code = codes.normalize(typed_code)
    if invitation := invitations.find(code):
        return invitations.accept(invitation, user, entry.role)
    match_id = Match.objects.filter(code=code).values_list("id", flat=True).first()
    if match_id is None:
        raise Problem(UNKNOWN_CODE)
    with referee.locked(match_id, user.pk) as sitting:
        member, role = sitting.snapshot.member(user.pk), entry.role or "player"
        if member and entry.role in (None, member.role):
            _rejoin(sitting, user, entry)
        elif member and member.role != "spectator":
            raise Problem(invitations.HAS_A_ROLE, role=member.role)
        elif role in ("table", "referee"):
            raise Problem(NEEDS_INVITATION)
        else:
            _require_welcome(sitting, user)
            roster.admit(sitting, user, role, entry)
    return sitting.snapshot


def leave(match_id: UUID, user: User) -> None:
    """A player keeps the seat of a match in play, where a bot stands in, and everyone keeps an
    ended match in their history.
    """
    with referee.locked(match_id, user.pk) as sitting:
        viewer = sitting.snapshot.viewer(user.pk)
        member, seat = sitting.snapshot.member(user.pk), sitting.snapshot.seat_of(user.pk)
        assert member
        if sitting.match.has_ended:
            return
        if seat is None or sitting.match.status == "lobby":
            roster.dismiss(sitting, member, "left")
        elif seat.left_at is None:
            seat.left_at, seat.bot = sitting.now, sitting.snapshot.takes_bots
            seat.save(update_fields=["left_at", "bot"])
            roster.announce(sitting, "left", seat.name, viewer.role)


def remove(match_id: UUID, host: User, someone: UUID, block: bool) -> Snapshot:
    """`someone` is a seat's id or a user's."""
    with referee.locked(match_id, host.pk) as sitting:
        roster.require_host(sitting.snapshot, host)
        snapshot = sitting.snapshot
        seat = next((seat for seat in snapshot.seats if seat.pk == someone), None)
        member = snapshot.member(seat.user_id if seat and seat.user_id else someone)
        if sitting.match.has_ended:
            raise Problem(invitations.MATCH_ENDED)
        if member and member.user_id == host.pk:
            raise Invalid.field("id", NOT_ONESELF)
        if member:
            if block:
                Ban.objects.get_or_create(match=sitting.match, user_id=member.user_id)
            roster.dismiss(sitting, member, "removed")
        elif seat:
            roster.drop_seat(sitting, seat)
            roster.announce(sitting, "removed", seat.name, "player")
        else:
            raise Problem(NOT_IN_MATCH)
    return snapshot


def change_options(match_id: UUID, host: User, changes: Json) -> Snapshot:
    with referee.locked(match_id, host.pk) as sitting:
        snapshot, match = sitting.snapshot, sitting.match
        roster.require_host(snapshot, host)
        roster.require_lobby(sitting)
        options = parsing.validate(snapshot.game.options, match.options | changes, within="options")
        _check_settings(snapshot.game, options, match.cards, match.judge)
        if snapshot.has_bots and (lacking := lacking_for_bots(snapshot.game, options)):
            raise Invalid.field(f"options.{min(lacking)}", BOTS_NEED_IT)
        set_options(sitting, options)
    return snapshot


def set_options(sitting: Sitting, options: Options) -> None:
    snapshot, match = sitting.snapshot, sitting.match
    snapshot.options, match.options = options, options.model_dump(mode="json")
    match.save(update_fields=["options"])
    roster.settle_rated(snapshot)
    shown = options.without_secrets().model_dump(mode="json")
    sitting.person_acted()
    sitting.tell(shapes.OptionsChanged(options=shown, rated=match.rated))


def lacking_for_bots(game: Game, options: Options) -> Json:
    needs = game.bot.needs if game.bot else {}
    return {name: value for name, value in needs.items() if getattr(options, name) != value}


def start(match_id: UUID, user: User) -> Snapshot:
    with referee.locked(match_id, user.pk) as sitting:
        snapshot, match = sitting.snapshot, sitting.match
        roster.require_host(sitting.snapshot, user)
        roster.require_lobby(sitting)
        if len(snapshot.seats) < snapshot.game.min_players:
            raise Problem(TOO_FEW_PLAYERS, needed=snapshot.game.min_players)
        if all(seat.bot for seat in snapshot.seats):
            raise Problem(ONLY_BOTS)
        present = {"server", *(member.role for member in snapshot.members)}
        for needed in (match.judge, "table" if match.cards == "physical" else "server"):
            if needed not in present:
                raise Problem(NO_JUDGE, role=needed)
        sitting.start()
    return snapshot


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
            _require_welcome(sitting, user)
            seats, game = sitting.snapshot.seats, sitting.snapshot.game
            has_room = sitting.match.status == "lobby" and len(seats) < game.max_players
            roster.admit(sitting, user, "player" if played and has_room else "spectator")
    return sitting.snapshot


def _check_settings(game: Game, options: Options, cards: str, judge: str) -> None:
    if cards not in game.rules:
        raise Invalid.field("cards", NOT_OFFERED, cards=cards)
    if cards == "physical" and judge == "server":
        raise Invalid.field("judge", SERVER_IS_BLIND)
    if cards == "physical" and options.fixes_chance:
        raise Invalid.field(f"options.{min(options.secret_names)}", NOTHING_TO_FIX)
    for name in options.virtual_names:
        if cards == "physical" and getattr(options, name):
            raise Invalid.field(f"options.{name}", ONLY_VIRTUAL)


@contextmanager
def _opened(
    host_id: UUID, game: Game, options: Options, cards: str, judge: str
) -> Iterator[Sitting]:
    """A new lobby. Nobody else can see it before the commit, so it needs no lock."""
    now = clock.now()
    match = Match(
        game=game.name,
        cards=cards,
        judge=judge,
        options=options.model_dump(mode="json"),
        host_id=host_id,
        seed=new_seed(),
        state_format=formats.STATE_FORMAT,
        created_at=now,
        updated_at=now,
        last_acted_at=now,
    )
    sitting = Sitting(Snapshot(match, [], []))
    roster.settle_rated(sitting.snapshot)
    sitting.set_due_at()
    with transaction.atomic():
        _insert_with_free_code(match)
        yield sitting
        sitting.save()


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


def _require_welcome(sitting: Sitting, user: User) -> None:
    if sitting.match.bans.filter(user=user).exists():
        raise Problem(REMOVED)


def _rejoin(sitting: Sitting, user: User, entry: Entry) -> None:
    seat = sitting.snapshot.seat_of(user.pk)
    if seat is None or sitting.match.has_ended:
        return
    if seat.left_at or seat.bot:
        roster.give_back(sitting, seat)
    if sitting.match.status == "lobby":
        seat.age = seat.age if entry.age is None else entry.age
        if entry.entropy not in (None, seat.entropy):
            seat.entropy = entry.entropy or ""
            roster.announce(sitting, "changed", seat.name, "player")
    seat.save()


def _open_rematch(old: Snapshot, asker: User) -> Match:
    """Seat 1 becomes seat 0, so the first move, or the doctor's chair, passes to the left."""
    members = list(Member.objects.filter(match=old.match).select_related("user").order_by("id"))
    host_id = old.match.host_id or asker.pk
    with _opened(
        host_id, old.game, old.options.without_secrets(), old.match.cards, old.match.judge
    ) as sitting:
        roster.require_room(sitting, asker)  # One player who has none must not stop the others.
        for seat in old.seats[1:] + old.seats[:1]:
            if seat.was_of_deleted_user:
                continue
            roster.add_seat(
                sitting, seat.name, user_id=seat.user_id, bot=seat.bot and not seat.user_id
            )
        for member in members:
            roster.enrol(sitting, member.user, member.role)  # type: ignore[arg-type]
        roster.announce(sitting, "joined", asker.name, old.viewer(asker.pk).role, always=True)
    return sitting.match
