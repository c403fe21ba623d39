"""Run by scripts/store-database."""

import gzip
import json

from django.conf import global_settings

from ops.backup import backing_up
from tests.stored import contents, scenes


def test_store_a_database(transactional_db, world, clock, settings):
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    clients = scenes.fill(world, clock, settings)
    assert contents.lacking() == set(), "add these to tests/stored/scenes.py"
    clients["readings"] = [
        (token, path, contents.read(world, token, path))
        for token, path in contents.questions(world, clients)
    ]
    backup = contents.backup_of(max(contents.numbers(), default=0) + 1)
    backup.parent.mkdir(parents=True)
    backing_up.to_path(backup)
    backup.chmod(0o644)  # Its secrets open nothing but itself.
    backup.with_name("clients.json.gz").write_bytes(gzip.compress(json.dumps(clients).encode()))
    print(f"\nStored {backup.parent}. Commit it, and never change it.")
