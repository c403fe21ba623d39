"""What the clients and the rig write down, one JSON line each. Times are seconds since 1970."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import TypeAdapter
from pydantic_core import to_json

Json = dict[str, Any]
Kind = Literal[
    "guest",
    "create",
    "invite",
    "join",
    "seat",
    "bots",
    "webhook",
    "start",
    "move",
    "read",
    "stream",
]
# A player's seat, or another role.
Who = int | Literal["spectator", "referee", "table"]


@dataclass(slots=True)
class Request:
    """One request with all its tries, which share a key."""

    kind: Kind
    match: str | None
    who: Who
    body: Json | None
    sent_at: float
    answered_at: float = 0
    status: int | None = None
    """None if the drill ended before an answer came."""
    answer: Json = field(default_factory=dict)
    """The few fields that the checker reads."""
    setbacks: list[str] = field(default_factory=list)
    """For each try that failed: `unreachable`, `cut`, or a status that asks for another try."""
    replayed: bool = False
    """The answer was a stored one, though this client had not had it before."""
    illegal: bool = False
    """The rules can never allow it."""
    repeat: Literal["same", "different"] | None = None
    """How the answer compared, if the request was sent once more on purpose."""

    @property
    def is_acknowledged(self) -> bool:
        return self.status is not None and self.status < 300

    @property
    def is_refused_move(self) -> bool:
        """The host may resume only a paused match, so one who comes second gets a 403."""
        is_hosts_resume = self.body == {"type": "resume"} and self.who != "referee"
        refusals = (403, 409) if is_hosts_resume else (409,)
        return self.kind == "move" and self.status in refusals


@dataclass(slots=True)
class Heard:
    """One event from a stream."""

    match: str
    who: Who
    at: float
    id: int
    event: Json


@dataclass(slots=True)
class Posted:
    """One attempt to deliver a webhook."""

    path: str
    at: float
    headers: dict[str, str]
    body: str
    is_accepted: bool


@dataclass(slots=True)
class Fault:
    kind: str
    at: float
    moves_in_flight: int
    down_until: float | None = None
    """If it stopped the worker or the database: when both were there again."""
    messages_dropped: int = 0
    links_back_at: float | None = None
    """If it struck links: from when a new one would work."""


@dataclass(slots=True)
class Mishap:
    """Something that the rig saw go wrong, such as a process that ended unasked."""

    name: str
    detail: str


Line = TypeVar("Line", Request, Heard, Fault, Mishap, Posted)

_FILES = {
    Request: "requests.jsonl",
    Heard: "events.jsonl",
    Fault: "faults.jsonl",
    Mishap: "mishaps.jsonl",
    Posted: "webhooks.jsonl",
}


class Journal:
    def __init__(self, directory: Path, closing: ExitStack) -> None:
        self._files = {
            shape: closing.enter_context((directory / name).open("wb"))
            for shape, name in _FILES.items()
        }

    def write(self, line: Line) -> None:
        self._files[type(line)].write(to_json(line) + b"\n")


@contextmanager
def journal_in(directory: Path) -> Iterator[Journal]:
    with ExitStack() as closing:
        yield Journal(directory, closing)


@dataclass
class Logs:
    requests: list[Request]
    heard: list[Heard]
    faults: list[Fault]
    mishaps: list[Mishap]
    posted: list[Posted]

    @classmethod
    def read(cls, directory: Path) -> "Logs":
        def lines(shape: type[Line]) -> list[Line]:
            with (directory / _FILES[shape]).open("rb") as file:
                return list(map(TypeAdapter(shape).validate_json, file))

        return cls(lines(Request), lines(Heard), lines(Fault), lines(Mishap), lines(Posted))
