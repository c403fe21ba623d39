"""Moth at the dispute desk. It tells counts and sums only, never which cards are in a hand."""

from collections.abc import Sequence

from apikit.shapes import Json
from games.engine.disputes import Case, Desk, Proposal, Sentence

AVERAGE_CARD = 3


def _cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def _explain(name: str, evidence: Json) -> str:
    if count := evidence["stolen_count"]:
        return f"{name} had stolen {_cards(count)} when accused. The accusation was right."
    if evidence["reach"]:
        return f"{name} had only pretended to steal, and took nothing. The accusation was wrong."
    return (
        f"{name} had not reached for the garden when accused. The accusation was wrong, "
        "whatever happened later in the turn."
    )


def _turn_reported(data: Json, names: Sequence[str]) -> str:
    if card := data["report"]["card"]:
        return f"The table reported that {names[data['seat']]} laid a {card}. The turn ended."
    return "The turn ended. The table did not report its card."


_SENTENCES: dict[str, Sentence] = {
    "turn_started": "{seat}'s turn began.",
    "card_laid": lambda data, names: (
        f"{names[data['seat']]} laid a {data.get('card') or 'card face down'}."
    ),
    "rustle": "Everyone heard {seat} reach for the garden, at loudness {loudness} of 4.",
    "cheat_caught": "{seat} lost this turn's nectar.",
    "penalty_due": "{seat} had to choose 2 cards as the penalty.",
    "penalty_paid": lambda data, names: (
        f"{names[data['seat']]} paid a penalty of {_cards(data['count'])}."
    ),
    "announced": lambda data, names: (
        f"{names[data['seat']]} announced, and took {_cards(data['nectar_count'])} as nectar."
    ),
    "turn_ended": "The turn ended.",
    "turn_reported": _turn_reported,
    "turn_corrected": lambda data, names: (
        f"The table corrected this turn: the card was a {data['after']['card']}."
        if data["after"]
        else "The table took back its report of this turn."
    ),
}


def _describe_secret(event_type: str, secret: Json) -> str:
    match event_type, secret:
        case "card_laid", {"card": card}:
            return f"It was a {card}."
        case "rustle", {"stolen": stolen}:
            return f"A theft of {_cards(len(stolen))}." if stolen else "A feint: nothing was taken."
        case "announced", {"nectar": nectar}:
            return f"Worth {sum(nectar)} point(s)."
    return ""


def _propose(case: Case) -> Proposal:
    name, note = case.names[case.accused], ""
    if case.caught_now and case.caught_after:
        return Proposal(f"Another verdict in this turn has left {name} without nectar anyway.")
    if case.is_physical:
        worth, note = _estimated_nectar(case.turn)
    elif case.turn is None:
        return Proposal("The turn was never finished.")
    elif case.turn["caught"]:  # What announcing at that instant would have brought.
        state = case.state_when_accused()
        worth = sum(state.garden[: state.turn.laid])
    else:
        worth = sum(case.turn["nectar"])
    if case.caught_now:
        why = f"Give {name} the nectar that this turn would have brought."
    else:
        why, worth = f"Take from {name} the nectar that this turn brought.", -worth
    return Proposal(why + note, {case.accused: worth})


def _estimated_nectar(turn: Json | None) -> tuple[int, str]:
    cards = None
    if turn:
        count = turn["nectar_count"]
        cards = turn["card"] if turn["caught"] or count is None else count
    if cards is None:
        return AVERAGE_CARD * AVERAGE_CARD, (
            f" The table did not report the laid card, so this takes an average one: "
            f"{AVERAGE_CARD} cards at {AVERAGE_CARD} points. Change it if the statements tell more."
        )
    return cards * AVERAGE_CARD, f" That is {cards} physical card(s) at {AVERAGE_CARD} points."


DESK = Desk(
    offence="stealing cards",
    rule="In their turn a player may secretly steal cards from the pile (the “garden”), or only "
    "pretend to (a “feint”). An accusation is right only if cards had already been stolen in "
    "that turn when it was made. A caught player loses that turn's scoring cards (“nectar”) "
    "and pays 2 cards. A wrong accuser pays 2 cards.",
    explain=_explain,
    sentences=_SENTENCES,
    describe_secret=_describe_secret,
    propose=_propose,
)
