import re
import subprocess
import sys

from tests.support.people import DECK, wait_until
from tests.support.service import ROOT


def test_the_guides_player_finishes_a_match(service):
    guide = (ROOT / "docs/guides/player.md").read_text(encoding="utf-8")
    program = re.search(r"```python\n(.*?)```", guide, re.DOTALL)[1]
    party = service.world.lobby("moth", 0, role="table", options={"deck": DECK})
    command = [sys.executable, "-S", "-c", program, service.url, party.code]
    players = [
        subprocess.Popen(command, cwd=ROOT / "examples", stdout=subprocess.PIPE, text=True)
        for _ in range(2)
    ]
    try:
        wait_until(lambda: len(party.view()["seats"]) == 2)
        party.start()
        said = [player.communicate(timeout=120)[0] for player in players]
    finally:
        for player in players:
            player.kill()
    assert said == [f"finished {party.view()['result']}\n"] * 2
    assert not any(event["data"].get("automatic") for event in party.events())
