"""Seeded random matches on the pure rules, steered by `legal_actions` alone."""

import itertools
import random
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from apikit.parsing import adapter
from games.catalog import GAMES
from games.engine.chance import Chance
from games.engine.disclosure import Viewer, disclose
from games.engine.driver import ClockChange, Driver, Step
from games.engine.protocol import Setup
from games.models import Move
from games.shapes.unions import AnyAction

START = datetime(2026, 1, 31, 18, tzinfo=UTC)
OFFICIALS = [Viewer("spectator"), Viewer("table"), Viewer("referee")]
MOST_MOVES = 5000

OPTION_CHOICES = {
    "turn_seconds": (1, 5, 30),
    "penalty_seconds": (1, 15),
    "catch_seconds": (0, 1, 3),
    "caught_keeps_stolen": (False, True),
    "deals": (1, 1, 1, 2, 3),
    "rounds": (1, 1, 2, 3),
    "round_seconds": (1, 2, 4),
    "pause_seconds": (1, 60),
    "doctor_seat": (0, 1, 3),
    "blocking": ("guesses", "patient"),
    "verdict_seconds": (1, 30),
    "gestures": (False, True),
    "watched": (1, 2, 3),
    "grace_ms": (0, 0, 300),
}

# For each field of a legal action: the action's field that it governs, and the values it allows.
CHOICES = {
    ("lay", "cards"): ("card", list),
    ("pay", "cards"): (
        "cards",
        lambda hand: [list(two) for two in sorted(set(itertools.permutations(hand, 2)))],
    ),
    "max_count": ("count", lambda most: range(1, most + 1)),
    "turn": ("turn", lambda turn: [turn]),
    "targets": ("target", list),
    "numbers": ("number", list),
    "boards": ("board", list),
    "cues": ("cue", list),
    "accusations": ("accusation", list),
}
FREE_CHOICES = {"lay": {"face_up": (False, True)}, "verdict": {"verdict": ("caught", "wrong")}}


def allowed_by(legal):
    """By field, the values that one entry of `legal_actions` allows."""
    allowed = {"type": [legal.type], **FREE_CHOICES.get(legal.type, {})}
    for name, value in legal:
        if name not in ("type", "not_before"):
            field, values = CHOICES.get((legal.type, name)) or CHOICES[name]
            allowed[field] = values(value)
    return allowed


def combinations(allowed):
    return [
        dict(zip(allowed, values, strict=True)) for values in itertools.product(*allowed.values())
    ]


def parse(document):
    return adapter(AnyAction).validate_python(document)


def driver_for(game, players, judge="server", seed="seed", youngest=0, **options):
    game = GAMES[game]
    setup = Setup(
        players, game.options(**options), judge, Chance.of(seed, [""] * players), youngest
    )
    return Driver(game.rules["virtual"], setup)


def viewers_of(driver):
    return [Viewer("player", seat) for seat in range(driver.setup.players)] + OFFICIALS


def told(step, viewer, ended=False):
    return [
        (event.type, disclose(event.data.public, event.data.secrets, viewer, ended))
        for event in step.events
    ]


@dataclass
class Played:
    now: datetime
    step: Step
    actor: Viewer | None = None
    action: object = None

    def as_move(self, first):
        kind = "start" if first else "action" if self.action else "timeout"
        kind = "clock" if isinstance(self.action, ClockChange) else kind
        actor, action = (
            self.actor or Viewer(""),
            self.action and self.action.model_dump(mode="json"),
        )
        return Move(kind=kind, role=actor.role, seat_number=actor.seat, action=action, at=self.now)


def play(game_name, seed):
    """Returns the driver, and every move of a whole match."""
    chooser, game = random.Random(f"{game_name} {seed}"), GAMES[game_name]
    players = chooser.randint(game.min_players, game.max_players)
    options = {
        name: chooser.choice(values)
        for name, values in OPTION_CHOICES.items()
        if name in game.options.model_fields
    }
    judge = chooser.choice(("server", "server", "referee", "table"))
    driver = driver_for(game_name, players, judge, str(seed), chooser.randrange(players), **options)
    history, now = [Played(START, driver.start(START))], START
    while not driver.outcome(position := history[-1].step.position):
        assert len(history) < MOST_MOVES, "the match does not end"
        now += timedelta(milliseconds=chooser.choice((0, 1, 100, 500, 1000)))
        due = driver.due(position)
        if due and (now >= due or chooser.random() < 0.03):
            now = max(now, due)
            history.append(Played(now, driver.time_out(position, now)))
        elif due and chooser.random() < 0.005:
            change, now = ClockChange(type="restore", ms=8000), now + timedelta(seconds=5)
            history.append(Played(now, driver.change_clock(position, change, now), None, change))
        elif picked := pick(chooser, driver, position, now):
            history.append(Played(now, driver.act(position, *picked, now), *picked))
    return driver, history


def pick(chooser, driver, position, now):
    viewers = viewers_of(driver)
    for viewer in chooser.sample(viewers, len(viewers)):
        ready = [
            legal
            for legal in driver.legal_actions(position, viewer, now)
            if not getattr(legal, "not_before", None)
            and chooser.random()
            < {"pause": 0.03, "accuse": 0.2, "accuse_talking": 0.3}.get(legal.type, 1)
        ]
        if ready:
            allowed = allowed_by(chooser.choice(ready))
            if "count" in allowed and chooser.random() < 0.9:
                allowed["count"] = allowed["count"][:3]
            return viewer, parse(
                {field: chooser.choice(values) for field, values in allowed.items()}
            )
    return None
