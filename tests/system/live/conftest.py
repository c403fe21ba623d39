import pytest

from tests.support.service import Service


@pytest.fixture(scope="module")
def hasty(tmp_path_factory, migrated):
    """Two web processes that beat every second, and give up on a reader after three."""
    with Service(tmp_path_factory.mktemp("hasty"), copy_of=migrated, forked=True) as service:
        service.environment |= {
            "BANANAMOTH_STREAM_HEARTBEAT_SECONDS": "1",
            "BANANAMOTH_STREAM_CHECK_SECONDS": "1",
            "BANANAMOTH_CORS_ORIGINS": "https://table.example",
        }
        yield service.start("--web-processes", "2", "--no-worker")
