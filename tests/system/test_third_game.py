import os
import subprocess
import sys

import pytest

from tests.support.service import ROOT


@pytest.mark.any_backend
def test_a_third_game_works_with_only_an_entry_in_the_catalog():
    """In a process of its own, as the routes' shapes are built from the catalog on import."""
    options = ("--ds=tests.games.third_game.settings", "-p", "no:cacheprovider")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", *options, "tests/games/third_game/check_coin.py"],
        cwd=ROOT,
        env=os.environ | {"TEST_DATABASE_URL": ""},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
