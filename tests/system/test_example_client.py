import subprocess
import sys

import pytest

from tests.support.service import ROOT


@pytest.mark.parametrize("game", ["moth", "banana"])
def test_the_example_client_finishes_a_match(service, game):
    command = [sys.executable, "-S", ROOT / "examples/play_match.py", game, "--server", service.url]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert "match_finished" in done.stdout
    assert "Won by: " in done.stdout
