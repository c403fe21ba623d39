import gc
import inspect
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
import time_machine
from django.db import connection, transaction

from apikit.db.committing import write_deferred
from drill.rig.relay import Relay
from tests.support.databases import scratch_database
from tests.support.people import DjangoTransport, World
from tests.support.service import POSTGRES


def pytest_configure():
    """Before 3.14, Python maps and unmaps 16 KB each time a call crosses the end of a chunk of its
    frame stack, which took a quarter of these tests' time. A huge frame gets one huge chunk.
    """
    for function in (pytest.Function.setup, pytest.Function.runtest, pytest.Module.collect):
        function.__code__ = function.__code__.replace(co_stacksize=2**16)


def pytest_collection_modifyitems(items):
    """Tests that wait for other processes come first, so that no core is idle at the end."""
    items.sort(key=lambda item: (not _shares_service(item), not _is_of_system(item)))


def pytest_runtest_setup(item):
    """The shared service takes CPU time even while idle, so it runs only for its own tests."""
    if service := getattr(item.config, "shared_service", None):
        if not _shares_service(item):
            service.kill()
        elif service.process.returncode is not None:  # Options such as --ff change the order.
            service.start()


def pytest_collection_finish():
    """Spares the collector all that is loaded by now, as the service's processes do."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_itemcollected(item):
    if not _may_meet_a_backend(item):
        item.add_marker("any_backend")
    if _is_of_system(item):  # Or each process would start the module's services and browser.
        item.add_marker(pytest.mark.xdist_group(f"{item.path.stem}-{_shares_service(item)}"))


def _may_meet_a_backend(item):
    """pytest-django keeps a test from every database, unless it or a fixture asks for one."""
    asked = set(inspect.signature(item.function).parameters)
    for definitions in item._fixtureinfo.name2fixturedefs.values():
        if definitions[-1].func.__module__.startswith("tests."):
            asked.update(definitions[-1].argnames)
    return bool(
        "django_db_blocker" in asked
        or {"db", "transactional_db"} & set(item.fixturenames)
        or item.get_closest_marker("django_db")
        or item.get_closest_marker("skipif")  # Perhaps for want of the servers.
        or _is_of_system(item)
    )


def _shares_service(item):
    return "service" in item.fixturenames


def _is_of_system(item):
    return item.path.is_relative_to(Path(__file__).with_name("system"))


@pytest.fixture(scope="session")
def migrated(tmp_path_factory, django_db_blocker):
    """A service, never started, whose database the others copy: migrating takes seconds."""
    with scratch_database(tmp_path_factory.mktemp("migrated")) as original:
        with django_db_blocker.unblock():
            original.manage("migrate")
        yield original.service


@pytest.fixture(scope="session")
def django_db_setup(tmp_path_factory, django_test_environment, migrated):
    """Replaces pytest-django's, which would migrate again. On SQLite this is a file, not memory:
    threads must meet the real locking.
    """
    with scratch_database(tmp_path_factory.mktemp("database"), copy_of=migrated) as copy:
        connection.settings_dict["NAME"] = copy.connect().settings_dict["NAME"]
        yield
        connection.close()


@pytest.fixture(scope="session", autouse=True)
def _write_where_a_commit_would_be():
    """The fixture `db` wraps a test in a transaction, so the product's own never commit."""
    leave = transaction.Atomic.__exit__

    def write_and_leave(block, error_type, *others):
        around = connection.atomic_blocks[:-1]
        is_outermost = around and around[-1]._from_testcase and not block._from_testcase
        if is_outermost and not (error_type or connection.needs_rollback):
            write_deferred(connection)
        return leave(block, error_type, *others)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(transaction.Atomic, "__exit__", write_and_leave)
        yield


@pytest.fixture
def world(db):
    """The API in this process. Every answer is checked against the OpenAPI document."""
    return World(httpx.Client(transport=DjangoTransport(), base_url="http://testserver"))


@pytest.fixture
def relay():
    """Stands before the tests' PostgreSQL, and keeps what its clients have `sent`."""
    with Relay(urlsplit(POSTGRES).port, records=True) as server:
        yield server


class Clock:
    def __init__(self, traveller):
        self._traveller = traveller

    def advance(self, seconds):
        self._traveller.shift(timedelta(seconds=seconds))


@pytest.fixture
def clock():
    """Stops this process's time, on a whole second."""
    with time_machine.travel(datetime(2026, 1, 31, 18, tzinfo=UTC), tick=False) as traveller:
        yield Clock(traveller)
