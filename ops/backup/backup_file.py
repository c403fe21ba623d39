"""The backup file: gzipped JSON, one value a line, the same for every database.

A header comes first. Each table is an object with its columns, and then an array for each row.
The last line is the SHA-256 of all before it. Every later release must go on reading this.
"""

import codecs
import gzip
import hashlib
import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BufferedReader
from typing import IO, Any

from pydantic import AwareDatetime, BaseModel, ValidationError

FORMAT = 1
_MARK = "bananamoth_backup"
_LONGEST_HEADER = 2**20
_FOREIGN_STARTS = {
    b"SQLite format 3": "an SQLite database",
    b"PGDMP": "a file of pg_dump",
    b"PK\x03\x04": "a zip archive",
}

Row = list[Any]
Contents = tuple[str, list[str], Iterator[Row]]
"""A table's name, its columns and its rows."""


class Refused(Exception):
    """Its message names the cause, for the operator."""


class Header(BaseModel):
    release: str
    made_at: AwareDatetime
    state_format: int
    migrations: list[tuple[str, str]]
    secret_key: str


def write(file: IO[bytes], header: Header, tables: Iterable[Contents]) -> int:
    """Returns the number of rows."""
    checksum, count = hashlib.sha256(), 0
    # Not a GzipFile: closed after an error, it would make half a backup look whole to `gzip -t`.
    compressor = zlib.compressobj(wbits=16 + zlib.MAX_WBITS)

    def put(value: object) -> None:
        line = json.dumps(value, separators=(",", ":")).encode()
        checksum.update(line)
        file.write(compressor.compress(line + b"\n"))

    put({_MARK: FORMAT, **header.model_dump(mode="json")})
    for name, columns, rows in tables:
        put({"table": name, "columns": columns})
        for row in rows:
            put(row)
            count += 1
    put({"sha256": checksum.hexdigest()})
    file.write(compressor.flush())
    file.flush()
    return count


class Reader:
    """Reads once, from start to end. Also accepts a backup that is no longer gzipped."""

    def __init__(self, file: BufferedReader) -> None:
        self._file = gzip.GzipFile(fileobj=file) if file.peek(1)[:1] == b"\x1f" else file
        self._checksum = hashlib.sha256()
        self._ahead: Any = None
        self.header = self._read_header()
        self._values = self._read_values()

    def tables(self) -> Iterator[Contents]:
        """Raises at the end if the file is damaged. Read each table's rows before the next."""
        self._ahead = next(self._values, None)
        while self._ahead is not None:
            match self._ahead:
                case {"table": str(name), "columns": list(columns)}:
                    yield name, columns, self._rows()
                case _:
                    raise _damaged("a line is neither a table nor a row of one")

    def check_the_rest(self) -> None:
        for _ in self._values:
            pass

    def _rows(self) -> Iterator[Row]:
        while isinstance(value := next(self._values, None), list):
            yield value
        self._ahead = value

    def _read_header(self) -> Header:
        with _unpacking():
            line = self._file.readline(_LONGEST_HEADER).removeprefix(codecs.BOM_UTF8)
        if not line.startswith(b'{"%s":' % _MARK.encode()):
            known = (name for start, name in _FOREIGN_STARTS.items() if line.startswith(start))
            what = next(known, "something else" if line else "empty")
            raise Refused(f"it is not a backup that bananamoth wrote, but {what}")
        fields = _parse(line)
        self._checksum.update(line.strip())
        if not isinstance(fields[_MARK], int):
            raise _damaged("its file format is not a number")
        if fields[_MARK] > FORMAT:
            raise from_a_later_release(f"it has the file format {fields[_MARK]}")
        try:
            return Header.model_validate(fields)
        except ValidationError:
            raise _damaged("its header is incomplete") from None

    def _read_values(self) -> Iterator[Any]:
        with _unpacking():
            lines = (line for line in self._file if line.strip())
            for line in lines:
                value = _parse(line)
                if isinstance(value, dict) and "sha256" in value:
                    if value["sha256"] != self._checksum.hexdigest():
                        raise _damaged("its checksum does not fit its content")
                    if next(lines, None):
                        raise _damaged("something follows its last line")
                    return
                if not isinstance(value, dict | list):
                    raise _damaged("a line is neither a table nor a row of one")
                self._checksum.update(line.strip())
                yield value
        raise _cut_off()


def from_a_later_release(cause: str) -> Refused:
    return Refused(f"it is from a later release of bananamoth ({cause}); upgrade first")


def _parse(line: bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise _damaged("a line is not JSON") if line.endswith(b"\n") else _cut_off() from None


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except EOFError:
        raise _cut_off() from None
    except (gzip.BadGzipFile, zlib.error):
        raise _damaged("it does not unpack") from None


def _cut_off() -> Refused:
    return Refused("it is cut off before its end; copy it again, or take another backup")


def _damaged(cause: str) -> Refused:
    return Refused(f"it is damaged or was edited ({cause}); copy it again, or take another backup")
