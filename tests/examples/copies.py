"""Runs `examples/pull_exports.py` against the API in this process."""

import email.message
import io
import json
import sqlite3
import urllib.request
import urllib.response
from collections import Counter

from scoring.exports.tables import TABLES
from tests.scoring.exports.downloads import rows
from tests.support.people import _django_client

SERVER = "http://testserver"


class InProcess(urllib.request.HTTPHandler):
    """`before(path)` may answer in the server's place, and `after(path, body)` change its bytes."""

    def __init__(self):
        super().__init__()
        self.before, self.after = lambda path: None, lambda path, body: body
        self.encoding = {}

    def http_open(self, request):
        path, headers = request.selector, dict(request.header_items()) | self.encoding
        response = self.before(path) or _django_client().get(path, headers=headers)
        head = email.message.Message()
        for name, value in response.items():
            head[name] = value
        body = io.BytesIO(self.after(path, response.getvalue()))
        answer = urllib.response.addinfourl(body, head, request.full_url, response.status_code)
        answer.msg = response.reason_phrase
        return answer


class Copy:
    def __init__(self, example, path, person, everything=False):
        self.example, self.path, self.person, self.everything = example, path, person, everything

    def open(self):
        database = sqlite3.connect(self.path, isolation_level=None)
        database.execute("PRAGMA synchronous = OFF")
        return database

    def pull(self):
        client, database = self.example.Client(SERVER, self.person.token), self.open()
        try:
            return self.example.pull(client, database, self.everything)
        finally:
            database.close()

    def query(self, statement):
        database = self.open()
        try:
            return database.execute(statement).fetchall()
        finally:
            database.close()

    def dump(self):
        names = [name for (name,) in self.query("SELECT name FROM pulled")]
        return [self.query(f'SELECT * FROM "{one}"') for one in ("sqlite_master", "pulled", *names)]

    def assert_equals_the_export(self, note=""):
        """Returns the tables that have rows."""
        filled = set()
        for name in TABLES:
            exported = rows(self.person, name, everything=self.everything)
            wanted = Counter(tuple(map(_stored, row.values())) for row in exported)
            held = Counter(self.query(f'SELECT * FROM "{name}"'))
            assert held == wanted, f"{note} {name}: stale {held - wanted}, lacking {wanted - held}"
            filled |= {name} if wanted else set()
        return filled


def _stored(value):
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value
