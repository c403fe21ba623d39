"""Lists what people have typed for a match, a party, a tournament, a report or a user."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from django.db.models import Model
from django.utils.crypto import salted_hmac

from accounts.models import DELETED_NAME, MergedGuest, User
from games.disputes import selectors
from games.lobby import referee_codes
from games.models import Match
from games.shapes import RosterChanged
from moderation.models import Report
from parties.models import Party
from privacy.redaction import places, replacing
from privacy.redaction.mentions import DELETED_TEXT, REDACTED_TEXT
from tournaments.models import Tournament

Subject = Match | Party | Tournament | Report | User


@dataclass(frozen=True)
class Typed:
    what: str
    """For the audit trail, so it names nobody."""
    text: str
    replace: Callable[[str, str], UUID]
    """Takes the old text and the new. Returns the subject whose `copies` are left to finish."""
    is_name: bool = False
    is_title: bool = False
    """It has the length of a name."""
    bearer: User | None = None
    """The user whose name it is."""
    is_secret: bool = False
    """It may tell of cards in play."""
    aside: str = ""

    @property
    def key(self) -> str:
        """Keyed, so that a secret text can't be guessed from it."""
        identity = f"{self.what}:{self.bearer and self.bearer.pk}:{self.text}"
        return salted_hmac(__name__, identity).hexdigest()


def of(subject: Subject) -> list[Typed]:
    found: dict[object, Typed] = {}
    for one in _LISTS[type(subject)](subject):
        if one.text not in ("", DELETED_TEXT, REDACTED_TEXT, DELETED_NAME):
            found.setdefault((one.text, one.is_name, one.bearer), one)
    return list(found.values())


def _of_match(match: Match) -> Iterator[Typed]:
    yield from _names(match, _people_of(match))
    text = partial(Typed, replace=partial(replacing.text_of_match, match))
    private = partial(text, is_secret=not match.has_ended)
    for note in places.notes(match).texts():
        yield private("A note on a verdict", note)
    for dispute in selectors.with_parties().filter(match=match).order_by("opened_at"):
        said = partial(private, aside=_EVIDENCE if dispute.status == "open" else "")
        about = f"the dispute of accusation {dispute.accusation.number}"
        yield said(f"The reason for {about}", dispute.reason)
        yield said(f"The answer to {about}", dispute.statement)
        yield said(f"The judge's answer to {about}", dispute.referee_statement)
        yield said(f"The reason of the ruling on {about}", dispute.decision_reason)
    for reason in places.result_reasons(match).texts():
        yield text("The reason for voiding the match", reason)


def _people_of(match: Match) -> Iterator[tuple[str, object, str]]:
    """Each name's role and user. An earlier name is in the events alone."""
    seats = {str(seat.pk): seat for seat in match.seats.order_by("number")}
    people = (seat for seat in seats.values() if not seat.is_added_bot)
    yield from (("A player's name", one.user_id, one.name) for one in people)
    for member in match.members.exclude(role="spectator").order_by("pk"):
        yield f"A {member.role}'s name", member.user_id, member.name
    changes = match.events.filter(type=RosterChanged.event_type).order_by("seq")
    for roster in changes.values_list("public", flat=True):
        for one in (*roster["seats"], *roster["officials"]):
            seat = seats.get(one.get("id"))
            if one["user_id"] or not one.get("bot"):
                yield "An earlier name", seat.user_id if seat else one["user_id"], one["name"]
        if roster["role"] == "spectator":
            for member in match.members.filter(name=roster["name"]):
                yield "A spectator's name", member.user_id, member.name


def _of_party(party: Party) -> Iterator[Typed]:
    yield _title("The party's name", party)
    for one in party.names.select_related("user").order_by("pk"):
        yield _name_of(one.user, "A member's name", one.user.name)
    for entry in party.matches.select_related("match").order_by("pk"):
        seated = entry.match.seats.filter(user=None, bot=False).values_list("name", flat=True)
        for name in (*seated, *(name for name, _ in entry.unseated_names)):
            yield _name_without_user(party, "A player's name", name)


def _of_tournament(tournament: Tournament) -> Iterator[Typed]:
    yield _title("The tournament's name", tournament)
    entrants = tournament.entrants.order_by("number").values_list("user", "name")
    yield from _names(tournament, (("An entrant's name", *one) for one in entrants))


def _of_report(report: Report) -> Iterator[Typed]:
    match, user = report.match, report.reported
    is_in_play = bool(match and not match.has_ended)
    text = partial(Typed, replace=partial(replacing.text_of_report, report), is_secret=is_in_play)
    yield text("The reporter's text", report.text)
    yield text("The reason of the decision", report.decision_reason)
    yield _name_of(user, "The reported name", report.name)
    yield _name_of(user, "The reported name in the match", report.name_in_match)
    if match is None:
        return
    venue = replacing.venue_of(match)
    for what, writing in report.writings:
        if not isinstance(venue, Match) and writing == venue.name:
            yield _title(what, venue)
        else:
            yield text(what, writing, replace=partial(replacing.text_of_match, match))


def _of_user(user: User) -> Iterator[Typed]:
    yield _name_of(user, "The user's name", user.name)
    for name in replacing.names_borne_by(user):
        yield _name_of(user, "An earlier name", name)
    label = partial(Typed, replace=partial(replacing.label, user), is_title=True)
    for token in user.tokens.order_by("created_at"):
        yield label("A key's label", token.label)
    for code in referee_codes.of(user):
        yield label("A referee code's label", code.label)


def _names(where: Match | Tournament, people: Iterable[tuple[str, object, str]]) -> Iterator[Typed]:
    distinct = list(dict.fromkeys(people))
    user_ids = {str(user_id) for _, user_id, _ in distinct if user_id}
    users = {str(user.pk): user for user in User.objects.filter(pk__in=user_ids)}
    for merger in MergedGuest.objects.filter(guest__in=user_ids).select_related("account"):
        users[str(merger.guest_id)] = merger.account
    venue = replacing.venue_of(where) if isinstance(where, Match) else where
    for what, user_id, name in distinct:
        user = users.get(str(user_id))
        yield _name_of(user, what, name) if user else _name_without_user(venue, what, name)


def _title(what: str, venue: Party | Tournament) -> Typed:
    return Typed(what, venue.name, partial(replacing.title, venue), is_title=True)


def _name_of(user: User, what: str, name: str) -> Typed:
    replace = partial(replacing.name_of_user, user)
    return Typed(what, name, replace, is_name=True, bearer=user, aside=_OF_A_USER)


def _name_without_user(venue: replacing.Venue, what: str, name: str) -> Typed:
    return Typed(what, name, partial(replacing.name_without_user, venue), is_name=True)


_EVIDENCE = "This dispute is open, and will be decided without what you take out."
_OF_A_USER = "A user's: it is replaced wherever they bear it."
_LISTS: dict[type[Model], Callable[..., Iterator[Typed]]] = {
    Match: _of_match,
    Party: _of_party,
    Tournament: _of_tournament,
    Report: _of_report,
    User: _of_user,
}
