"""The code that a match or a party keeps for good.

They look alike, and are unique in different tables. So that they never collide, new matches draw
from one half of all codes, and everything else from the other.
"""

from typing import Any

from django.db import IntegrityError, transaction

from games.lobby import codes
from games.models import Match


def insert_with_free_code(row: Any) -> None:
    """`row` is of a model with a unique `code`."""
    is_match = isinstance(row, Match)
    while True:
        row.code = codes.new_code(codes.MATCH_CODE_LENGTH)
        if _is_for_matches(row.code) != is_match:
            continue
        # A match of an earlier release may have any code.
        if not is_match and Match.objects.filter(code=row.code).exists():
            continue
        try:
            with transaction.atomic():
                row.save(force_insert=True)
        except IntegrityError:
            if not type(row)._default_manager.filter(code=row.code).exists():
                raise
        else:
            return


def _is_for_matches(code: str) -> bool:
    return sum(map(codes.ALPHABET.index, code)) % 2 == 0
