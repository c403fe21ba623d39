"""Dealing, and the passage from one turn to the next."""

from dataclasses import replace

from games.engine.disclosure import Disclosure, personal, secret
from games.engine.protocol import MoveContext
from games.engine.records import Outcome, TurnRecord
from games.rules.moth.events import CardsDealt, DealEnded, MothTurn, TurnEnded, TurnStarted
from games.rules.moth.options import DECK, MothOptions
from games.rules.moth.state import Pile, State, Turn

HAND_SIZE = 5

Context = MoveContext[MothOptions]


def start(ctx: Context) -> State:
    return _deal(ctx, deal=1, turn=1, banked=(0,) * ctx.setup.players, accusations_made=0)


def end_turn(ctx: Context, state: State, nectar: Pile) -> State:
    """`nectar` is what the turn brought, already added to `state`."""
    turn = state.turn
    assert turn.laid is not None
    ctx.records.append(_record(ctx, state, turn.laid, nectar))
    ctx.emit(
        TurnEnded(
            turn=turn.number,
            seat=turn.seat,
            hand_sizes=sizes(state.hands),
            nectar_sizes=sizes(state.nectar),
            garden=len(state.garden),
        )
    )
    state = replace(state, played=(*state.played, turn.laid), accusation=None)
    if not state.garden or not all(state.hands):
        return _end_deal(ctx, state)
    following = _open_turn(ctx, turn.number + 1, turn.seat + 1)
    return replace(state, phase="lay", turn=following, deadline=ctx.after(ctx.options.turn_seconds))


def outcome(state: State) -> Outcome | None:
    return outcome_of(state.banked) if state.phase == "over" else None


def outcome_of(scores: tuple[int, ...]) -> Outcome:
    return Outcome(scores, tuple(seat for seat, score in enumerate(scores) if score == max(scores)))


def sizes(piles: tuple[Pile, ...]) -> list[int]:
    return [len(pile) for pile in piles]


def _deal(
    ctx: Context, deal: int, turn: int, banked: tuple[int, ...], accusations_made: int
) -> State:
    setup = ctx.setup
    deck = tuple(setup.options.deck or setup.chance.shuffle(f"deck:{deal}", DECK))
    hands = tuple(
        tuple(sorted(deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]))
        for seat in range(setup.players)
    )
    garden = deck[setup.players * HAND_SIZE :]
    ctx.emit(
        CardsDealt(deal=deal, hand_sizes=sizes(hands), garden=len(garden)),
        *(personal(seat, hand=hand) for seat, hand in enumerate(hands)),
        secret(None, deck=deck),
    )
    return State(
        phase="lay",
        deal=deal,
        turn=_open_turn(ctx, turn, setup.youngest + deal - 1),
        hands=hands,
        garden=garden,
        nectar=((),) * setup.players,
        played=(),
        banked=banked,
        deadline=ctx.after(setup.options.turn_seconds),
        accusations_made=accusations_made,
    )


def _open_turn(ctx: Context, number: int, seat: int) -> Turn:
    turn = Turn(number, seat % ctx.setup.players, ctx.now)
    ctx.emit(TurnStarted(turn=number, seat=turn.seat))
    return turn


def _end_deal(ctx: Context, state: State) -> State:
    scores = [sum(pile) for pile in state.nectar]
    banked = tuple(before + score for before, score in zip(state.banked, scores, strict=True))
    last = state.deal == ctx.options.deals
    ctx.emit(
        DealEnded(
            deal=state.deal,
            last=last,
            nectar_by_seat=[list(pile) for pile in state.nectar],
            scores=scores,
            banked=list(banked),
        )
    )
    turn = state.turn
    if not last:
        return _deal(ctx, state.deal + 1, turn.number + 1, banked, state.accusations_made)
    cleared = Turn(turn.number, turn.seat, turn.started_at)
    return replace(state, phase="over", turn=cleared, banked=banked, deadline=None)


def _record(ctx: Context, state: State, card: int, nectar: Pile) -> TurnRecord:
    turn = state.turn
    summary = MothTurn(
        number=turn.number,
        deal=state.deal,
        seat=turn.seat,
        card=card,
        face_up=turn.face_up,
        loudness=turn.loudness,
        caught=turn.caught,
        nectar_count=len(nectar),
        started_at=turn.started_at,
        ended_at=ctx.now,
    )
    reach = {"reach": turn.reach} if turn.reach else {}
    return TurnRecord(
        number=turn.number,
        seat=turn.seat,
        started_at=turn.started_at,
        summary=Disclosure.of(
            summary, [secret(turn.seat, stolen=turn.stolen, nectar=nectar, **reach)]
        ),
        points=sum(nectar),
        deal=state.deal,
        card=card,
        face_up=turn.face_up,
        reach=turn.reach,
        loudness=turn.loudness,
        stolen_count=len(turn.stolen),
        nectar_count=len(nectar),
        caught=turn.caught,
    )
