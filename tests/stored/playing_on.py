"""Plays any open match to its end through the API, with the tokens of its own people."""

from collections import Counter
from datetime import timedelta

from accounts.models import User
from apikit import clock
from games import referee
from games.bots.playing import move_due
from games.disputes import rulings
from games.disputes.models import Dispute
from games.referee import snapshot
from games.rules.moth.options import DECK
from tests.support.people import Person, ok

MOST_STEPS = 1000
BOTS_PACE = timedelta(seconds=4)


def _nectar(legal, state):
    unseen = Counter(DECK) - Counter(turn.card for turn in state.turns)
    cards = unseen.elements()
    return {"nectar_by_seat": [[next(cards) for _ in range(size)] for size in legal.sizes]}


def _cards(legal, _):
    drawn = zip(legal.patients, legal.symptoms, strict=False)
    return {"patients": [{"seat": seat, "symptom": card, "guesses": []} for seat, card in drawn]}


# The actions that bring a match on, the most pressing first, and how to fill each in.
ONWARD = {
    "resume": None,
    "verdict": lambda legal, _: {"accusation": str(legal.accusations[0]), "verdict": "caught"},
    "pay": lambda legal, _: {"cards": legal.cards[:2]},
    "lay": lambda legal, _: {"card": max(legal.cards)},
    "announce": None,
    "flip": None,
    "next_round": None,
    "report_nectar": _nectar,
    "flip_hourglass": None,
    "stop_hourglass": None,
    "report_cards": _cards,
}


def to_the_end(world, tokens, match_id, traveller):
    path, found = f"matches/{match_id}/", snapshot.read(match_id)
    if found.match.status == "lobby":
        ok(Person(world, tokens[str(found.match.host_id)]).post(f"{path}start/"))
    for _ in range(MOST_STEPS):
        found = snapshot.read(match_id)
        if found.match.has_ended:
            return
        if chosen := _next_action(found):
            user_id, action = chosen
            ok(Person(world, tokens[str(user_id)]).post(f"{path}actions/", action))
        elif found.has_bots or found.match.game == "moth":
            traveller.shift(BOTS_PACE)
            move_due()
            referee.catch_up(match_id)
        else:
            traveller.move_to(found.match.due_at)
            referee.catch_up(match_id)
    raise AssertionError(f"{found.match} does not end")


def _next_action(found):
    bots = {seat.user_id for seat in found.seats if seat.bot}
    offers = {
        legal.type: (member.user_id, legal)
        for member in found.members
        if member.user_id not in bots
        for legal in found.driver.legal_actions(
            found.position, found.viewer(member.user_id), clock.now()
        )
        if not getattr(legal, "not_before", None)
    }
    for kind, fill_in in ONWARD.items():
        if kind in offers:
            user_id, legal = offers[kind]
            state = found.driver.view(found.position, found.viewer(user_id))
            return user_id, {"type": kind, **(fill_in(legal, state) if fill_in else {})}
    return None


def rule(dispute_id, remedy, points=()):
    """As the stored reviewer, whose right comes from a group."""
    reviewer, dispute = User.objects.get(username="reviewer"), Dispute.objects.get(pk=dispute_id)
    assert reviewer.has_perm("disputes.decide_dispute")
    seen = rulings.basis(dispute.match, dispute)
    rulings.decide(dispute.pk, reviewer, rulings.Ruling("overturned", "So.", remedy, points), seen)
