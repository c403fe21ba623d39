import os
import re
import subprocess

from tests.support.programs import program
from tests.support.service import ROOT


def test_the_commands_of_the_first_match_play_it_to_its_end(service):
    program("curl"), program("jq")
    blocks = re.findall(r"```bash\n(.*?)```", (ROOT / "docs/first-match.md").read_text(), re.S)
    command = ["bash", "-euo", "pipefail", "-c", "".join(blocks)]
    printed = subprocess.check_output(command, env=os.environ | {"SERVER": service.url}, text=True)
    assert re.findall(r'"code": "(\w+)"', printed) == ["wrong_phase"]
    assert '"verdict": "caught"' in printed
    assert printed.count('{"status":"finished"') == 1
