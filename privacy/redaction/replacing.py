"""Replaces each kind of text where it was first written, and notes its other copies.

Call each in a transaction. It returns the id to give to `copies.finish` after the commit.
"""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

import parties.locking
import parties.members
import tournaments.locking
import tournaments.news
from accounts import merging, renaming
from accounts.models import Block, User
from accounts.suspension import Refused
from accounts.user_data import entries_about
from games import referee
from games.lobby import referee_codes
from games.models import Match, Member, Seat
from moderation.models import Report
from parties.models import Party
from privacy.models import Departure
from privacy.redaction import copies, places, swapping
from privacy.redaction.places import AnyPlace, Place, Swaps, Writings
from tournaments.models import Entrant, Tournament

CHANGED = "That text has changed, or has been redacted already. Look at the list again."

Venue = Match | Party | Tournament
"""What carries a name from match to match. A match does so to its rematches."""


def venue_of(match: Match) -> Venue:
    tournament = Tournament.objects.filter(pk__in=[match.tournament_id]).first()
    return tournament or Party.objects.filter(pk__in=[match.party_id]).first() or match


def text_of_match(match: Match, old: str, new: str) -> UUID:
    reports = Report.objects.filter(match=match)
    with referee.locked(match.pk) as sitting:
        _require(old, [*places.first_written(match), Writings(reports)])
        swapping.in_match(sitting, {old: new})
    _swap_writings(reports, {old: new})
    return match.pk


def text_of_report(report: Report, old: str, new: str) -> UUID:
    """One decision may have settled several reports of a user, with one reason."""
    reports = Report.objects.filter(reported=report.reported_id)
    own = [Place(reports, column) for column in ("text", "decision_reason")]
    list(reports.select_for_update().order_by("pk"))
    _require(old, own)
    places.swap([*own, places.audit_of(reports)], {old: new})
    return report.pk


def title(venue: Party | Tournament, old: str, new: str) -> UUID:
    with _locked(venue) as locked:
        if locked.name != old:
            raise Refused(CHANGED)
        locked.name = new
        locked.save(update_fields=["name"])
        _announce(locked)
    _swap_writings(Report.objects.filter(match__in=_matches_of(venue)), {old: new})
    copies.note(venue.pk, "title", {old: new})
    return venue.pk


def label(user: User, old: str, new: str) -> UUID:
    owned = (user.tokens.all(), referee_codes.of(user))
    places.swap([Place(rows, "label") for rows in owned], {old: new})
    ids = [pk for rows in owned for pk in rows.values_list("pk", flat=True)]
    copies.note(user.pk, "title", {old: new}, marks=ids)
    return user.pk


def name_without_user(venue: Venue, old: str, new: str) -> UUID:
    if not isinstance(venue, Match):
        with _locked(venue) as locked:
            _rename_listed(locked, old, new)
            _announce(locked)
    match_ids = _matches_of(venue)
    entries = Entrant.objects.filter(tournament=venue.pk).values_list("pk", flat=True)
    marks = [*match_ids, *entries.filter(name=new)]
    copies.note(venue.pk, "name", {old: new}, marks=marks, match_ids=match_ids)
    return venue.pk


def name_of_user(user: User, old: str, new: str) -> UUID:
    """Also where a guest bore it who has been merged into the user."""
    people = _with_guests(user)
    entries = Entrant.objects.filter(user__in=people, name=old)
    for tournament_id in sorted(entries.values_list("tournament", flat=True)):
        with tournaments.locking.locked(tournament_id) as tournament:
            entries.filter(tournament=tournament).update(name=new)
            _announce(tournament)
    for one in User.objects.select_for_update(no_key=True).filter(pk__in=people).order_by("pk"):
        if one.pk == user.pk and one.deleted_at:
            raise Refused("This user has been deleted.")
        if one.name == old:
            one.name = new
            one.save(update_fields=["name"])
            transaction.on_commit(partial(renaming.spread, one, old))
    entries_about(user).filter(object_repr__in=(old, f"{old} (guest)")).update(object_repr=new)
    Block.objects.filter(blocked__in=people, name=old).update(name=new)
    Report.objects.filter(reported__in=people, name=old).update(name=new)
    match_ids = _newest_first(Match.objects.filter(_joined_by(people)))
    # An answer shows a dispute's parties, and a seat before its claim, without a user's id.
    entry_ids = Entrant.objects.filter(user__in=people).values_list("pk", flat=True)
    marks = [*people, *match_ids, *entry_ids]
    copies.note(user.pk, "name", {old: new}, marks=marks, bearers=people, match_ids=match_ids)
    return user.pk


def names_borne_by(user: User) -> list[str]:
    people = _with_guests(user)
    rows = [one.objects.filter(user__in=people) for one in (Seat, Member, Departure, Entrant)]
    others = (User.objects.filter(pk__in=people), Report.objects.filter(reported__in=people))
    lists = (*rows, *others, Block.objects.filter(blocked__in=people))
    return sorted({name for one in lists for name in one.values_list("name", flat=True).distinct()})


def _require(text: str, where: Iterable[AnyPlace]) -> None:
    """Under the lock, as another admin or an erasure may just have changed it."""
    if not any(text in place.texts() for place in where):
        raise Refused(CHANGED)


def _with_guests(user: User) -> list[UUID]:
    return [user.pk, *merging.guests_of(user.pk).values_list("pk", flat=True)]


def _joined_by(people: list[UUID]) -> Q:
    members, seats, gone = (
        rows.objects.filter(user__in=people).values("match") for rows in (Member, Seat, Departure)
    )
    return Q(pk__in=members.union(seats, gone))


def _matches_of(venue: Venue) -> list[UUID]:
    if isinstance(venue, Party):
        return _newest_first(Match.objects.filter(pk__in=venue.matches.values("match")))
    if isinstance(venue, Tournament):
        seats = Seat.objects.filter(pk__in=venue.rounds.values("places__seat")).values("match")
        return _newest_first(Match.objects.filter(pk__in=seats))
    chain = [venue]
    while later := chain[0].rematch:
        chain.insert(0, later)
    while earlier := Match.objects.filter(rematch=chain[-1]).first():
        chain.append(earlier)
    return [match.pk for match in chain]


def _newest_first(matches: QuerySet[Match]) -> list[UUID]:
    """An open match would hand the name on to the next."""
    return list(matches.order_by("-created_at").values_list("pk", flat=True))


def _rename_listed(venue: Party | Tournament, old: str, new: str) -> None:
    if isinstance(venue, Tournament):
        venue.entrants.filter(user=None, name=old).update(name=new)
        return
    for entry in venue.matches.all():
        renamed = [[new if name == old else name, number] for name, number in entry.unseated_names]
        if renamed != entry.unseated_names:
            venue.matches.filter(pk=entry.pk).update(unseated_names=renamed)


def _swap_writings(reports: QuerySet[Report], swaps: Swaps) -> None:
    list(reports.select_for_update(of=("self",)).order_by("pk"))
    Writings(reports).swap(swaps)


def _locked(venue: Party | Tournament) -> AbstractContextManager[Party | Tournament]:
    if isinstance(venue, Party):
        return parties.locking.locked(venue.pk)
    return tournaments.locking.locked(venue.pk)


def _announce(venue: Party | Tournament) -> None:
    if isinstance(venue, Party):
        parties.members.announce(venue, "changed")
    else:
        tournaments.news.announce(venue.pk, "changed")
