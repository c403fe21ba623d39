"""Example answers for the OpenAPI document, made by playing the real rules."""

from datetime import UTC, datetime, timedelta
from functools import cache
from uuid import NAMESPACE_URL, UUID, uuid5

from apikit.shapes import Json
from games import presentation, shapes
from games.engine.disclosure import Viewer
from games.engine.driver import Step
from games.engine.records import TurnRecord
from games.models import Event, Match, Member, Seat, Turn
from games.referee.snapshot import Snapshot
from games.rules.moth.actions import AnnounceAction
from games.rules.moth.options import MothOptions

TIME = datetime(2026, 1, 31, 18, 0, 5, 250_000, tzinfo=UTC)
_ADA = Viewer("player", 0)


def example_id(name: str) -> UUID:
    return UUID(bytes=uuid5(NAMESPACE_URL, name).bytes, version=4)


def _snapshot() -> Snapshot:
    row = Match(
        id=example_id("match"),
        code="KQ7M2X",
        game="moth",
        cards="virtual",
        judge="server",
        options=MothOptions().model_dump(),
        rated=True,
        host_id=example_id("Ada"),
        seed="example",
        seq=2,
        created_at=TIME,
        updated_at=TIME,
    )
    names = ("Ada", "Bao")
    seats = [
        Seat(id=example_id(f"seat {name}"), number=number, name=name, user_id=example_id(name))
        for number, name in enumerate(names)
    ]
    return Snapshot(
        row,
        seats,
        [Member(user_id=example_id(name), role="player", seen_at=TIME) for name in names],
    )


@cache
def _first_turn() -> tuple[Step, Step, Step]:
    driver = _snapshot().driver
    dealt = driver.start(TIME)
    laid = driver.time_out(dealt.position, TIME)
    return (
        dealt,
        laid,
        driver.act(laid.position, _ADA, AnnounceAction(), TIME + timedelta(seconds=4)),
    )


def lobby() -> presentation.Match:
    return presentation.match_view(_snapshot(), example_id("Ada"), presentation.Ending(), TIME)


def match() -> presentation.Match:
    snapshot = _snapshot()
    snapshot.position = position = _first_turn()[0].position
    row = snapshot.match
    row.status, row.seq, row.started_at = "playing", 5, TIME
    row.deadline = snapshot.driver.deadline(position)
    return presentation.match_view(snapshot, example_id("Ada"), presentation.Ending(), TIME)


def events() -> list[Json]:
    snapshot, dealt = _snapshot(), _first_turn()[0]
    deadline = snapshot.driver.deadline(dealt.position)
    rows = [
        Event(
            seq=seq,
            type=told.type,
            at=TIME,
            deadline=deadline,
            public=told.data.public,
            secrets=told.data.secrets,
        )
        for seq, told in enumerate(dealt.events, start=4)
    ]
    return [presentation.show_event(snapshot.match, row, _ADA) for row in rows]


def turn() -> Json:
    summary = next(
        record.summary for record in _first_turn()[2].records if isinstance(record, TurnRecord)
    )
    return presentation.show_record(
        _snapshot().match, Turn(public=summary.public, secrets=summary.secrets), _ADA
    )


def accusation() -> shapes.Accusation:
    return shapes.Accusation(
        id=example_id("accusation"),
        turn=3,
        accuser=1,
        accused=0,
        verdict="caught",
        judged_by="server",
        note="",
        raised_at=TIME,
        decided_at=TIME,
    )
