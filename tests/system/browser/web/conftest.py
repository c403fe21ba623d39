import fcntl
import subprocess

import pytest

from tests.support.programs import program
from tests.support.service import ROOT
from tests.system.browser.web.devices import PHONE, Device

AXE_VERSION = "4.14.1"


@pytest.fixture(scope="session")
def axe_source():
    folder = ROOT / "build" / f"axe-core-{AXE_VERSION}"
    script = folder / "node_modules/axe-core/axe.min.js"
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Test processes that start together take turns.
        if not script.exists():
            flags = ("--no-save", "--no-audit", "--no-fund", "--ignore-scripts")
            command = [
                program("npm"),
                "install",
                "--prefix",
                folder,
                *flags,
                f"axe-core@{AXE_VERSION}",
            ]
            subprocess.run(command, check=True, timeout=300)
    return script.read_text()


@pytest.fixture
def device(new_page, axe_source, screenshot, service):
    """Makes a phone, or with other options another screen. None may call another origin."""
    devices = []

    def make(language="en", **options):
        options = {"base_url": service.url, **PHONE, **options}
        page = new_page(locale=language, reduced_motion="reduce", **options)
        devices.append(Device(page, options["base_url"], language, axe_source, screenshot))
        return devices[-1]

    yield make
    assert [url for one in devices for url in one.foreign_requests] == []
