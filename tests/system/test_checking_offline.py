"""What anyone can check of a match, in a process that has no database."""

import json
import re
import subprocess
import sys

from tests.scoring.documents.support import STORED
from tests.support.service import ROOT


def test_the_real_command_needs_no_tables_and_prints_any_name_as_plain_text(tmp_path):
    text = (STORED / "moth.json").read_text(encoding="utf-8")
    environment = {"BANANAMOTH_DATA_DIR": str(tmp_path), "PYTHONIOENCODING": "ascii"}
    answer = subprocess.run(
        [sys.executable, ROOT / "manage.py", "replay_match", "-"],
        input=text.replace("Ada", r"\u001b[2J\nAda").encode("utf-16"),
        env=environment,
        capture_output=True,
        timeout=120,
    )
    assert (answer.returncode, answer.stderr) == (0, b"")
    assert rb"as played: \x1b[2J\nAda 13 (won), \u0646" in answer.stdout


def test_the_documented_method_finds_the_deal_without_our_code(world, clock, tmp_path):
    program = re.search(r"```python\n(.*?)```", (ROOT / "docs/fairness.md").read_text(), re.S)[1]

    def checked(party):
        (tmp_path / "match.json").write_text(json.dumps(party.view()))
        return subprocess.check_output(
            [sys.executable, "-I", "-c", program], cwd=tmp_path, text=True
        ).splitlines()

    moth = world.lobby("moth", 1, options={"deals": 2})
    moth.join(entropy="شب‌پره")
    moth.start().finish_moth()
    assert checked(moth) == [
        str(event["data"]["deck"]) for event in moth.events(type="cards_dealt")
    ]

    banana = world.lobby("banana", 5, options={"rounds": 1}, entropy="x").start()
    banana.act(0, "flip")
    clock.advance(90)
    banana.attempt(0, "flip")
    assert checked(banana) == [str(banana.events(type="round_started")[0]["data"]["symptoms"][1:])]
