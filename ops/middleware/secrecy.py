"""Which answers to a GET may hold a secret, and so must not be compressed.

Compression shortens repeats. If one person's text lies beside another's secret, the size of the
answer tells an eavesdropper whether the text is a good guess at it (BREACH).
"""

from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import has_vary_header

from apikit.db.compiled import Compiled
from games.models import Member
from games.models.match import UNARCHIVED

_OF_ONE_MATCH = "api/v1/matches/<uuid:id>/"


def may_hold_a_secret(request: HttpRequest, response: HttpResponseBase) -> bool:
    """It goes by the caller and not by the content, so that a new route or field is covered."""
    if has_vary_header(response, "Cookie"):
        return True
    token = getattr(request, "auth", None)  # Set by a route that has authenticated its caller.
    if token is None or request.resolver_match is None:
        return False
    if request.resolver_match.route.startswith(_OF_ONE_MATCH):
        return bool(_with_secrets_in(request.resolver_match.kwargs["id"], token.user_id))
    # A list may put one match's code or cards beside text from the people of another.
    return bool(_in_an_open_match(token.user_id))


@Compiled
def _with_secrets_in(match_id: UUID, user_id: UUID, /) -> QuerySet[Member]:
    """A table and a spectator are shown only what is public, and so is everyone in a lobby."""
    playing = Member.objects.filter(match=match_id, user=user_id, match__status="playing")
    return playing.exclude(role__in=("table", "spectator"))


@Compiled
def _in_an_open_match(user_id: UUID, /) -> QuerySet[Member]:
    return Member.objects.filter(user=user_id, shelf=UNARCHIVED, match__due_at__isnull=False)[:1]
