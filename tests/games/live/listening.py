"""A listener that the test itself reads for, as the hub does in a server."""

from uuid import UUID

import jsonpatch

from accounts.models import Token
from apikit.addresses import network_of
from games.live import feed, leases
from games.live.cursors import Cursor
from games.models import Member
from tests.system.live.streams import parse


def take(party, who, address="192.0.2.1", resumes=False):
    user_id = (party[who] if isinstance(who, int) else who).user["id"]
    member = Member.objects.get(match=party.id, user=user_id)
    network = network_of(address)
    return leases.take(member, Token.objects.get(user=user_id), network, resumes=resumes)


class Listening:
    def __init__(self, party, person, language="en", events=False, patches=True):
        self.party, self.person, self.lease = party, person, take(party, person)
        ids = UUID(party.id), UUID(person.user["id"])
        self.cursor = Cursor(*ids, language, 0, events, wants_match=True, wants_patches=patches)
        self.match, self.events = None, []

    def receive(self, body):
        for frame in parse(body.decode().split("\n")):
            if frame.name == "message":
                self.events.append(frame.data)
            elif frame.name == "patch":
                self.match = jsonpatch.apply_patch(self.match, frame.data)
            else:
                self.match = frame.data
        return body


def read(*listeners):
    """The bytes that each is sent."""
    batches = feed.read({one.lease.pk: one.cursor for one in listeners})
    return [
        one.receive(batches[one.lease.pk].body) if one.lease.pk in batches else b""
        for one in listeners
    ]
