"""The route for a match's document."""

from uuid import UUID

from django.http import HttpResponse

from apikit.operations import Call, Routes
from apikit.responses import json_response
from games.referee import snapshot
from scoring.documents import example, writing
from scoring.documents.shapes import MatchDocument

routes = Routes("exports")


@routes.get(
    "matches/<uuid:id>/document/",
    scope="matches:read",
    refusals=[writing.NOT_ENDED],
    returns=MatchDocument,
    example=example.document,
)
def get_match_document(call: Call, id: UUID) -> HttpResponse:
    """An ended match as one document, with every secret open.

    It holds the seed, the moves, the events and every revision of the result. The command
    `replay_match` confirms it without the server.
    """
    seen = snapshot.read(id, call.user.pk)
    seen.viewer(call.user.pk)
    response = json_response(writing.as_text(writing.document_of(seen)).encode())
    response["Content-Disposition"] = f'attachment; filename="{seen.match.game}-{id}.json"'
    return response
