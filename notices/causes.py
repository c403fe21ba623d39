"""Sends the notices about matches and disputes. It reads only what everyone in a match can see."""

from collections.abc import Collection
from datetime import timedelta
from functools import cache, partial
from typing import Any
from uuid import UUID

from django.dispatch import receiver

from games import shapes as told
from games import signals
from games.engine.judging import AccusationRaised, VerdictGiven
from games.lobby import home
from games.models import Accusation, Event, Match, Member, Move
from games.presentation import place_of
from games.referee import presence
from games.referee.sitting import Sitting
from notices import shapes
from notices.models import Notice
from notices.sending import send, send_to_match

# Only for a player who has been away so long is it looked up whether they were told before.
AWAY = timedelta(seconds=10)
REMIND_AFTER = timedelta(minutes=10)
NOTICES_LOOKED_BACK = 50

_ENDINGS = {
    told.MatchFinished.event_type: "finished",
    told.MatchAbandoned.event_type: "abandoned",
    told.MatchVoided.event_type: "void",
}
_NOTED = {
    *_ENDINGS,
    *(one.event_type for one in (told.MatchStarted, told.ResultRevised, AccusationRaised)),
}


@receiver(signals.lobby_opened)
def _tell_of_lobby(sitting: Sitting, opener_id: UUID | None, carries: bool, **_: Any) -> None:
    """The opener knows of it, but their other devices and their webhooks don't."""
    if not carries:
        return
    match = sitting.match

    @cache
    def previous() -> UUID | None:
        """Read at the commit, as the opener sets it after the lobby is made."""
        if match.tournament_id:
            return None
        return Match.objects.filter(rematch=match.pk).values_list("pk", flat=True).first()

    def notice(role: Any) -> shapes.MatchOpened:
        return shapes.MatchOpened(
            match_id=match.pk,
            game=match.game,
            role=role,
            party_id=match.party_id,
            tournament=place_of(match),
            previous_match_id=previous(),
        )

    for member in sitting.snapshot.members:
        oversees = match.tournament_id and not sitting.snapshot.seat_of(member.user_id)
        is_read = bool(oversees) or member.user_id == opener_id
        send([member.user_id], partial(notice, member.role), is_read=is_read)


@receiver(signals.match_saved)
def _tell_of_save(sitting: Sitting, events: list[Event], moves: list[Move], **_: Any) -> None:
    """It runs with every move, and makes no query unless there is something to tell."""
    for event in events:
        if event.type == AccusationRaised.event_type:
            _ask_for_verdict(sitting, event, events, moves)
        elif event.type in _NOTED:
            _tell_everyone(sitting, event)
    if sitting.earlier_positions and sitting.match.status == "playing":
        _tell_whose_turn(sitting, moves[-1].seat_number if moves else None)


def _tell_everyone(sitting: Sitting, event: Event) -> None:
    match = sitting.match
    about: dict[str, Any] = {"match_id": match.pk, "game": match.game}
    if event.type == told.MatchStarted.event_type:
        _tell_of_status(sitting, shapes.OwnMatchStarted(**about))
    status: Any = _ENDINGS.get(event.type)
    if status:
        _tell_of_status(sitting, shapes.MatchEnded(**about, status=status))
    loses_result = status == "void" and match.results.filter(void=False).exists()
    if loses_result or event.type == told.ResultRevised.event_type:
        result, reason = event.public.get("result"), event.public["reason"]
        send_to_match(match.pk, shapes.OwnResultRevised(**about, result=result, reason=reason))


def _tell_of_status(sitting: Sitting, notice: shapes.NoticeData) -> None:
    """A tournament's organiser and referee are in all its matches, and would be flooded."""
    match = sitting.match
    if match.tournament_id is None:
        return send_to_match(match.pk, notice)
    for user_id in match.members.values_list("user", flat=True):
        send([user_id], notice, is_read=sitting.snapshot.seat_of(user_id) is None)


def _ask_for_verdict(
    sitting: Sitting, raised: Event, events: list[Event], moves: list[Move]
) -> None:
    match, accusation = sitting.match, raised.public
    decided = (event.public["id"] for event in events if event.type == VerdictGiven.event_type)
    if accusation["id"] not in decided and not match.has_ended:
        notice = shapes.VerdictWanted(
            match_id=match.pk,
            game=match.game,
            accusation_id=accusation["id"],
            deadline=accusation["deadline"],
        )
        judges = home.first_judges(sitting.snapshot)
        # A lone table that reports an accusation knows of it.
        send(judges, notice, is_read=len(judges) == 1 and moves[-1].role == match.judge)
        send({*home.judges(sitting.snapshot)} - {*judges}, notice, is_read=True)


def _tell_whose_turn(sitting: Sitting, mover: int | None) -> None:
    snapshot, before = sitting.snapshot, sitting.earlier_positions[0]
    assert snapshot.position
    rules, state = snapshot.rules, snapshot.position.state
    seats, turn = rules.to_move(state), rules.turn(state)
    if before and (rules.to_move(before.state), rules.turn(before.state)) == (seats, turn):
        return
    absent = [
        member.user_id
        for seat in map(snapshot.seats.__getitem__, seats)
        if seat.user_id and seat.number != mover and not (seat.bot or seat.left_at)
        if (member := snapshot.member(seat.user_id)) and not member.is_connected(sitting.now)
        if not _has_ignored_a_turn(sitting, member)
    ]
    if absent:
        match = sitting.match
        notice = shapes.YourTurn(
            match_id=match.pk, game=match.game, turn=turn, deadline=match.deadline
        )
        send(absent, notice)


def _has_ignored_a_turn(sitting: Sitting, member: Member) -> bool:
    """Whether they were lately told of one in this match, and have not shown up since."""
    if not member.is_away(AWAY, sitting.now):
        return False
    seen_by = (member.seen_at or member.joined_at) + presence.PRECISION
    since = max(seen_by, member.connected_until or seen_by, sitting.now - REMIND_AFTER)
    latest = Notice.objects.filter(user_id=member.user_id).order_by("-seq")[:NOTICES_LOOKED_BACK]
    return any(
        one.type == shapes.YourTurn.notice_type
        and one.at > since
        and one.data["match_id"] == str(member.match_id)
        for one in latest
    )


@receiver(signals.dispute_opened)
@receiver(signals.dispute_answered)
def _tell_of_filing(signal: object, audience: list[UUID], author_id: UUID, **sent: Any) -> None:
    shape = shapes.DisputeOpened if signal is signals.dispute_opened else shapes.DisputeAnswered
    notice = shape(**_about_dispute(**sent))
    send([author_id], notice, is_read=True)
    send({*audience, *_judge_of(sent["accusation_id"])} - {author_id}, notice)


@receiver(signals.dispute_decided)
def _tell_of_ruling(audience: Collection[UUID], status: Any, **sent: Any) -> None:
    """In a match in play, the ruling would tell a judging table whether the accused had stolen."""
    about = _about_dispute(**sent)
    send(audience, shapes.DisputeDecided(**about, status=status))
    send(_judge_of(sent["accusation_id"]) - {*audience}, shapes.DisputeDecided(**about))


@receiver(signals.dispute_decided)
def _tell_bystanders(sitting: Sitting, audience: Collection[UUID], remedy: str, **_: Any) -> None:
    """For their open screens. A remedy has a notice of its own."""
    match = sitting.match
    if match.has_ended and remedy == "none":
        others = match.members.exclude(user__in=audience).values_list("user", flat=True)
        send(others, shapes.RulingPublished(match_id=match.pk, game=match.game), is_read=True)


def _about_dispute(
    sitting: Sitting, dispute_id: UUID, accusation_id: UUID, **_: Any
) -> dict[str, Any]:
    return {
        "match_id": sitting.match.pk,
        "game": sitting.match.game,
        "dispute_id": dispute_id,
        "accusation_id": accusation_id,
    }


def _judge_of(accusation_id: UUID) -> set[UUID]:
    """Empty if the server gave the verdict."""
    judged = Accusation.objects.filter(pk=accusation_id).exclude(judge=None)
    return set(judged.values_list("judge", flat=True))
