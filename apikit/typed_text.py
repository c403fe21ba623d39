"""Text as people type it: comparing names, and reading codes. Free of Django.

`core/codes.js` in the web table reads codes by the same rules.
"""

import itertools
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from urllib.parse import unquote

from confusable_homoglyphs.utils import load

from apikit.problems import Problem, Reason

WRONG_KEYBOARD = Reason(
    404, "not_found", "A code has only Latin letters and digits. Switch the keyboard to English."
)
NO_CODE = Reason(404, "not_found", "This holds no code. Give the code, or a link to join.")

# Besides the category Cf: fillers, the blank Braille cell and variation selectors.
_DRAWS_NOTHING = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
_BIDI_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT_OVERRIDE = re.compile("\u202e([^\u202c]*)")

# Arabic keyboards give other code points for yeh, kaf, heh and alef. The tatweel, vowel signs,
# madda and hamza are optional in writing.
_PERSIAN_LETTERS = str.maketrans(
    "\u064a\u0649\u0643\u0629\u06d5\u06be\u06c1\u0671",
    "\u06cc\u06cc\u06a9\u0647\u0647\u0647\u0647\u0627",
    "\u0640\u0670" + "".join(map(chr, range(0x064B, 0x0660))),
)
# Unicode's table equates some of these that no reader confuses, such as peh and theh.
_PERSIAN_ALPHABET = "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"
# One Persian name is written with a space, with a zero-width non-joiner, or as one word.
_SPACE_IN_PERSIAN = re.compile("(?<=[\u0620-\u06d3]) (?=[\u0620-\u06d3])")

# Unicode does not decompose these. The capital of eth is drawn like Đ, and is typed for it.
_PLAIN_LETTERS = str.maketrans("ðłı", "dli")

# Vietnamese tone marks, each with its key in the Telex input method.
_TONE_KEYS = {"\u0301": "S", "\u0300": "F", "\u0309": "R", "\u0303": "X", "\u0323": "J"}
_TONE = f"[{''.join(_TONE_KEYS)}]"
# Hòa and Hoà are two spellings of one name, as are Thủy and Thuỷ.
_TONE_ON_FIRST_VOWEL = re.compile(f"((?<=o){_TONE}(?=[ae])|(?<=u){_TONE}(?=y))(.)")
_TELEX = str.maketrans(
    {"Â": "AA", "Ê": "EE", "Ă": "AW", "Đ": "DD"}
    | {
        unicodedata.normalize("NFC", vowel + tone): vowel + key
        for vowel in "AEUY"
        for tone, key in _TONE_KEYS.items()
    }
)
# A mark's key may come anywhere later in its syllable: ÁN is ASN or ANS.
_AMBIGUOUS_TELEX = re.compile("[AEUY][^0-9A-Z]|[^0-9A-Z][ACMNPTUY]|ĐE")

# Digits that are read as letters. A code has no 0 or 1.
DIGITS_FOR_LETTERS = {"A": "4", "B": "68", "E": "3", "G": "69", "S": "5", "T": "7", "Z": "2"}
# Small capitals, letters in squares, and those of flags.
_STYLED_LETTER = re.compile(r"(?:LATIN|INDICATOR) .*(?:LETTER|CAPITAL) ([A-Z])$")

_CODE_IN_LINK = re.compile(r"/(?:JOIN|CLAIM|TRANSFER)/([^/?#&\s]+)")
_LINK = re.compile("://|/#/")


def visible(text: str) -> str:
    """Without the characters that draw nothing. Spaces stay."""
    drawn = (character for character in text if unicodedata.category(character) != "Cf")
    return _DRAWS_NOTHING.sub("", "".join(drawn))


def plain(text: str) -> str:
    """Visible, in NFKC, and with ASCII digits for those of any script."""
    normal = unicodedata.normalize("NFKC", visible(text))
    return "".join(str(unicodedata.decimal(character, character)) for character in normal)


def fold(name: str) -> str:
    """Equal for all ways of typing one name. Accents count: Hoa is not Hòa."""
    return _spelling(plain(name).casefold())


def look_alike(one: str, other: str) -> bool:
    """Whether a reader could take one name for the other."""
    return any(mine == theirs for mine, theirs in zip(_looks(one), _looks(other), strict=True))


def as_drawn(name: str) -> str:
    """Plain, in the order in which it is seen, and with Latin letters for their look-alikes."""
    return "".join(map(_as_latin, plain(_in_drawn_order(name))))


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFD", text).replace("đ", "d").replace("ø", "o")
    return "".join(one for one in letters if unicodedata.category(one) != "Mn")


def search_key(text: str) -> str:
    """Looser than `fold`, to find and never to tell apart: accents and spaces don't count.

    It maps each character of the NFKD form by itself, which lets a database do the same.
    """
    return "".join(map(_search_letters, unicodedata.normalize("NFKD", text)))


def numbered(name: str, number: int) -> str:
    """`Sara` for 1, and `Sara (2)` for 2."""
    # An open bidi override would move the number, or mirror it.
    return name if number == 1 else f"{_BIDI_CONTROLS.sub('', name)} ({number})"


def free_number(name: str, taken: Sequence[str], wanted: int = 1) -> int:
    """`wanted`, or else the lowest number, with which the name looks like none that is taken."""
    return next(
        number
        for number in itertools.chain([wanted], itertools.count(1))
        if not any(look_alike(numbered(name, number), other) for other in taken)
    )


def name_numbers(names: Iterable[str]) -> list[int]:
    """For `numbered`. No name's number depends on a later name."""
    numbers: list[int] = []
    taken: set[tuple[int, str]] = set()  # A set, as a list may have hundreds of names.
    for name in names:
        looks = (set(enumerate(_looks(numbered(name, number)))) for number in itertools.count(1))
        number, own = next(one for one in enumerate(looks, start=1) if taken.isdisjoint(one[1]))
        numbers.append(number)
        taken |= own
    return numbers


def display_names(names: Sequence[str]) -> list[str]:
    """The names, each numbered if it looks like an earlier one."""
    return list(_display_names(tuple(names)))


def read_code(typed: str, is_code: Callable[[str], bool]) -> str:
    """The capitals and digits of a typed code or a pasted link. A letter is never dropped.

    `is_code` says what a code can look like, to choose among the readings of Telex.
    """
    # A space ends a link in a message, but one that a link has encoded is within its code.
    text = plain(unquote(typed.replace("%20", "") if "://" in typed else typed)).upper()
    if link := _CODE_IN_LINK.search(text):
        text = link[1]
    elif _LINK.search(text):
        raise Problem(NO_CODE)
    code = "".join(one for one in text if one.isalnum() or unicodedata.category(one) == "Mn")
    if not code:
        raise Problem(NO_CODE)
    if code.isascii():
        return code
    readings = {code.translate(_TELEX).replace("Ư", keys) for keys in ("W", "UW")}
    fitting = [reading for reading in readings if is_code(reading)]
    if len(fitting) != 1 or _AMBIGUOUS_TELEX.search(code):
        raise Problem(WRONG_KEYBOARD)
    return fitting[0]


@lru_cache(maxsize=1024)
def _display_names(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(numbered, names, name_numbers(names)))


@lru_cache(maxsize=4096)
def _search_letters(character: str) -> str:
    return unaccented(fold(character)).translate(_PLAIN_LETTERS)


def _spelling(text: str) -> str:
    letters = unicodedata.normalize("NFD", text).translate(_PERSIAN_LETTERS)
    spaced = _SPACE_IN_PERSIAN.sub("", " ".join(letters.split()))
    return unicodedata.normalize("NFC", _TONE_ON_FIRST_VOWEL.sub(r"\2\1", spaced))


@lru_cache(maxsize=4096)
def _looks(name: str) -> tuple[str, str]:
    """With and without its case. One key for both would equate Ian, lan and Lan."""
    drawn = _in_drawn_order(name)
    return _skeleton(_spelling(plain(drawn))), _skeleton(fold(drawn)).casefold()


def _in_drawn_order(name: str) -> str:
    return _RIGHT_TO_LEFT_OVERRIDE.sub(lambda found: found[1][::-1], name)


def _as_latin(character: str) -> str:
    described = unicodedata.name(character, "")
    if character.isascii() or described.startswith("ARABIC") or " WITH " in described:
        return character
    if styled := _STYLED_LETTER.search(described):
        return styled[1].lower()
    # Unicode lists only the capitals of Cyrillic м, т and к as Latin look-alikes.
    looks = (_skeleton(character), _skeleton(character.upper()).lower())
    return next((one for one in looks if one.isascii() and one.isalpha()), character)


def _skeleton(text: str) -> str:
    """As in Unicode's UTS 39: equal for texts that are drawn alike, such as a and Cyrillic а."""
    mapped = unicodedata.normalize("NFD", text).translate(_prototypes())
    return unicodedata.normalize("NFD", mapped)


@cache
def _prototypes() -> dict[int, str]:
    """The library lists each pair both ways, so a prototype is the one with the most partners."""
    partners: dict[str, list[dict[str, str]]] = load("confusables.json")
    table = {}
    for glyph, others in partners.items():
        pair = (glyph, others[0]["c"])
        prototype = max(pair, key=lambda one: (len(partners[one]), len(visible(one)), one))
        character = visible(glyph)  # The library pads right-to-left letters with marks.
        if len(character) == 1 and character not in _PERSIAN_ALPHABET:
            table[ord(character)] = visible(prototype).translate(_PERSIAN_LETTERS)
    return table
