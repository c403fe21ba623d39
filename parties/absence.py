"""Stops dealing in the players who are plainly gone. They stay members, and watch."""

from django.db.models import Max

from apikit import clock
from games.models import Member
from games.models.match import GONE_FROM_LOBBY
from notices.presence import is_listening
from parties.history import PastMatch
from parties.members import MISSES_TO_SIT_OUT
from parties.models import Party, PartyMember


def count_misses(party: Party, last: PastMatch) -> None:
    """Once for each match that was started, as the next is opened.

    A player missed it who had left it, or for whom a bot was standing in at the end.
    """
    inside = {one.user_id: one for one in last.match.members.all()}
    seats = {seat.user_id: seat for seat in last.seats}
    players = party.members.filter(role="player", sits_out=False)
    for member in players.filter(joined_at__lte=last.match.started_at):
        own, seat, missed = inside.get(member.user_id), seats.get(member.user_id), member.missed
        if own and seat and last.match.cards == "virtual" and _has_vanished(member, own):
            missed = MISSES_TO_SIT_OUT
        elif own is None or (seat and (seat.left_at or seat.bot)):
            missed += 1
        elif seat:
            missed = 0
        if missed != member.missed:
            member.missed, member.sits_out = missed, missed >= MISSES_TO_SIT_OUT
            member.save(update_fields=["missed", "sits_out"])


def _has_vanished(member: PartyMember, in_last: Member) -> bool:
    """Never came to the match, and has long been silent. A patient has no deadline to miss."""
    if in_last.seen_at or in_last.connected_until:
        return False
    own = Member.objects.filter(user=member.user_id, match__in=member.party.matches.values("match"))
    seen_at = own.aggregate(latest=Max("seen_at"))["latest"] or member.seen_at
    is_silent = max(seen_at, member.seen_at) <= clock.now() - GONE_FROM_LOBBY
    return is_silent and not is_listening(member.user_id, within=GONE_FROM_LOBBY)
