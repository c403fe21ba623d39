"""The routes for a tournament's exports."""

from uuid import UUID

from django.http import StreamingHttpResponse

from apikit.operations import Call, Routes
from games.disputes.reviewers import MAY_EXPORT
from scoring.exports import download, openapi, schema
from scoring.exports.api import NO_SUCH_FILE, look_up
from tournaments import locking
from tournaments.exports import MEANINGS, SHEETS
from tournaments.models import Tournament

routes = Routes("tournaments")


@routes.get(
    "tournaments/exports/",
    scope="public",
    example=lambda: schema.example(SHEETS["standings"], MEANINGS),
)
def get_tournament_export_schema(call: Call) -> schema.ExportSchema:
    """The tables that a tournament exports, with their columns, and this server's formats."""
    return schema.describe(SHEETS.values(), MEANINGS)


@routes.get(
    "tournaments/<uuid:id>/exports/<str:table>.<str:extension>",
    scope="exports:read",
    refusals=(*NO_SUCH_FILE, download.TOO_MANY_EXPORTS),
    openapi=openapi.of_files(
        SHEETS,
        csv='rank,entrant_id,name,points,…\r\n1,"0b9d…","Ada",250.0,…\r\n',
        ndjson='{"rank":1,"entrant_id":"0b9d…","name":"Ada","points":250.0,…}\n',
    ),
)
def export_tournament(call: Call, id: UUID, table: str, extension: str) -> StreamingHttpResponse:
    """Download a tournament's standings, or its results seat by seat, as a file.

    For anyone in the tournament, and anyone with the export permission.
    `GET tournaments/exports/` lists the columns.
    """
    found = Tournament.objects.filter(pk=id).first() if call.user.has_perm(MAY_EXPORT) else None
    tournament = found or locking.seen_by(id, call.user)
    sheet, format = look_up(SHEETS, table, extension)
    chunks, name = format.write(sheet, sheet.batches(tournament)), f"{sheet.name}.{format.name}"
    return download.attachment(call.request, call.user.pk, chunks, name, format.media_type)
