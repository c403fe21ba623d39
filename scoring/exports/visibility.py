"""When a reader may see a value. The export permission opens no secret of a match in play."""

from collections.abc import Callable

from django.db.models import Exists, OuterRef, Q

from games.catalog import GAMES
from games.disputes import selectors
from games.models.match import OPEN
from scoring.exports.selection import Selection


def has_ended(selection: Selection) -> Q:
    return ~Q(status__in=OPEN)


def match_has_ended(selection: Selection) -> Q:
    return ~Q(match__status__in=OPEN)


def points_are_public(selection: Selection) -> Q:
    public = [game.name for game in GAMES.values() if game.has_public_points]
    return Q(match__game__in=public) | match_has_ended(selection)


def may_know_ruling(dispute: str) -> Callable[[Selection], Q]:
    """In play a ruling tells whether the accused had stolen. `dispute` is the path to its id."""

    def condition(selection: Selection) -> Q:
        if selection.reader is None:
            return match_has_ended(selection)
        as_a_party = selectors.readable_by(selection.reader).filter(pk=OuterRef(dispute))
        return match_has_ended(selection) | Q(Exists(as_a_party))

    return condition


def may_read_dispute(selection: Selection) -> Q:
    """Its texts may speak of anyone's cards, so even a full exporter waits for the end."""
    if selection.reader is None:
        return match_has_ended(selection)
    as_a_party = selectors.readable_by(selection.reader).filter(pk=OuterRef("pk"))
    party = Q(Exists(as_a_party))
    return party | match_has_ended(selection) if selection.everything else party
