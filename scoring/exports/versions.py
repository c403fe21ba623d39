"""What a copy of the exports is checked against, for changes that `updated_since` can't tell."""

from uuid import UUID

from django.conf import settings
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Max, Q
from django.utils.crypto import salted_hmac

from accounts.models import Block
from apikit import installation
from games.models import Match, Seat
from games.veil import Veil
from scoring.exports.columns import Column, Table
from scoring.exports.selection import Selection
from scoring.exports.tables import TABLES

EXPORT_EDITION = "Export-Edition"

# Read whole, it shows the matches that are gone, and those that a failover has set back.
VERSIONS = Table(
    "versions",
    model=Match,
    to_match="",
    order=(),
    matches_at_once=5000,
    columns=(Column("match_id", "id", "id"), Column("updated_at", "time")),
)
DOWNLOADS = {**TABLES, VERSIONS.name: VERSIONS}


def edition(selection: Selection) -> str:
    """A digest of all that the rows depend on, apart from their matches."""
    columns = [(table.name, one.name) for table in TABLES.values() for one in table.columns]
    # A backup does not hold these times: a restore applies every migration anew.
    migrated = MigrationRecorder.Migration.objects.aggregate(at=Max("applied"))["at"]
    inputs = [installation.version(), columns, migrated, selection.reader, selection.everything]
    if selection.reader and not selection.everything:
        inputs += [settings.BARRED_NAMES, settings.ALLOWED_NAMES, _hidden_names(selection.reader)]
    return salted_hmac("export edition", repr(inputs), algorithm="sha256").hexdigest()[:32]


def _hidden_names(reader: UUID) -> list[tuple[UUID | None, str]]:
    """By a block or a reset. Neither may move `updated_at`, which would tell the others of it."""
    blocked = Block.objects.filter(blocker=reader).values("blocked")
    seats = Seat.objects.filter(
        Q(user__in=blocked) | Q(user__isnull=False) & ~Q(user__reset_names=[]),
        match__among_strangers=True,
        match__members__user=reader,
    )
    people = sorted(seats.values_list("user", "name").distinct())
    veil = Veil(user for user, _ in people)
    return [(user, name) for user, name in people if veil.name(reader, user, name) != name]
