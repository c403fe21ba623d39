"""What the admin's search boxes find: an id, or words however they are typed."""

import re
from collections.abc import Iterable, Sequence
from uuid import UUID

from django.contrib.admin.utils import get_fields_from_path, lookup_spawns_duplicates
from django.db.models import Exists, Model, OuterRef, Q
from django.utils.text import smart_split

from accounts.models import User
from apikit.typed_text import plain, search_key

MOST_WORDS = 8
"""Each word costs a reading of every searched column, so a longer text is sought as one phrase."""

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
        each = [_either(_has(model, path, word) for path in texts) for word in _words(text)]
        return Q(*each) if each else _either(())
    return _either(_once(model, path, Q((path, wanted))) for path in ids)


def _words(text: str) -> list[str]:
    """Quotes hold a phrase together. The number in `Sara (2)` is no part of the stored name."""
    text = _NAMESAKES_NUMBER.sub("", text)
    words = [word.strip("\"'“”«»,") for word in smart_split(text)]
    return [word for word in (words if len(words) <= MOST_WORDS else [text]) if search_key(word)]


def _has(model: type[Model], path: str, word: str) -> Q:
    if path.startswith("="):
        return _once(model, path[1:], Q((f"{path[1:]}__iexact", word)))
    if get_fields_from_path(model, path)[-1].related_model is User:
        users = User.objects.filter(Q(name__contains_typed=word) | Q(username__contains_typed=word))
        return _once(model, path, Q((f"{path}__in", users)))
    test = Q((f"{path}__contains_typed", word))
    if lookup_spawns_duplicates(model._meta, path):
        # No index helps here, so read only the rows that the filters and other words have left.
        return Q(Exists(model._default_manager.filter(test, pk=OuterRef("pk"))))
    return test


def _once(model: type[Model], path: str, test: Q) -> Q:
    """A join to many rows would repeat a row, and ask one seat to have all the words."""
    if lookup_spawns_duplicates(model._meta, path):
        return Q(pk__in=model._default_manager.filter(test).values("pk"))
    return test


def _either(tests: Iterable[Q]) -> Q:
    return Q(Q(pk__in=[]), *tests, _connector=Q.OR)
