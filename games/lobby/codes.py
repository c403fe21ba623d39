"""Codes that people read aloud and type."""

import secrets
import unicodedata

# No 0, 1, I, L or O, which are mistaken for each other.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
MATCH_CODE_LENGTH = 6
INVITATION_CODE_LENGTH = 12


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def normalize(typed: str) -> str:
    """Drops spaces, dashes and invisible marks, and reads either case and any script's digits."""
    return "".join(
        str(unicodedata.decimal(character, character))
        for character in unicodedata.normalize("NFKC", typed).upper()
        if character.isalnum()
    )
