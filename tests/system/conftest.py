"""Only the tests below this folder can ask for a running service."""

import pytest

from tests.support.service import Service


@pytest.fixture(scope="session")
def service(tmp_path_factory, migrated, pytestconfig):
    """`scripts/serve` with its worker, shared by the tests that leave it running."""
    with Service(tmp_path_factory.mktemp("service"), shared=True, copy_of=migrated) as running:
        pytestconfig.shared_service = running
        yield running.start()


@pytest.fixture
def live(service):
    """Like `world`, over real HTTP."""
    return service.world


@pytest.fixture
def own_service(tmp_path, migrated):
    """A service that is not yet started, for a test that stops it or changes its settings."""
    with Service(tmp_path, copy_of=migrated, forked=True) as own:
        yield own


@pytest.fixture
def blank_service(tmp_path):
    """Like `own_service`, before its database has any table, and run by the real scripts."""
    with Service(tmp_path) as blank:
        yield blank
