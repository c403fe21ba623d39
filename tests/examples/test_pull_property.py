"""After any history, the example's copy equals a full export.

For a longer search, set `PULL_HISTORIES` to a number of seeds.
"""

import os
import random

import pytest

from scoring.exports.files import OVERLAP
from tests.examples.history import History

SEEDS = range(int(os.environ.get("PULL_HISTORIES", "1")))
STEPS = 50
# A match loses all its rows of a table between two pulls. Chance alone seldom gets there.
ENDING = (History.keep_score, History.retract_every_turn)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_copy_equals_a_full_export_after_any_history(world, clock, copy_of, monkeypatch, seed):
    same_ids_and_deals = random.Random(f"server {seed}").randbytes
    for source in ("os.urandom", "random._urandom"):
        monkeypatch.setattr(source, same_ids_and_deals)
    history = History(world, clock, seed)
    copies = [copy_of(history.readers[0]), copy_of(history.readers[1], everything=True)]
    for opening in (History.meet_strangers, History.start_match, History.start_match):
        history.go_on(opening)
    for chosen in (*[None] * STEPS, *ENDING):
        history.go_on(chosen)
        assert not chosen or history.log[-1] == chosen.__name__
        for copy in copies:
            if chosen or history.dice.random() < 0.15:
                # Or the next pull would fetch these matches again, whether marked or not.
                clock.advance(OVERLAP.total_seconds() + 1)
                copy.pull()
                filled = copy.assert_equals_the_export(history.log)
                history.log.append("pull everything" if copy.everything else "pull")
    assert {"matches", "seats", "turns"} <= filled
