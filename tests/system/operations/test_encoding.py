"""A PostgreSQL database that is not in UTF8."""

import psycopg
import pytest

from tests.support.people import ok
from tests.support.service import POSTGRES, Service

pytestmark = pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL")


def relabel(service, encoding):
    """As if it had been made so. What it holds must be ASCII, or the new encoding SQL_ASCII."""
    name = service.environment["DATABASE_URL"].rpartition("/")[2]
    with psycopg.connect(POSTGRES, autocommit=True) as connection:
        change = "UPDATE pg_database SET encoding = pg_char_to_encoding(%s) WHERE datname = %s"
        connection.execute(change, [encoding, name])


def assert_refuses(service, encoding, *command):
    done = service.run("manage", *command) if command else service.run("serve", "--port", "0")
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert f"DATABASE_URL is encoded in {encoding}, and must be in UTF8" in line


def test_it_is_refused_with_one_line_and_its_data_can_be_moved_out(own_service, tmp_path):
    guest = own_service.start("--no-worker").world.guest("علی")
    own_service.stop()
    relabel(own_service, "SQL_ASCII")
    assert_refuses(own_service, "SQL_ASCII")
    backup = str(tmp_path / "backup.gz")
    assert own_service.run("manage", "backup", backup).returncode == 0

    (tmp_path / "new").mkdir()
    with Service(tmp_path / "new", forked=True) as new:
        relabel(new, "LATIN1")
        assert_refuses(new, "LATIN1", "migrate")
        assert_refuses(new, "LATIN1", "restore", backup)
        with psycopg.connect(new.environment["DATABASE_URL"]) as connection:
            assert not connection.execute("SELECT FROM pg_stat_user_tables").fetchall()
        relabel(new, "UTF8")
        assert new.run("manage", "restore", backup).returncode == 0
        guest.world = new.start("--no-worker").world
        assert ok(guest.get("me/"))["name"] == "علی"
