"""What holds for every game in the catalog, over seeded random matches."""

import copy
import itertools
import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from apikit.clock import format_time
from apikit.problems import Problem
from examples.follow import follow, follow_own
from games.catalog import GAMES
from games.engine import driver as shared
from games.engine.disclosure import disclose
from games.engine.records import TurnRecord
from games.referee import formats, replay
from games.shapes.unions import EVENT_DATA
from tests.games.rules.knowledge import KNOWLEDGE
from tests.games.rules.playout import allowed_by, combinations, parse, play, told, viewers_of

BATCHES, MATCHES_IN_A_BATCH = 4, 500
SHAPES = {data.event_type: data for data in EVENT_DATA}


@pytest.mark.parametrize("batch", range(BATCHES))
@pytest.mark.parametrize("game", GAMES)
def test_random_matches_keep_every_promise(game, batch):
    """One test, so that each match is played once. The costly checks sample its moves."""
    knowledge, seen = KNOWLEDGE[game], Counter()
    for seed in range(batch * MATCHES_IN_A_BATCH, (batch + 1) * MATCHES_IN_A_BATCH):
        driver, history = play(game, seed)
        chooser = random.Random(seed)
        viewer, place = chooser.choice(viewers_of(driver)), chooser.randrange(1, len(history))
        try:
            for played in history:
                knowledge.check_cards(driver, played.step.position.state)
                seen.update(event.type for event in played.step.events)
            check_replay(driver, history)
            check_storage(driver, history[place].step.position.state)
            check_legal_actions(
                knowledge, driver, history[place - 1], history[place].actor or viewer
            )
            check_view_keeps_secrets(knowledge, chooser, driver, history[place], viewer)
            seen["disguised moves"] += check_events_keep_secrets(
                knowledge, chooser, driver, history, place, viewer
            )
            seen.update(check_unseen_actions(knowledge, driver, history, viewer))
            if seed % 5 == 0:
                check_events_tell_the_whole_state(game, driver, history, viewer)
        except AssertionError as failure:
            failure.add_note(f"seed {seed}, move {place}, {viewer}")
            raise
    # The matches did reach every corner.
    assert set(seen) >= {data.event_type for data in (*driver.rules.events, *shared.EVENTS)}
    assert seen["disguised moves"] > 100
    assert all(seen[kind] > 100 for kind in knowledge.unseen_actions)


def check_replay(driver, history):
    moves = [played.as_move(first=not place) for place, played in enumerate(history)]
    assert [step for _, step in replay.steps(driver, moves)] == [played.step for played in history]


def check_storage(driver, state):
    stored = json.loads(json.dumps(formats.dump_state(driver.rules, state)))
    assert formats.load_state(driver.rules, stored, formats.STATE_FORMAT) == state


def check_legal_actions(knowledge, driver, played, viewer):
    position, now = played.step.position, played.now
    accusations = [charge.id for charge in knowledge.pending(position.state)] + [
        driver.setup.chance.identifier("x")
    ]
    conceivable = [
        *knowledge.conceivable_actions(position.state),
        *combinations(
            {"type": ["verdict"], "verdict": ("caught", "wrong"), "accusation": accusations}
        ),
        *combinations({"type": ["pause", "resume"]}),
    ]

    def is_accepted(document, when):
        try:
            return bool(driver.act(position, viewer, parse(document), when))
        except Problem:
            return False

    listed = []
    for legal in driver.legal_actions(position, viewer, now):
        documents = combinations(allowed_by(legal))
        if not_before := getattr(legal, "not_before", None):
            assert all(is_accepted(document, not_before) for document in documents)
        else:
            listed += documents
    assert all(document in conceivable for document in listed)
    assert [one for one in conceivable if is_accepted(one, now)] == [
        one for one in conceivable if one in listed
    ]


def check_view_keeps_secrets(knowledge, chooser, driver, played, viewer):
    real = played.step.position
    disguised = replace(real, state=knowledge.disguise(chooser, driver, real.state, viewer))
    assert driver.view(disguised, viewer) == driver.view(real, viewer)
    assert driver.legal_actions(disguised, viewer, played.now) == driver.legal_actions(
        real, viewer, played.now
    )


def check_events_keep_secrets(knowledge, chooser, driver, history, place, viewer):
    played, before = history[place], history[place - 1].step.position
    if played.actor is None or played.actor.seat in (None, viewer.seat):
        return False
    if any(event.type in knowledge.revealing_events for event in played.step.events):
        return False
    disguised = knowledge.disguise(chooser, driver, before.state, viewer)
    twin = knowledge.disguise_move(
        chooser, before.state, disguised, played.actor, played.action, viewer
    )
    if twin is None:
        return False
    state, action = twin
    other = driver.act(replace(before, state=state), played.actor, parse(action), played.now)
    assert told(other, viewer) == told(played.step, viewer)
    assert summaries(other, viewer) == summaries(played.step, viewer)
    assert driver.deadline(other.position) == driver.deadline(played.step.position)
    return True


def check_unseen_actions(knowledge, driver, history, viewer):
    """Yields the type of each one that it checked."""
    for before, played in itertools.pairwise(history):
        kind = played.action and played.action.type
        if kind in knowledge.unseen_actions and played.actor != viewer:
            assert (played.step.events, played.step.records) == ([], [])
            earlier, later = (
                (
                    driver.view(position, viewer),
                    driver.legal_actions(position, viewer, played.now),
                    driver.due(position),
                )
                for position in (before.step.position, played.step.position)
            )
            assert earlier == later
            yield kind


def summaries(step, viewer):
    turns = [record.summary for record in step.records if isinstance(record, TurnRecord)]
    return [disclose(turn.public, turn.secrets, viewer, False) for turn in turns]


def check_events_tell_the_whole_state(game, driver, history, viewer):
    match = {"game": game, "you": {"seat": viewer.seat}, "options": dict(driver.setup.options)}
    envelope = {"seq": 1, "deadline": None, "at": format_time(history[0].now)}
    follow(match, {**envelope, "type": "match_started", "data": {"players": driver.setup.players}})
    for played in history:
        envelope["at"] = format_time(played.now)
        for kind, data in told(played.step, viewer):
            shown = GAMES[game].localize(copy.deepcopy(data), "en")
            follow(match, {**envelope, "type": kind, "data": shown})
        if played.actor == viewer:
            follow_own(match, played.action.model_dump())
        assert match["state"] == driver.view(played.step.position, viewer).model_dump(mode="json")
        for kind, data in told(played.step, viewer, ended=True):
            assert SHAPES[kind].model_validate(data).model_dump(mode="json") == data
