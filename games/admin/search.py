"""What the admin's search boxes find: an id, or words however they are typed."""

import re
from collections.abc import Iterable, Sequence
from uuid import UUID

from django.contrib.admin.utils import get_fields_from_path, lookup_spawns_duplicates
from django.db.models import Model, Q
from django.utils.text import smart_split

from accounts.models import User
from apikit.typed_text import plain, search_key

MOST_WORDS = 8
"""Each word costs a reading of every searched column, so a longer text is sought as one phrase."""

_NOTHING = Q(pk__in=[])
_NAMESAKES_NUMBER = re.compile(r"(?<=\S) \(\d+\)")


def matching(model: type[Model], typed: str, texts: Sequence[str], ids: Iterable[str]) -> Q:
    """Rows that have the id in one of `ids`, or else each word in one of `texts`.

    A path in `texts` leads to a text, or to a user for their name and username. With `=` before
    it, the word must be the whole text.
    """
    text = plain(typed).strip()
    try:
        wanted = UUID(text)
    except ValueError:
        return Q(*(_having(model, texts, word) for word in _words(text))) or _NOTHING
    return _any_of(model, (Q((path, wanted)) for path in ids))


def _words(text: str) -> list[str]:
    """Quotes hold a phrase together. The number in `Sara (2)` is no part of the stored name."""
    text = _NAMESAKES_NUMBER.sub("", text)
    words = [word.strip("\"'“”«»,") for word in smart_split(text)]
    return [word for word in (words if len(words) <= MOST_WORDS else [text]) if search_key(word)]


def _having(model: type[Model], paths: Sequence[str], word: str) -> Q:
    users = User.objects.filter(Q(name__contains_typed=word) | Q(username__contains_typed=word))
    beside: list[Q] = []
    apart: list[Q] = []
    for path in paths:
        field = path.removeprefix("=")
        if get_fields_from_path(model, field)[-1].related_model is User:
            apart.append(Q((f"{field}__in", users)))
        else:
            lookup = "contains_typed" if field == path else "iexact"
            tests = apart if lookup_spawns_duplicates(model._meta, field) else beside
            tests.append(Q((f"{field}__{lookup}", word)))
    in_one_reading = Q(_NOTHING, *beside, _connector=Q.OR)
    return _any_of(model, [in_one_reading, *apart]) if apart else in_one_reading


def _any_of(model: type[Model], tests: Iterable[Q]) -> Q:
    """A union: under an OR, PostgreSQL would reread a large subquery's result for each row."""
    ids = [model._default_manager.filter(test).order_by().values("pk") for test in tests]
    return Q(pk__in=ids[0].union(*ids[1:], all=True)) if ids else _NOTHING
