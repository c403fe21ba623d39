"""What a person has been told."""

from uuid import UUID, uuid4

from notices.shapes import YourTurn


def id_of(person):
    return UUID(person.user["id"])


def notices(person, *types):
    return [one for one in person.all("me/notices/") if not types or one["type"] in types]


def told(person, *types):
    return [one["type"] for one in notices(person, *types)]


def data(person, type):
    return [one["data"] for one in notices(person, type)]


def numbered(number):
    """A notice that a test can recognise by its `turn`."""
    return YourTurn(match_id=uuid4(), game="moth", turn=number, deadline=None)
