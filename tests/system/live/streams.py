"""Reads a stream as a test's client would."""

import json
import time
from dataclasses import dataclass

from tests.support import contract


@dataclass
class Frame:
    name: str
    """`message` for an event, `match`, `patch`, `refused`, or `comment`."""
    id: int | None = None
    data: dict | None = None


def parse(lines):
    fields = {}
    for line in lines:
        name, _, value = line.partition(": ")
        if line.startswith(":"):
            yield Frame("comment")
        elif line:
            assert name not in fields
            fields[name] = value
        else:
            if "data" in fields:
                number = int(fields["id"]) if "id" in fields else None
                yield Frame(fields.get("event", "message"), number, json.loads(fields["data"]))
            fields = {}


def _lines(chunks):
    rest = b""
    for chunk in chunks:
        *whole, rest = (rest + chunk).split(b"\n")
        yield from (line.decode() for line in whole)


class Stream:
    """Without a `party`, of the person's notices. `server` is another server's address."""

    # Heartbeats keep a read from timing out, so a broken run is ended by this.
    TIMEOUT_SECONDS = 120

    def __init__(self, person, party, query="", headers=None, server=""):
        headers = dict(headers or {})
        if person.token:
            headers["Authorization"] = f"Bearer {person.token}"
        http = person.world.http
        url = f"{server}/api/v1/{party.path if party else 'me/'}stream/?{query}"
        self.response = http.send(http.build_request("GET", url, headers=headers), stream=True)
        if self.response.status_code != 200:
            self.response.read()
            contract.check(self.response)
        self.frames = parse(_lines(self.response.iter_bytes()))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.response.close()

    def __iter__(self):
        assert self.response.status_code == 200, self.response.text
        give_up_at = time.monotonic() + self.TIMEOUT_SECONDS
        for frame in self.frames:
            if frame.name == "comment":
                assert time.monotonic() < give_up_at, "waited in vain"
            else:
                yield frame

    def until(self, seq):
        """The events up to and with that one."""
        events = []
        for frame in self:
            assert frame.name == "message", frame
            assert frame.id == frame.data["seq"]
            events.append(frame.data)
            if frame.id >= seq:
                return events
        raise AssertionError(f"the stream closed before event {seq}")

    def match_where(self, condition):
        return next(one.data for one in self if one.name == "match" and condition(one.data))

    def rest(self):
        """Every frame until the server closes the stream."""
        return list(self)


def shell(service, code):
    done = service.run("manage", "shell", "--no-imports", "-c", code)
    assert done.returncode == 0, done.stderr
