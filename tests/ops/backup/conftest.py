import pytest

from tests.support.databases import scratch_database


@pytest.fixture
def target(tmp_path, django_db_blocker):
    with django_db_blocker.unblock(), scratch_database(tmp_path / "target") as empty:
        yield empty


@pytest.fixture(scope="session")
def small_backup(tmp_path_factory, django_db_blocker):
    """Of Django's own tables alone, which are quick to make."""
    directory = tmp_path_factory.mktemp("small")
    with django_db_blocker.unblock(), scratch_database(directory, on_sqlite=True) as source:
        source.manage("migrate", "auth")
        source.manage("backup", directory / "backup")
    return directory / "backup"
