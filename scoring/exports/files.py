"""An export as the bytes of a file, for the route, the admin and the command."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from importlib.util import find_spec
from pathlib import Path

from apikit import clock
from apikit.files import written_whole
from scoring.exports import reading
from scoring.exports.columns import Batch, Chunks, Layout, Table
from scoring.exports.selection import Selection
from scoring.exports.text_formats import write_csv, write_ndjson
from scoring.exports.workbook import write_xlsx

# A change is stamped before it commits, and perhaps by a host whose clock is behind.
OVERLAP = timedelta(minutes=5)


@dataclass(frozen=True)
class Format:
    name: str
    media_type: str
    write: Callable[[Layout, Iterator[Batch]], Chunks]
    needs: str | None = None
    """A package that comes with the extra of the format's name."""

    @property
    def is_installed(self) -> bool:
        return self.needs is None or find_spec(self.needs) is not None


def _write_parquet(table: Layout, batches: Iterator[Batch]) -> Chunks:
    from scoring.exports import parquet  # pyarrow is optional, and takes 60 MB once imported.

    yield from parquet.write(table, batches)


FORMATS = {
    format.name: format
    for format in (
        Format("csv", "text/csv; charset=utf-8", write_csv),
        Format("ndjson", "application/x-ndjson", write_ndjson),
        Format(
            "xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", write_xlsx
        ),
        Format("parquet", "application/vnd.apache.parquet", _write_parquet, needs="pyarrow"),
    )
}


def installed_formats() -> list[str]:
    return [name for name, format in FORMATS.items() if format.is_installed]


@dataclass(frozen=True)
class ExportFile:
    table: Table
    format: Format
    selection: Selection
    begun_at: datetime = field(default_factory=clock.now)

    @property
    def name(self) -> str:
        return f"{self.table.name}.{self.format.name}"

    @property
    def next_updated_since(self) -> str:
        """A pull from this time on has every change that this file may lack."""
        return clock.format_time(self.begun_at - OVERLAP)

    def chunks(self) -> Chunks:
        return self.format.write(self.table, reading.read(self.table, self.selection))

    def save(self, path: Path) -> None:
        """Atomic: an existing file stays until the new one is complete."""
        if path.exists() and not path.is_file():  # A pipe or a device must not be replaced.
            with path.open("wb") as file:
                file.writelines(self.chunks())
            return
        with written_whole(path.resolve(), 0o666) as file:
            if path.exists():
                os.fchmod(file.fileno(), path.stat().st_mode)
            file.writelines(self.chunks())
