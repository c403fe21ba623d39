"""Miming over a network: patients send cues, and the doctor sees those of the few being watched."""

from dataclasses import replace
from datetime import datetime, timedelta

from apikit.clock import format_time
from apikit.problems import Problem
from games.engine.disclosure import AFTERWARDS, Secret
from games.engine.protocol import LegalAction, require_phase
from games.rules.banana import actions, events
from games.rules.banana.cues import CUE_IDS
from games.rules.banana.rounds import Context
from games.rules.banana.state import Gesture, State

BETWEEN_GESTURES = timedelta(seconds=1)
# For each patient, so that a busy one can't push the others' out of sight.
GESTURES_KEPT = 8
_WATCHING_PHASES = ("ready", "running")


def gesture(ctx: Context, state: State, seat: int, cue: str) -> State:
    if not ctx.options.gestures:
        raise Problem(actions.GESTURES_OFF)
    require_phase(state.phase, "running")
    if seat == state.doctor:
        raise Problem(actions.NOT_A_PATIENT)
    if not_before := _must_wait_until(state, seat, ctx.now):
        raise Problem(actions.TOO_SOON, time=format_time(not_before))
    watched = seat in state.watching_all
    # Only players: the doctor can see a table's screen, or be a spectator under another name.
    audience = [*state.patients, state.doctor] if watched else state.patients
    ctx.emit(
        events.GestureMade(round=state.round, seat=seat),
        Secret((*audience, AFTERWARDS), {"cue": cue}),
    )
    kept = [*state.gestures, Gesture(seat, cue, ctx.now, watched)]
    own = [one for one in kept if one.seat == seat]
    if len(own) > GESTURES_KEPT:
        kept.remove(own[0])
    return replace(state, gestures=tuple(kept))


def watch(ctx: Context, state: State, seat: int, target: int) -> State:
    """Emits no event: even a step in `seq` would show when the doctor looks elsewhere."""
    if not ctx.options.gestures:
        raise Problem(actions.GESTURES_OFF)
    require_phase(state.phase, *_WATCHING_PHASES)
    if seat != state.doctor:
        raise Problem(actions.NOT_THE_DOCTOR)
    if target not in state.patients:
        raise Problem(actions.BAD_TARGET)
    chosen = [*(other for other in state.watching_all if other != target), target]
    return replace(state, watching=target, watching_too=tuple(chosen[-ctx.options.watched : -1]))


def cue_seen(state: State, made: Gesture, seat: int | None) -> str | None:
    return made.cue if seat is not None and (seat != state.doctor or made.watched) else None


def legal_actions(state: State, seat: int, now: datetime) -> list[LegalAction]:
    if seat == state.doctor and state.phase in _WATCHING_PHASES:
        return [actions.LegalWatch(targets=state.patients)]
    if seat != state.doctor and state.phase == "running":
        not_before = _must_wait_until(state, seat, now)
        return [actions.LegalGesture(cues=list(CUE_IDS), not_before=not_before)]
    return []


def _must_wait_until(state: State, seat: int, now: datetime) -> datetime | None:
    last = next((one for one in reversed(state.gestures) if one.seat == seat), None)
    return last.at + BETWEEN_GESTURES if last and now < last.at + BETWEEN_GESTURES else None
