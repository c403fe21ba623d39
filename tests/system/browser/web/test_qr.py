import shutil
import subprocess

import pytest
from playwright.sync_api import expect


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="needs zbarimg (Debian: zbar-tools)")
def test_the_drawn_qr_code_leads_to_the_match(device, live, service, tmp_path):
    party = live.lobby("moth", 1)
    phone = device().open(f"match/{party.id}", party.host)
    phone.find("svg.qr").screenshot(path=tmp_path / "qr.png")
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "qr.png"]
    decoded = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert decoded.strip() == f"{service.url}/join/{party.code}"


def test_the_lobby_says_when_only_this_machine_can_reach_the_server(device, live):
    party = live.lobby("moth", 1)
    phone = device().open(f"match/{party.id}", party.host)
    phone.sees("invite.loopback_only")
    expect(phone.find(".warning")).to_contain_text("--host 0.0.0.0")
