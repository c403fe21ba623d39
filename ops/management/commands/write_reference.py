"""Writes the parts of docs/reference/ that come from the code."""

import inspect
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiYamlRenderer
from drf_spectacular.validation import validate_schema

from apikit.problems import REASONS
from games.engine.disclosure import EventData
from games.shapes.unions import EVENT_DATA
from scoring.exports import reference
from scoring.exports.meanings import MEANINGS
from scoring.exports.schema import describe
from scoring.exports.tables import TABLES
from tournaments import exports as tournament_exports

NOTICE = "<!-- Written by `scripts/manage write_reference`. -->"

EVENTS_PAGE = f"""# Events
{NOTICE}

An event is `{{seq, type, at, deadline, data}}`. `deadline` is the match's after the move that
caused the event. Fields marked `?` are left out unless you may see them; once the match has ended,
everyone sees them. Ignore types and fields that you don't know.
[`examples/follow.py`](../../examples/follow.py) keeps a match current from its events alone.
"""

REFUSALS_PAGE = f"""# Refusal codes
{NOTICE}

Branch on `code`; `detail` is for people and may change. The OpenAPI document says which route can
give which. Treat a code that you don't know by its status.

| status | code | detail |
|---|---|---|
"""


class Command(BaseCommand):
    help = __doc__

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--check", action="store_true", help="fail if a file is stale; write nothing"
        )

    def handle(self, *args: Any, check: bool, **options: Any) -> None:
        # The schema comes first: making it imports every route, and with them every refusal.
        pages = {"openapi.yaml": _schema(), "events.md": _events(), "refusals.md": _refusals()}
        pages["export-columns.md"] = _export_columns()
        for name, text in pages.items():
            path = settings.BASE_DIR / "docs" / "reference" / name
            if not check:
                path.write_text(text, encoding="utf-8")
            elif not path.exists() or path.read_text(encoding="utf-8") != text:
                raise CommandError(
                    f"docs/reference/{name} is stale. Run scripts/manage write_reference."
                )


def _schema() -> str:
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    if GENERATOR_STATS:
        raise CommandError("The schema has warnings. Run scripts/manage spectacular to see them.")
    validate_schema(schema)  # type: ignore[no-untyped-call]
    rendered: bytes = OpenApiYamlRenderer().render(schema)  # type: ignore[no-untyped-call]
    return rendered.decode()


def _events() -> str:
    return EVENTS_PAGE + "".join(_event(data) for data in EVENT_DATA)


def _event(data: type[EventData]) -> str:
    lines = ["", f"## `{data.event_type}`", inspect.getdoc(data) or "", ""]
    for name, field in data.model_fields.items():
        meaning = f": {_one_line(field.description)}" if field.description else ""
        lines.append(f"- `{name}{'?' if field.exclude_if else ''}`{meaning}")
    return "\n".join(lines).rstrip() + "\n"


def _refusals() -> str:
    details: dict[tuple[int, str], set[str]] = {}
    for reason in REASONS:
        details.setdefault((reason.status, reason.code), set()).add(reason.detail)
    return REFUSALS_PAGE + "".join(
        f"| {status} | `{code}` | {'<br>'.join(sorted(texts))} |\n"
        for (status, code), texts in sorted(details.items())
    )


def _export_columns() -> str:
    of_tournaments = describe(tournament_exports.SHEETS.values(), tournament_exports.MEANINGS)
    return reference.page(NOTICE, describe(TABLES.values(), MEANINGS), of_tournaments)


def _one_line(text: str) -> str:
    return " ".join(text.split())
