import pytest

from tests.storage.databases import scratch_database


@pytest.fixture
def target(tmp_path, django_db_blocker):
    with django_db_blocker.unblock(), scratch_database(tmp_path / "target") as empty:
        yield empty
