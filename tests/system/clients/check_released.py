"""Run by scripts/check-clients."""

from pathlib import Path

import yaml

from tests.support import contract
from tests.system.clients.compatibility import breaks


def test_clients_of_the_last_release_still_work():
    text = Path(__file__).with_name("released.yaml").read_text(encoding="utf-8")
    found = breaks(yaml.load(text, yaml.CSafeLoader), contract.document())
    assert not found, "\n".join(["These changes break existing clients:", *found])
