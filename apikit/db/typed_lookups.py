"""Lookups that find a text however it is typed: `name__typed_as` and `name__contains_typed`.

Both compare `typed_text.search_key`s. The column's key is worked out as each row is read, so
nothing can outlive a name that is changed or erased, and no index helps: narrow the rows first.
"""

import itertools
import unicodedata
from collections import defaultdict
from functools import cache
from typing import Any, ClassVar

from django.core.exceptions import EmptyResultSet
from django.db.backends.signals import connection_created
from django.db.models import CharField, Lookup, TextField

from apikit.typed_text import search_key


class TypedAs(Lookup):  # type: ignore[type-arg]
    """The whole text. A typed text of only spaces or marks finds nothing."""

    lookup_name = "typed_as"
    templates: ClassVar[dict[str, str]] = {"sqlite": "{} = %s", "postgresql": "{} = %s"}

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        wanted = search_key(self.rhs)
        if not wanted or "\0" in wanted:
            raise EmptyResultSet
        column, parameters = self.process_lhs(compiler, connection)
        is_sqlite = connection.vendor == "sqlite"
        key, more = (f"search_key({column})", ()) if is_sqlite else _postgresql_key(column, wanted)
        return self.templates[connection.vendor].format(key), (*parameters, *more, wanted)


class ContainsTyped(TypedAs):
    lookup_name = "contains_typed"
    templates: ClassVar[dict[str, str]] = {
        "sqlite": "instr({}, %s) > 0",
        "postgresql": "strpos({}, %s) > 0",
    }


def register() -> None:
    for field, lookup in itertools.product((CharField, TextField), (TypedAs, ContainsTyped)):
        field.register_lookup(lookup)
    connection_created.connect(_teach_sqlite)


def _teach_sqlite(connection: Any, **_: Any) -> None:
    if connection.vendor == "sqlite":
        connection.connection.create_function(
            "search_key", 1, lambda text: text and search_key(text), deterministic=True
        )


def _postgresql_key(column: str, wanted: str) -> tuple[str, tuple[str, ...]]:
    """Right for the letters of `wanted`, which is all that a comparison with it needs.

    `lower` depends on the database's locale, and `unaccent` is an extension.
    """
    spellings = _spellings()
    key = f"regexp_replace(normalize({column}, NFKD), %s, '', 'g')"
    parameters = [_ignored()]
    for letters in (one for one in spellings if len(one) > 1 and set(one) & set(wanted)):
        for character in spellings[letters]:  # Such as ß for ss.
            key = f"replace({key}, %s, %s)"
            parameters += [character, letters]
    others = {
        other: letter for letter in sorted(set(wanted)) for other in spellings.get(letter, "")
    }
    return f"translate({key}, %s, %s)", (*parameters, "".join(others), "".join(others.values()))


@cache
def _spellings() -> dict[str, str]:
    """For each key, the other characters of an NFKD text that have it."""
    found: defaultdict[str, str] = defaultdict(str)
    # The other planes hold only ideographs and private characters.
    for character in map(chr, itertools.chain(range(0x20000), range(0xE0000, 0xE1000))):
        if _may_vary(character) and (key := search_key(character)) != character:
            found[key] += character
    return dict(found)


def _may_vary(character: str) -> bool:
    is_ideograph = "\u3400" <= character <= "\u9fff"
    if is_ideograph or unicodedata.category(character) in ("Cn", "Co", "Cs"):
        return False
    return unicodedata.is_normalized("NFKD", character)


@cache
def _ignored() -> str:
    """A regular expression for the characters that have no key."""
    numbered = enumerate(map(ord, _spellings()[""]))
    runs = (list(run) for _, run in itertools.groupby(numbered, lambda one: one[1] - one[0]))
    return "[" + "".join(f"\\U{run[0][1]:08x}-\\U{run[-1][1]:08x}" for run in runs) + "]+"
