"""The routes for exports."""

from collections.abc import Mapping
from typing import TypeVar

from django.http import StreamingHttpResponse

from apikit.operations import Call, Routes
from apikit.problems import Problem, Reason
from games.disputes.reviewers import MAY_EXPORT
from scoring.exports import download, openapi, schema
from scoring.exports.files import FORMATS, ExportFile, Format, installed_formats
from scoring.exports.meanings import MEANINGS
from scoring.exports.selection import Filters, Selection
from scoring.exports.tables import TABLES
from scoring.exports.versions import DOWNLOADS, EXPORT_EDITION, VERSIONS, edition

routes = Routes("exports")

_Found = TypeVar("_Found")

UNKNOWN_TABLE = Reason(404, "not_found", "There is no such table. Ask for one of: {known}.")
UNKNOWN_FORMAT = Reason(404, "not_found", "There is no such format. Ask for one of: {known}.")
FORMAT_NOT_INSTALLED = Reason(
    404,
    "format_not_installed",
    "This server was installed without the extra for {format}. Tell the service's admins, or ask "
    "for one of: {known}.",
)
NO_SUCH_FILE = (UNKNOWN_TABLE, UNKNOWN_FORMAT, FORMAT_NOT_INSTALLED)
ONLY_YOUR_OWN = Reason(
    403,
    "forbidden",
    "You may export only your own matches. Leave `everything` out, or ask an admin for the right.",
)


class ExportQuery(Filters):
    everything: bool = False
    """Every match, not only yours. Needs the export permission."""


@routes.get("exports/", scope="public", example=lambda: schema.example(TABLES["seats"], MEANINGS))
def get_export_schema(call: Call) -> schema.ExportSchema:
    """The tables that can be exported, with their columns, and this server's formats."""
    return schema.describe(TABLES.values(), MEANINGS)


@routes.get(
    "exports/<str:table>.<str:extension>",
    scope="exports:read",
    refusals=(*NO_SUCH_FILE, ONLY_YOUR_OWN, download.TOO_MANY_EXPORTS),
    openapi=openapi.of_matches(),
)
def export_table(
    call: Call, table: str, extension: str, query: ExportQuery
) -> StreamingHttpResponse:
    """Download one table of your matches as a file.

    Your matches are those that you are in, in any role, the oldest first. What is secret in an
    unfinished match is null. `GET exports/` lists the columns. The table `versions` has only
    `match_id` and `updated_at`, by which a copy is kept in step.
    """
    found, format = look_up(DOWNLOADS, table, extension)
    if query.everything and not call.user.has_perm(MAY_EXPORT):
        raise Problem(ONLY_YOUR_OWN)
    selection = Selection(call.user.pk, query.everything, query)
    # First, as an error after `respond` would leave its slot taken.
    of_copy = edition(selection) if found is VERSIONS else None
    response = download.respond(call.request, ExportFile(found, format, selection))
    if of_copy:
        response[EXPORT_EDITION] = of_copy
    return response


def look_up(tables: Mapping[str, _Found], table: str, extension: str) -> tuple[_Found, Format]:
    if table.lower() not in tables:
        raise Problem(UNKNOWN_TABLE, known=", ".join(tables))
    format = FORMATS.get(extension.lower())
    if format is None:
        raise Problem(UNKNOWN_FORMAT, known=", ".join(installed_formats()))
    if not format.is_installed:
        known = ", ".join(installed_formats())
        raise Problem(FORMAT_NOT_INSTALLED, format=format.name, known=known)
    return tables[table.lower()], format
