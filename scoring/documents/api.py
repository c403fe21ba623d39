"""The route for a match's document."""

from uuid import UUID

from django.http import HttpResponseBase

from accounts.models import User
from apikit.endpoints import require_scope
from apikit.operations import Call, Routes
from apikit.responses import json_response
from games.disputes.reviewers import MAY_EXPORT
from games.referee import snapshot
from scoring.documents import example, writing
from scoring.documents.shapes import MatchDocument
from scoring.exports import download

MOST_BYTES_AT_ONCE = 2 * 1024 * 1024

routes = Routes("exports")


@routes.get(
    "matches/<uuid:id>/document/",
    scope="matches:read",
    refusals=[writing.NOT_ENDED, download.TOO_MANY_EXPORTS],
    returns=MatchDocument,
    example=example.document,
)
def get_match_document(call: Call, id: UUID) -> HttpResponseBase:
    """An ended match as one document, with every secret open.

    It holds the seed, the moves, the events and every revision of the result. The command
    `replay_match` confirms it without the server. One of over 2 MiB is sent as it is made, and
    counts as an export.

    For those in the match. With the export permission, and for a key the scope `exports:read`
    too, for anyone.
    """
    seen = snapshot.read(id, call.user.pk)
    reader = _reader(call, seen)
    name, start = f"{seen.match.game}-{id}.json", bytearray()
    chunks = writing.chunks(seen, reader)
    for chunk in chunks:
        start += chunk
        if len(start) > MOST_BYTES_AT_ONCE:
            rest = (piece for part in ([bytes(start)], chunks) for piece in part)
            return download.attachment(call.request, call.user.pk, rest, name, "application/json")
    response = json_response(bytes(start))
    response["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


def _reader(call: Call, seen: snapshot.Snapshot) -> UUID | None:
    """None for an exporter from outside, who sees the names as in an export of everything."""
    user: User = call.user
    if not seen.member(user.pk) and user.has_perm(MAY_EXPORT):
        require_scope(call.token, "exports:read")
        return None
    seen.viewer(user.pk)
    return user.pk
