"""What Banana's players may send, and why it may be refused."""

from typing import Literal

from apikit.problems import Reason
from apikit.shapes import Time, omitted
from games.engine import judging
from games.engine.protocol import Action, Count, LegalAction, SeatNumber
from games.rules.banana.board import BoardChange
from games.rules.banana.cues import CueId
from games.rules.banana.options import Number

NOT_THE_DOCTOR = Reason(409, "not_the_doctor", "Only the doctor does this. Wait for the doctor.")
BAD_TARGET = Reason(409, "bad_target", "Choose the seat of a patient other than yourself.")
NOT_PLACED = Reason(409, "not_placed", "That card lies before nobody. Choose one from `placed`.")
NOBODY_LISTENS = Reason(
    409,
    "no_referee",
    "The server can't hear talking. Play with `judge` set to `referee` or `table`.",
)
ALREADY_ACCUSED = judging.ALREADY_ACCUSED
GESTURES_OFF = Reason(
    409, "gestures_off", "This match is mimed for real. Cues need the option `gestures`."
)
NOT_A_PATIENT = Reason(409, "not_a_patient", "Only patients mime. Watch one of them instead.")
TOO_SOON = Reason(409, "too_early", "You may send one cue a second. Send the next from {time}.")
TOO_MANY_MOVES = Reason(
    409, "too_many_moves", "You have made {limit} moves in this round. Wait for the next one."
)


class BananaAction(Action):
    round: Count | None = omitted()
    """Refuse this as `stale` unless that round is being played."""


class FlipAction(BananaAction):
    """Banana: turn the hourglass and start the round. For the doctor."""

    type: Literal["flip"] = "flip"


class PlaceAction(BananaAction):
    """Banana: put your card with this number before a patient, or move it there."""

    type: Literal["place"] = "place"
    target: SeatNumber
    number: Number


class WithdrawAction(BananaAction):
    """Banana: take your card with this number back."""

    type: Literal["withdraw"] = "withdraw"
    number: Number


class NextRoundAction(BananaAction):
    """Banana: change the board and draw new symptoms. For the doctor."""

    type: Literal["next_round"] = "next_round"
    board: BoardChange = "replace"


class AccuseTalkingAction(BananaAction):
    """Banana: say that a patient has talked. Only where a referee or a table judges."""

    type: Literal["accuse_talking"] = "accuse_talking"
    target: SeatNumber


class GestureAction(BananaAction):
    """Banana: mime a cue, truly or falsely. For patients, with the option `gestures`."""

    type: Literal["gesture"] = "gesture"
    cue: CueId


class WatchAction(BananaAction):
    """Banana: see this patient's cues from now on. For the doctor.

    With `watched` patients chosen, it replaces the oldest choice. It causes no event, so take
    `state.watching` and `state.watching_all` from the answer.
    """

    type: Literal["watch"] = "watch"
    target: SeatNumber


class LegalFlip(LegalAction):
    type: Literal["flip"] = "flip"


class LegalPlace(LegalAction):
    type: Literal["place"] = "place"
    targets: list[int]
    numbers: list[int]


class LegalWithdraw(LegalAction):
    type: Literal["withdraw"] = "withdraw"
    numbers: list[int]


class LegalNextRound(LegalAction):
    type: Literal["next_round"] = "next_round"
    boards: list[BoardChange]


class LegalAccuseTalking(LegalAction):
    type: Literal["accuse_talking"] = "accuse_talking"
    targets: list[int]


class LegalGesture(LegalAction):
    type: Literal["gesture"] = "gesture"
    cues: list[str]
    not_before: Time | None = omitted()
    """Present while you must still wait."""


class LegalWatch(LegalAction):
    type: Literal["watch"] = "watch"
    targets: list[int]
