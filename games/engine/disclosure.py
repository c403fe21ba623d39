"""Who may see stored data: it has a public part, and secret fields for named audiences."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Final, Literal

from pydantic.alias_generators import to_snake
from pydantic_core import to_jsonable_python

from apikit.shapes import Json, Shape

Role = Literal["player", "spectator", "table", "referee"]
Audience = int | Literal["referee"]

# Everyone in the match, once it has ended.
AFTERWARDS: Final = "afterwards"


@dataclass(frozen=True, slots=True)
class Viewer:
    role: Role
    seat: int | None = None


SPECTATOR = Viewer("spectator")


class EventData(Shape):
    """The public part of an event. Fields that only some may see stay `omitted` here."""

    event_type: ClassVar[str]
    """`card_laid` for the class `CardLaid`, unless it sets or inherits another. It is stored."""

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if not hasattr(cls, "event_type"):
            cls.event_type = to_snake(cls.__name__)


@dataclass(frozen=True, slots=True)
class Secret:
    audiences: tuple[int | str, ...]
    fields: Json


def secret(audience: Audience | None, **fields: Any) -> Secret:
    """Fields for one audience now (or for none), and for all after the match."""
    return Secret((AFTERWARDS,) if audience is None else (audience, AFTERWARDS), fields)


def personal(seat: int, **fields: Any) -> Secret:
    """Fields that mean "yours", such as `hand`, and so are never shown to another viewer."""
    return Secret((seat,), fields)


@dataclass(frozen=True, slots=True)
class Disclosure:
    """An event's data or a turn's summary, in the form in which it is stored."""

    public: Json
    secrets: list[Json]

    @classmethod
    def of(cls, public: Shape, secrets: Iterable[Secret] = ()) -> "Disclosure":
        parts = [{"to": part.audiences, "fields": part.fields} for part in secrets]
        return cls(public.model_dump(mode="json"), to_jsonable_python(parts))


def disclose(public: Json, secrets: Sequence[Json], viewer: Viewer, ended: bool) -> Json:
    audiences: set[int | str] = {viewer.role if viewer.seat is None else viewer.seat}
    if ended:
        audiences.add(AFTERWARDS)
    shown = dict(public)
    for part in secrets:
        if not audiences.isdisjoint(part["to"]):
            shown.update(part["fields"])
    return shown


def opened(public: Json, secrets: Sequence[Json]) -> Json:
    """As anyone may see it after the match."""
    return disclose(public, secrets, SPECTATOR, ended=True)
