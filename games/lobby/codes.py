"""Codes that people read aloud and type."""

import secrets
from typing import Annotated

from pydantic import Field

from apikit import typed_text
from games.lobby.rude_words import is_rude

# No 0, 1, I, L or O, which are mistaken for each other.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
MATCH_CODE_LENGTH = 6
INVITATION_CODE_LENGTH = 12
CLAIM_CODE_LENGTH = 16
_LENGTHS = (MATCH_CODE_LENGTH, INVITATION_CODE_LENGTH, CLAIM_CODE_LENGTH)

# Room for a pasted link with its tracking parameters.
TypedCode = Annotated[str, Field(min_length=1, max_length=2000)]


def new_code(length: int) -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(length))
        if not is_rude(code):
            return code


def normalize(typed: str) -> str:
    """The code in what was typed or pasted. Raises a `Problem` that says why if there is none."""
    return typed_text.read_code(typed, _is_well_formed)


def _is_well_formed(code: str) -> bool:
    return len(code) in _LENGTHS and set(code) <= set(ALPHABET)
