"""Replaces texts of one match."""

from games.referee.sitting import Sitting
from privacy.redaction import copies, places
from privacy.redaction.places import Swaps


def in_match(sitting: Sitting, swaps: Swaps) -> None:
    """Not in its reports. Call `copies.finish` after the commit."""
    match = sitting.match
    places.swap(places.of_match(match), swaps)
    copies.note(match.pk, "text", swaps, since=match.created_at, match_ids=[match.pk])
    sitting.touch()  # So that whoever exports by `updated_since` gets the match again.
