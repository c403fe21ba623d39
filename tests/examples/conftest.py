import importlib
import urllib.request
from types import SimpleNamespace

import pytest

from tests.examples.copies import Copy, InProcess
from tests.support.service import ROOT


@pytest.fixture
def wire(monkeypatch):
    handler = InProcess()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), handler)
    monkeypatch.setattr(urllib.request, "urlopen", opener.open)
    return handler


@pytest.fixture
def example(wire, clock, monkeypatch):
    """The module `pull_exports`. Its waits move the clock."""
    monkeypatch.syspath_prepend(ROOT / "examples")
    module = importlib.import_module("pull_exports")
    monkeypatch.setattr(module, "time", SimpleNamespace(sleep=clock.advance))
    return module


@pytest.fixture
def copy_of(example, tmp_path):
    return lambda person, everything=False: Copy(
        example, tmp_path / f"{person.user['id']}.sqlite", person, everything
    )
