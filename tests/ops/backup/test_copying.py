"""What goes into a backup comes out of it, on the same kind of database or on the other."""

import random
import stat
import uuid
from datetime import UTC, datetime, timedelta

import pytest
from django.apps import apps
from django.contrib.auth.models import Group
from django.core.management import CommandError
from django.db.models import JSONField, Value, signals

from accounts.models import Token, User
from games.models import Event
from notices.push.models import Device, Push
from ops.backup import backing_up, tables
from ops.backup.backup_file import Reader
from scoring.ratings.models import Rating
from tests.stored import contents
from tests.support.databases import scratch_database
from tests.support.service import POSTGRES

TEXTS = ["", "\\N", "\\.", "a\tb\r\nc", "null", '"', "%s", " فرح ", "🦋", "\u2028", "é" * 40]
NUMBERS = [0, -1, 2**63, 1.0, 0.1, 1e22, 1.5e300, 5e-324, True]


@pytest.fixture(scope="module")
def source(tmp_path_factory, django_db_blocker):
    """A stored database on SQLite, with awkward values added."""
    directory = tmp_path_factory.mktemp("source")
    with django_db_blocker.unblock(), scratch_database(directory, on_sqlite=True) as database:
        database.manage("restore", contents.backup_of(1))
        with database.in_use():
            plant(random.Random(1))
            now = datetime.now(UTC)
            Device.objects.create(log_in=Token.objects.first(), muted=[], registered_at=now)
            Push.objects.create(device_id=uuid.uuid4(), notice_id=1, due_at=now)
        yield database


def plant(dice):
    for rating in Rating.objects.all():
        Rating.objects.filter(pk=rating.pk).update(mu=dice.random() * 10 ** dice.randint(-9, 22))
    for microseconds in (0, 1, 999_999, *dice.sample(range(10**15), 30)):
        at = datetime(2000, 1, 1, tzinfo=UTC) + timedelta(microseconds=microseconds)
        user = User.objects.create(name=dice.choice(TEXTS[1:]), created_at=at)
        scopes = {text: dice.choice(TEXTS + NUMBERS[:5]) for text in dice.sample(TEXTS, 4)}
        label = dice.choice(TEXTS)
        Token.objects.create(user=user, digest=uuid.uuid4().hex, label=label, scopes=scopes)
    Token.objects.create(user=user, digest="JSON null", scopes=Value(None, JSONField()))
    Token.objects.create(user=user, digest="JSON text", scopes="null")
    Token.objects.create(user=user, digest="numbers", scopes=NUMBERS)


def test_every_value_of_every_table_gets_there_and_back(source, target, tmp_path):
    saved = set()

    def listen(sender, **_):
        saved.add(sender._meta.db_table)

    source.manage("backup", tmp_path / "there")
    signals.pre_save.connect(listen)
    try:
        target.manage("restore", tmp_path / "there")
    finally:
        signals.pre_save.disconnect(listen)
    assert saved == {"django_migrations"}
    expected = comparable(source.everything() | {"push.Push": []})  # They would be sent twice.
    assert comparable(target.everything()) == expected
    assert stat.S_IMODE((tmp_path / "there").stat().st_mode) == 0o600

    if POSTGRES:
        target.manage("backup", tmp_path / "back")
        with scratch_database(tmp_path / "home", on_sqlite=True) as home:
            home.manage("restore", tmp_path / "back")
            assert comparable(home.everything()) == expected
    with target.in_use():
        nulls = Token.objects.filter(digest__startswith="JSON", scopes__isnull=True)
        assert (nulls.count(), Token.objects.filter(scopes__isnull=True).exists()) == (0, True)
        assert User.objects.get(username="reviewer").has_perm("disputes.decide_dispute")
        assert Group.objects.create(name="New").pk > 1
        last = Event.objects.order_by("pk").last()
        highest, last.pk, last.seq = last.pk, None, 10_000
        last.save()
        assert last.pk > highest


def comparable(everything):
    """PostgreSQL gives JSON's 1e22 back as a whole number."""
    for token in everything["accounts.Token"]:
        if token["digest"] == "numbers":
            token["scopes"] = [float(number) for number in token["scopes"]]
    return everything


def test_a_backup_has_a_table_for_every_model(source, tmp_path):
    source.manage("backup", tmp_path)
    [path] = tmp_path.glob("bananamoth-*.jsonl.gz")
    with path.open("rb") as file:
        held = {name: len(list(rows)) for name, _, rows in Reader(file).tables()}
    assert set(held) == set(source.tables()) - {"django_migrations"}
    rows = {
        apps.get_model(name)._meta.db_table: len(some) for name, some in source.everything().items()
    }
    assert held == rows


def test_a_write_during_a_backup_neither_waits_nor_shows_in_it(target, tmp_path):
    target.manage("migrate", "auth")
    other = target.connect()

    class Interrupted:
        def __init__(self, file):
            self.file, self.flush = file, file.flush

        def write(self, data):
            if other.connection is None:  # The header is out, and no table has been read.
                other.cursor().execute("INSERT INTO auth_group (name) VALUES ('Late')")
            self.file.write(data)

    with target.in_use(), (tmp_path / "backup").open("wb") as file:
        backing_up.to_file(Interrupted(file))
        other.close()
        assert Group.objects.filter(name="Late").exists()
    with (tmp_path / "backup").open("rb") as file:
        held = {name: list(rows) for name, _, rows in Reader(file).tables()}
    groups = {name for _, name in held["auth_group"]}
    assert groups == {"Dispute reviewers", "Moderators", "Redactors"}


def test_a_value_that_changes_on_its_way_in_stops_the_restore(target, small_backup, monkeypatch):
    converter = tables._converter
    monkeypatch.setattr(
        tables, "_converter", lambda field: str.upper if field.name == "name" else converter(field)
    )
    with pytest.raises(CommandError, match="the table auth_group reads back otherwise"):
        target.manage("restore", small_backup)
    assert target.tables() == []


@pytest.mark.skipif(not POSTGRES, reason="SQLite takes text of any length")
def test_a_value_that_only_sqlite_takes_is_named(target, tmp_path):
    with scratch_database(tmp_path / "lax", on_sqlite=True) as lax, lax.in_use():
        lax.manage("migrate", "auth")
        Group.objects.create(name="x" * 151)
        row = Group.objects.count()
        backing_up.to_path(tmp_path / "backup")
    with pytest.raises(
        CommandError, match=f"name in row {row} of the table auth_group: value too long"
    ):
        target.manage("restore", tmp_path / "backup")
    assert target.tables() == []
