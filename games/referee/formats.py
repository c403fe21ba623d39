"""Stores a game's state as JSON, and reads back the state of every earlier release.

Adding a field with a default needs no new format. Any other change adds a function to
`UPGRADES`, which turns a document of the format before into the next.
"""

from collections.abc import Callable
from typing import Any

from apikit.parsing import adapter
from apikit.shapes import Json
from games.engine.protocol import Rules

UPGRADES: tuple[Callable[[Rules[Any, Any], Json], Json], ...] = ()
STATE_FORMAT = 1 + len(UPGRADES)


class NewerFormat(Exception):
    """The state was written by a later release."""


def dump_state(rules: Rules[Any, Any], state: Any) -> Json:
    document: Json = adapter(rules.state).dump_python(state, mode="json")
    return document


def load_state(rules: Rules[Any, Any], document: Json, stored_format: int) -> Any:
    if stored_format > STATE_FORMAT:
        raise NewerFormat(
            f"This match has state format {stored_format}, and this release reads up to "
            f"{STATE_FORMAT}. Upgrade bananamoth."
        )
    for upgrade in UPGRADES[stored_format - 1 :]:
        document = upgrade(rules, document)
    return adapter(rules.state).validate_python(document)
