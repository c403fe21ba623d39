"""Finds a name in running text: as whole words, and however it is typed. Free of Django."""

import hashlib
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from apikit.typed_text import fold, unaccented
from games.engine.judging import LONGEST_NOTE

DELETED_TEXT = "[deleted]"
REDACTED_TEXT = "[redacted]"

# Names that are also among the words in which verdicts and disputes are written.
_COMMON = frozenset(
    fold(word)
    for words in (
        "an and are as at be but by can card cards did do for guilty had has have he her him his "
        "if in is it may me moth my no not of on or referee she so table that the they this to "
        "turn was we will yes you",
        "ai anh bài bạn chị có của đã em không là lá mình thắng thua tôi và",
    )
    for word in words.split()
)
_MARKERS = re.compile("|".join(map(re.escape, (DELETED_TEXT, REDACTED_TEXT))))
_NAMESAKES_NUMBER = re.compile(r" ?\(\d+\)")
_SEPARATORS = "\u200b\u200c"  # Persian sets a suffix off with a zero-width non-joiner.
_ENDS_A_NAME = ",;!?\n\u060c\u061b\u061f"
_AFTER_APOSTROPHE = re.compile(r"(?<=\w['\u2019])")
_NEGATION = re.compile(r"['\u2019][tT]\b")
_WITHOUT_SPACES = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL SYLLABLE", "THAI", "LAO", "KHMER")


@dataclass(frozen=True)
class Wanted:
    """Names as salted digests, which can be stored while the names themselves must not be."""

    salt: str
    spelt: Collection[str]
    unmarked: Collection[str]
    longest: int
    """In characters, of any name's key."""

    @classmethod
    def of(cls, names: Iterable[str], salt: str = "") -> "Wanted":
        keys = {key for name in names for key in _keys(name)}
        spelt = sorted(_digest(salt, key) for key in keys)
        unmarked = sorted(_digest(salt, _unmarked(key)) for key in keys)
        return cls(salt, spelt, unmarked, max(map(len, keys), default=0))


@dataclass(frozen=True)
class _Span:
    start: int
    end: int
    key: str


def without(text: str, wanted: Wanted, marker: str, others: Iterable[str] = ()) -> str:
    """`others` are names that stay, also where a wanted one is part of them."""
    found = list(_find(text, wanted, {key for name in others for key in _keys(name)}))
    replaced = _replaced(text, found, marker)
    # A note that outgrew its limit would no longer replay.
    return _replaced(text, found, "…") if len(text) <= LONGEST_NOTE < len(replaced) else replaced


def _replaced(text: str, found: list[tuple[int, int]], marker: str) -> str:
    for start, end in reversed(found):
        text = text[:start] + marker + text[end:]
    return text


def _find(text: str, wanted: Wanted, others: set[str]) -> Iterator[tuple[int, int]]:
    others = others | {_unmarked(key) for key in others if " " in key}
    longest = max([wanted.longest, *map(len, others)])
    # The filler ends a name, and keeps every position.
    text = _MARKERS.sub(lambda marker: "\n".ljust(len(marker[0]), "."), typed := text)
    has_capitals = typed != text or text != text.lower()
    words, done = _words(text), 0
    for first, word in enumerate(words):
        if word.start < done:
            continue
        for span in reversed(list(_spans(text, words, first, longest))):
            is_spelt = _digest(wanted.salt, span.key) in wanted.spelt
            if span.key in others and not is_spelt:
                done = span.end
                break
            is_name = is_spelt or _differs_in_marks_only(text, span, wanted)
            if is_name and not _is_ordinary_word(text, span, has_capitals or not is_spelt):
                yield span.start, (done := _end_of(text, span))
                break


def _end_of(text: str, span: _Span) -> int:
    """With a bracket that the name opened, and the number that would tell of a namesake."""
    end = span.end + ("(" in text[span.start : span.end] and text.startswith(")", span.end))
    number = _NAMESAKES_NUMBER.match(text, end)
    return number.end() if number else end


def _differs_in_marks_only(text: str, span: _Span, wanted: Wanted) -> bool:
    """Thao is Thảo typed without marks, but not in `thể thao`. Ăn is never An."""
    digest, typed = _digest(wanted.salt, _unmarked(span.key)), text[span.start : span.end]
    if digest not in wanted.unmarked:
        return False
    if _has_marks(span.key):  # Đức Thắng, for a user who typed Duc Thang.
        is_title = all(word[0].isupper() for word in typed.split())
        return " " in span.key and is_title and digest in wanted.spelt
    before, after = _folded(text[: span.start][-12:] + "_"), _folded("_" + text[span.end :][:12])
    beside = re.findall(r"(\w+) _$", before) + re.findall(r"^_ (\w+)", after)
    return " " in span.key or typed[0].isupper() or not any(map(_has_marks, beside))


def _is_ordinary_word(text: str, span: _Span, case_tells: bool) -> bool:
    """`case_tells` if the writer would have given a name its capital."""
    if len(span.key) <= 2 and _AFTER_APOSTROPHE.match(text, span.start):
        return True  # The s of it's.
    if _NEGATION.match(text, span.end):
        return True  # The Don of don't.
    is_common = len(span.key) == 1 or span.key in _COMMON
    return is_common and case_tells and text[span.start : span.end].islower()


def _keys(name: str) -> set[str]:
    """As it is, without its symbols, and as one word."""
    words = _words(name)
    letters = [word for word in words if word.key[:1].isalnum()]
    keys = {_key(name, words), _key(name, letters), "".join(word.key for word in letters)}
    return keys - {"", *_ENDS_A_NAME}


def _spans(text: str, words: list[_Span], first: int, longest: int) -> Iterator[_Span]:
    for last in range(first, len(words)):
        if len(key := _key(text, words[first : last + 1])) > longest:
            return
        yield _Span(words[first].start, words[last].end, key)


def _key(text: str, words: list[_Span]) -> str:
    key, end = "", None
    for word in words:
        gap = "" if end is None else text[end : word.start].strip(_SEPARATORS)
        key, end = key + (" " if gap else "") + word.key, word.end
    return _folded(key)


def _words(text: str) -> list[_Span]:
    """Also each symbol, each mark that ends a name, and each sign of a script without spaces."""
    places: list[list[int]] = []
    grows = False
    for at, character in enumerate(text):
        category, touches = unicodedata.category(character), bool(places) and places[-1][1] == at
        if category[0] == "M" or (category == "Cf" and character not in _SEPARATORS):
            if touches:
                places[-1][1] += 1
            continue
        is_letter = category[0] in "LN"
        is_spaced = is_letter and not unicodedata.name(character, "").startswith(_WITHOUT_SPACES)
        if is_spaced and touches and grows:
            places[-1][1] += 1
        elif is_letter or category == "So" or character in _ENDS_A_NAME:
            places.append([at, at + 1])
        grows = is_spaced
    return [_Span(start, end, _folded(text[start:end]) or ",") for start, end in places]


def _folded(text: str) -> str:
    return text.lower().strip() if text.isascii() else fold(text)


def _unmarked(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", unaccented(text))


def _has_marks(key: str) -> bool:
    return _unmarked(key) != key


def _digest(salt: str, key: str) -> str:
    return hashlib.sha256(f"{salt}:{key}".encode()).hexdigest()[:32]
