"""A match's randomness, derived from its seed. docs/fairness.md specifies the method."""

import hashlib
import hmac
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar
from uuid import UUID

Item = TypeVar("Item")


def new_seed() -> str:
    return secrets.token_hex(32)


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Chance:
    """Each draw is named by a label, so none depends on how many came before it."""

    key: bytes

    @classmethod
    def of(cls, seed: str, entropies: Iterable[str]) -> "Chance":
        return cls(hashlib.sha256("\n".join([seed, *entropies]).encode()).digest())

    def _draw(self, label: str) -> bytes:
        return hmac.digest(self.key, label.encode(), "sha256")

    def roll(self, label: str, sides: int) -> int:
        return int.from_bytes(self._draw(label)) % sides

    def shuffle(self, label: str, items: Sequence[Item]) -> tuple[Item, ...]:
        order = sorted(range(len(items)), key=lambda place: self._draw(f"{label}:{place}"))
        return tuple(items[place] for place in order)

    def identifier(self, label: str) -> UUID:
        """An id that nobody can guess and that a replay finds again."""
        return UUID(bytes=self._draw(f"id:{label}")[:16], version=4)
