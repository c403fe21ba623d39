"""Opening a party's next match: by its host, or as a rematch."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from accounts.models import User
from apikit import clock, parsing
from apikit.languages import phrase
from apikit.problems import Invalid, Problem, Reason
from apikit.shapes import Json
from games import lobby, referee
from games.engine.protocol import Cards, Game, Options
from games.engine.records import Judge
from games.lobby import Participant, roster
from games.lobby.opening import CAME_LATE, NOT_ENDED
from games.lobby.options import lacking_for_bots
from games.models import Ban, Match
from games.referee.snapshot import Snapshot, read
from parties import absence, history, limits, lineup, members, membership, names
from parties.history import PastMatch
from parties.lineup import Named, Player
from parties.locking import locked, require_open
from parties.models import Party, PartyMember

NO_SCORE_TO_KEEP = phrase("With virtual cards the server keeps the score. Leave this out.")
CANNOT_KEEP_SCORE = phrase("Give the `user_id` of a member of the party, other than its referee.")

MATCH_IN_PLAY = Reason(409, "match_in_play", "The party's match is being played. Finish it first.")


@dataclass(frozen=True)
class Proposal:
    """The match that someone asks for."""

    game: Game
    cards: Cards = "virtual"
    judge: Judge | None = None
    options: Json = field(default_factory=dict)
    """Changes to those last used for this game and kind of cards."""
    scorekeeper_id: UUID | None = None
    """Gets a seat out of turn, if a player."""
    last_scorekeepers: Collection[UUID] = ()
    """One of these keeps the score again, if it is their turn to play."""
    declined: Collection[UUID] = ()
    """Members who are left out."""


def open_match(party_id: UUID, host: User, proposal: Proposal) -> Snapshot:
    with locked(party_id) as party:
        member = members.require_host(party, host)
        require_open(party)
        return _open(party, member, proposal)


def rematch(party_id: UUID, match_id: UUID, user: User) -> Snapshot:
    """Opens the next match, unless one is open or has been started since. Gives the latest."""
    with locked(party_id) as party:
        ended = read(match_id, user.pk)
        viewer = ended.viewer(user.pk)
        if not ended.match.has_ended:
            raise Problem(NOT_ENDED)
        require_open(party)
        assert party.match_id
        later = party.matches.filter(pk__gt=party.matches.get(match=match_id).pk)
        is_first = not later.exclude(match__started_at=None, match__due_at=None).exists()
        role: Any = None
        if members.find(party, user.pk) is None:
            if is_first and viewer.role == "spectator":
                raise Problem(CAME_LATE)
            role = "spectator" if viewer.seat is None else "player"
        member = membership.admit(party, user, role)
        if is_first:
            return _open(party, member, _same_again(party, ended, user))
        with referee.locked(party.match_id, user.pk) as sitting:
            if sitting.snapshot.member(user.pk) is None:  # It has ended too.
                roster.admit(sitting, user, "spectator")
        return sitting.snapshot


def _same_again(party: Party, ended: Snapshot, asker: User) -> Proposal:
    match: Any = ended.match
    roles = {"server", *members.active(party).values_list("role", flat=True)}
    declined = match.members.filter(stays=False).exclude(user=asker).exclude(role="spectator")
    return Proposal(
        ended.game,
        match.cards,
        match.judge if match.judge in roles else None,
        last_scorekeepers=ended.table_users,
        declined=set(declined.values_list("user", flat=True)),
    )


def _open(party: Party, opener: PartyMember, proposal: Proposal) -> Snapshot:
    past = history.matches_of(party)
    if past and past[-1].match.status == "playing":
        raise Problem(MATCH_IN_PLAY)
    limits.count_opening(party, opener.user_id)
    if past and past[-1].match.started_at:
        absence.count_misses(party, past[-1])
    members.set_part(party, opener, opener.role, members.chose_to_sit_out(opener))
    people = [one for one in members.active(party) if one.user_id not in proposal.declined]
    host = next((one for one in people if one.is_host), None)
    if host is None:
        members.set_host(party, host := opener)

    plan = _plan(people, past, proposal)
    scorekeeper_id = _scorekeeper(people, host, plan, proposal)
    participants = _participants(people, names.numbers(party), plan.seating, scorekeeper_id)

    def open_lobby() -> Snapshot:
        return lobby.open_lobby(
            proposal.game,
            plan.options,
            participants,
            host=host.user,
            cards=proposal.cards,
            judge=proposal.judge,
            opener=next(one for one in participants if one.user == opener.user),
            party_id=party.pk,
        )

    if party.match_id is None:
        opened = open_lobby()
    else:
        with referee.locked(party.match_id) as last:
            if last.match.status == "lobby":
                last.abandon("replaced")
                last.save()  # It then no longer counts among the opener's open matches.
            opened = open_lobby()
            last.match.rematch = opened.match
            last.touch()
    _record(party, opened.match, plan.unseated)
    members.announce(party, "match", but=[one.user_id for one in people])
    return opened


@dataclass(frozen=True)
class _Plan:
    options: Options
    seating: Sequence[Player]
    unseated: Sequence[Named]


def _plan(people: Sequence[PartyMember], past: Sequence[PastMatch], proposal: Proposal) -> _Plan:
    game = proposal.game
    played = [one.played for one in past if one.match.started_at]
    same_cards = [one for one in past if one.match.cards == proposal.cards]
    before = [*same_cards[-1].players, *same_cards[-1].unseated] if same_cards else []
    userless = [one for one in before if isinstance(one, Named)]

    candidates: list[Player] = [one.user_id for one in people if one.wants_a_seat]
    candidates += [one for one in userless if not one.is_bot]
    queue = lineup.by_turn_to_play(candidates, played)
    queue.sort(key=lambda one: one != proposal.scorekeeper_id)
    chosen, unseated = queue[: game.max_players], queue[game.max_players :]
    players = [one for one in candidates if one in chosen]

    options = _options(same_cards, proposal)
    bots = [one for one in userless if one.is_bot][: game.max_players - len(players)]
    lacking = lacking_for_bots(game, options)
    if bots and game.bot and not lacking.keys() & proposal.options.keys():
        players, options = [*players, *bots], options.model_copy(update=lacking)

    leader_seat = 0
    if option := game.options.leader_option:
        if getattr(options, option) < len(players):
            leader_seat = getattr(options, option)
        elif option not in proposal.options:
            options = options.model_copy(update={option: 0})
    last_seating = past[-1].players if past else ()
    seating = lineup.seating(players, last_seating, game.name, played, leader_seat)
    return _Plan(options, seating, [one for one in unseated if isinstance(one, Named)])


def _options(same_cards: Sequence[PastMatch], proposal: Proposal) -> Options:
    shape = proposal.game.options
    used = [one.match.options for one in same_cards if one.match.game == proposal.game.name]
    last = used[-1] if used else {}
    kept = {name: value for name, value in last.items() if name not in shape.secret_names}
    options: Options = parsing.validate(shape, shape.merged(kept, proposal.options), "options")
    return options


def _scorekeeper(
    people: Sequence[PartyMember], host: PartyMember, plan: _Plan, proposal: Proposal
) -> UUID | None:
    if (chosen := proposal.scorekeeper_id) is not None:
        if proposal.cards != "physical":
            raise Invalid.field("scorekeeper", NO_SCORE_TO_KEEP)
        if not any(one.user_id == chosen and one.role != "referee" for one in people):
            raise Invalid.field("scorekeeper", CANNOT_KEEP_SCORE)
        return chosen
    if proposal.cards != "physical":
        return None
    last = [one for one in people if one.user_id in proposal.last_scorekeepers]
    if last and all(one.role == "table" for one in last):
        return None
    seated = (one.user_id for one in (*last, host, *people) if one.user_id in plan.seating)
    # The players may all be seated by name.
    has_no_table = host.role != "referee" and not any(one.role == "table" for one in people)
    return next(seated, host.user_id if has_no_table else None)


def _participants(
    people: Sequence[PartyMember],
    numbers: Mapping[UUID, int],
    seating: Sequence[Player],
    scorekeeper_id: UUID | None,
) -> list[Participant]:
    def participant(member: PartyMember) -> Participant:
        is_seated, number = member.user_id in seating, numbers[member.user_id]
        if member.user_id == scorekeeper_id:
            return Participant(member.user, "table", seated=is_seated, name_number=number)
        role: Any = "spectator" if member.role == "player" and not is_seated else member.role
        return Participant(member.user, role, name_number=number)

    by_user = {one.user_id: participant(one) for one in people}
    seated = [
        Participant(None, name=one.name, bot=one.is_bot, name_number=one.number)
        if isinstance(one, Named)
        else by_user[one]
        for one in seating
    ]
    return seated + [one for user_id, one in by_user.items() if user_id not in seating]


def _record(party: Party, match: Match, unseated: Sequence[Named]) -> None:
    banned = party.bans.values_list("user", flat=True)
    Ban.objects.bulk_create(Ban(match=match, user_id=user_id) for user_id in banned)
    party.matches.create(match=match, unseated_names=[[one.name, one.number] for one in unseated])
    party.match, party.active_at = match, clock.now()
    party.save(update_fields=["match", "active_at"])
