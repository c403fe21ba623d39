"""What one viewer sees of a match of Moth, and may do in it."""

from datetime import datetime
from typing import Literal

from apikit.shapes import Shape, Time, omitted
from games.engine import judging
from games.engine.disclosure import Viewer
from games.engine.protocol import LegalAction, Setup
from games.rules.moth import actions, play
from games.rules.moth.options import MothOptions
from games.rules.moth.state import Phase, State
from games.rules.moth.turns import sizes


class MothState(Shape):
    """A match of Moth with virtual cards, as you may see it."""

    type: Literal["moth"] = "moth"
    phase: Phase
    deal: int
    turn: int
    active: int
    """The seat whose turn it is."""
    garden: int
    """Its size. Like `hand_sizes`, it leaves out another player's theft until the turn ends."""
    hand_sizes: list[int]
    nectar_sizes: list[int]
    """By seat, in this deal."""
    banked: list[int]
    """By seat, the points of finished deals."""
    laid: int | None
    """The laid card's value, where you can see it."""
    rustle: int | None
    """The loudness of this turn's rustle."""
    catch_until: Time | None
    """After a rustle, the active player can't announce before this."""
    accused: bool
    """Whether the present moment, before the rustle or after it, has been accused."""
    accusation: judging.OpenAccusation | None
    payer: int | None
    hand: list[int] | None = omitted()
    """Yours, if you play."""
    nectar: list[int] | None = omitted()
    """Yours in this deal, if you play."""


def view(setup: Setup[MothOptions], state: State, viewer: Viewer) -> MothState:
    turn, seat = state.turn, viewer.seat
    is_active = seat == turn.seat
    unseen = 0 if is_active else turn.kept_count
    hand_sizes = sizes(state.hands)
    hand_sizes[turn.seat] -= unseen
    sees_evidence = state.phase == "verdict" and viewer.role == setup.judge == "referee"
    return MothState(
        phase=state.phase,
        deal=state.deal,
        turn=turn.number,
        active=turn.seat,
        garden=len(state.garden) + unseen,
        hand_sizes=hand_sizes,
        nectar_sizes=sizes(state.nectar),
        banked=list(state.banked),
        laid=turn.laid if is_active or turn.face_up or turn.caught else None,
        rustle=turn.loudness,
        catch_until=turn.catch_until,
        accused=turn.accused,
        accusation=state.accusation.shown(turn.evidence if sees_evidence else None)
        if state.accusation
        else None,
        payer=state.payer,
        hand=None if seat is None else list(state.hands[seat]),
        nectar=None if seat is None else list(state.nectar[seat]),
    )


def legal_actions(
    setup: Setup[MothOptions], state: State, viewer: Viewer, now: datetime
) -> list[LegalAction]:
    if viewer.seat is None:
        return judging.legal_verdicts(setup, viewer, state.charges)
    turn, hand = state.turn, state.hands[viewer.seat]
    if viewer.seat == state.payer:
        return [actions.LegalPay(cards=list(hand))]
    if viewer.seat != turn.seat:
        may_accuse = state.phase == "cheat" and hand and not turn.accused
        return [actions.LegalAccuse(turn=turn.number)] if may_accuse else []
    if state.phase == "lay":
        return [actions.LegalLay(cards=sorted(set(hand)))]
    if state.phase != "cheat":
        return []
    if turn.catch_until:
        return [actions.LegalAnnounce(not_before=play.must_wait_until(setup.options, state, now))]
    return [
        actions.LegalSteal(max_count=len(state.garden)),
        actions.LegalFeint(),
        actions.LegalAnnounce(),
    ]
