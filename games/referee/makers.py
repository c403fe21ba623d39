"""Who made a move: a person, a stand-in, an added bot, a timer or a table.

A turn's rows are written at its end. Until then its makers wait in `Match.makers`, which is saved
with each move anyway.
"""

from uuid import UUID

from games.engine.disclosure import Viewer
from games.engine.records import PLACED_CARD, EmittedEvent, GuessRecord, Maker, TurnRecord
from games.referee.snapshot import Snapshot

_OF_A_TURN = ("laid_by", "reached_by", "announced_by", "flipped_by")


def of_move(snapshot: Snapshot, actor: Viewer | None, user_id: UUID | None) -> Maker:
    if snapshot.match.cards == "physical":
        return "table"
    if actor is None:
        return "timer"
    # A player's own move takes the seat back from a stand-in only after it is saved.
    return "person" if user_id or actor.seat is None else holder(snapshot, actor.seat)


def holder(snapshot: Snapshot, number: int) -> Maker:
    seat = snapshot.seats[number]
    if snapshot.match.cards == "physical":
        return "table"
    return "person" if not seat.bot else "bot" if seat.is_added_bot else "stand_in"


def note(snapshot: Snapshot, events: list[EmittedEvent], maker: Maker) -> None:
    match, keys = snapshot.match, snapshot.rules.maker_keys
    for event in events:
        if key := keys.get(event.type):
            match.makers = {**(match.makers or {}), key.format_map(event.data.public): maker}


def of_guess(snapshot: Snapshot, card: GuessRecord) -> Maker | None:
    if snapshot.match.cards == "physical":
        return "table"
    key = PLACED_CARD.format(seat=card.guesser, target=card.target)
    return (snapshot.match.makers or {}).get(key)


def of_turn(snapshot: Snapshot, record: TurnRecord) -> dict[str, str | None]:
    """By column of `Turn`."""
    if snapshot.match.cards == "physical":
        return {"played_by": "table"}
    columns = {name: (snapshot.match.makers or {}).get(name) for name in _OF_A_TURN}
    cards = (of_guess(snapshot, card) for card in record.guesses if card.guesser == record.seat)
    distinct = {*columns.values(), *cards} - {None}
    return columns | {"played_by": "mixed" if len(distinct) > 1 else next(iter(distinct), None)}
