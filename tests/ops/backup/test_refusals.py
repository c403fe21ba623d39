"""What a backup or a restore refuses, it refuses by name, and with nothing lost."""

import errno
import gzip
import io
import os
import random

import pytest
from django.core.management import CommandError

from accounts.models import User
from ops.backup import backup_file, locks
from ops.backup.backup_file import Reader, Refused
from tests.stored import contents
from tests.support.service import POSTGRES

SOUND = contents.backup_of(1).read_bytes()
PLAIN = gzip.decompress(SOUND)


def read(data):
    reader = Reader(io.BufferedReader(io.BytesIO(data)))
    return reader.header, [(name, columns, list(rows)) for name, columns, rows in reader.tables()]


def rewritten(data=SOUND, without=None, **changes):
    header, tables = read(data)
    file, kept = io.BytesIO(), [table for table in tables if table[0] != without]
    backup_file.write(file, header.model_copy(update=changes), kept)
    return file.getvalue()


def refused(target, tmp_path, data):
    (tmp_path / "given").write_bytes(data)
    with pytest.raises(CommandError, match=r"Nothing was changed\.$") as caught:
        target.manage("restore", tmp_path / "given")
    return str(caught.value)


def test_a_backup_that_was_unpacked_or_went_through_windows_reads_the_same():
    assert read(PLAIN) == read(b"\xef\xbb\xbf" + PLAIN.replace(b"\n", b"\r\n")) == read(SOUND)


@pytest.mark.parametrize("whole", [SOUND, PLAIN], ids=["packed", "unpacked"])
def test_no_cut_and_no_changed_byte_goes_unnoticed(whole):
    dice = random.Random(1)
    for place in (len(whole) - 2, *dice.sample(range(100, len(whole) - 2), 15)):
        with pytest.raises(Refused, match="cut off"):
            read(whole[:place])
        changed = whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :]
        with pytest.raises(Refused, match=r"damaged|cut off|not a backup"):
            read(changed)
    with pytest.raises(Refused, match="something follows"):
        read(whole + whole)


def test_files_that_are_no_backup_of_this_release_are_named(target, tmp_path):
    later = [*read(SOUND)[0].migrations, ("games", "9999_later")]
    for data, expected in [
        (b"", "but empty"),
        (b"SQLite format 3\0" + bytes(100), "but an SQLite database"),
        (gzip.compress(b"PGDMP\1"), "but a file of pg_dump"),
        (b'{"game": "moth"}\n', "not a backup that bananamoth wrote"),
        (PLAIN.replace(b'backup":1', b'backup":99'), "later release of bananamoth (it has the"),
        (rewritten(migrations=later, release="9.0"), "(9.0, with the migration games.9999_later)"),
        (PLAIN.replace(b'backup":1', b'backup":null'), "it is damaged or was edited"),
        (rewritten(state_format=99), "with state format 99); upgrade first"),
    ]:
        assert expected in refused(target, tmp_path, data)
    with pytest.raises(CommandError, match="No such file"):
        target.manage("restore", tmp_path / "absent")
    assert target.tables() == []


def test_an_unused_database_is_taken_but_only_by_a_whole_backup(target, small_backup, tmp_path):
    target.manage("migrate")
    (target.data_dir / "secret-key").write_text("its own")
    before, small = target.everything(), small_backup.read_bytes()
    assert "it is cut off" in refused(target, tmp_path, small[:-20])
    lacking = rewritten(small, without="auth_group")
    assert "it lacks the table auth_group" in refused(target, tmp_path, lacking)
    assert target.everything() == before
    assert (target.data_dir / "secret-key").read_text() == "its own"

    said = target.manage("restore", contents.backup_of(1))
    assert (target.data_dir / "secret-key").read_text() == read(SOUND)[0].secret_key
    assert said.startswith("Restored and verified")

    restored = target.everything()
    assert "is not empty: it has matches" in refused(target, tmp_path, SOUND)
    with target.in_use():
        assert User.objects.count() == len(restored["accounts.User"]) > 0


def test_the_tables_of_another_program_are_left_alone(target, tmp_path):
    with target.in_use() as connection:
        connection.cursor().execute("CREATE TABLE auth_group (name text)")
    assert "the table auth_group, which is not bananamoth's" in refused(target, tmp_path, SOUND)
    assert target.tables() == ["auth_group"]


def test_a_service_does_not_start_during_a_restore(target):
    with target.in_use(), locks.exclusive_data_dir():
        assert not locks.share_data_dir()


@pytest.mark.skipif(not POSTGRES, reason="only PostgreSQL serves other hosts")
def test_a_service_on_another_host_is_noticed(target, tmp_path):
    other = target.connect()
    other.ensure_connection()
    assert "a service is running on the database" in refused(target, tmp_path, SOUND)
    other.close()


def test_a_backup_that_fails_leaves_no_file_and_replaces_none(target, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def refusal(path):
        with pytest.raises(CommandError) as caught:
            target.manage("backup", path)
        return str(caught.value)

    (folder := tmp_path / "backups").mkdir()
    (folder / "old").write_text("kept")
    assert "has no tables; set BANANAMOTH_DATA_DIR" in refusal(folder)
    assert "exists already" in refusal(folder / "old")
    assert "No such file or directory" in refusal(f"{folder}/absent/")
    target.manage("migrate", "contenttypes")
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in refusal(folder)
    with target.in_use() as connection:
        connection.cursor().execute("UPDATE django_migrations SET name = '9999_later'")
    assert "the migration contenttypes.9999_later, which this release lacks" in refusal(folder)
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"old": "kept"}
