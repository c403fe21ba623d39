"""What the admin's search boxes find: an id, or words however they are typed."""

import re
from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID

from django.contrib.admin.utils import get_fields_from_path, lookup_spawns_duplicates
from django.db.models import Max, Model, Q, QuerySet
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
        last = get_fields_from_path(model, field)[-1]
        is_to_many = lookup_spawns_duplicates(model._meta, field)
        if last.related_model is User:
            apart.append(Q((f"{field}__in", users)))
        elif field != path:
            (apart if is_to_many else beside).append(Q((f"{field}__iexact", word)))
        elif is_to_many:
            apart.append(Q((f"{field}__in", _values_having(last.model, last.name, word))))
        else:
            beside.append(Q((f"{field}__contains_typed", word)))
    in_one_reading = Q(_NOTHING, *beside, _connector=Q.OR)
    return _any_of(model, [in_one_reading, *apart]) if apart else in_one_reading


def _values_having(model: type[Model], column: str, word: str) -> QuerySet[Any, Any]:
    """Names repeat, and a key is slow to make. A test of an aggregate runs once for each value."""
    values: QuerySet[Any, Any] = model._default_manager.order_by().values(column)
    values = values.annotate(once=Max(column))
    return values.filter(once__contains_typed=word).values(column)


def _any_of(model: type[Model], tests: Iterable[Q]) -> Q:
    """A union: under an OR, PostgreSQL would reread a large subquery's result for each row."""
    ids = [model._default_manager.filter(test).order_by().values("pk") for test in tests]
    return Q(pk__in=ids[0].union(*ids[1:], all=True)) if ids else _NOTHING
