"""What a stored database must hold, and what its clients read from it."""

import gzip
import json
from pathlib import Path
from typing import get_args, get_type_hints

from django.apps import apps

from games.catalog import GAMES
from games.models import Match, Member, Status
from games.referee import snapshot
from tests.support.people import Person, ok

DATABASES = Path(__file__).parent / "databases"
OF_THE_ACCOUNT = ("me/", "me/statistics/", "keys/", "matches/", "webhooks/")


def numbers():
    return sorted(int(folder.name) for folder in DATABASES.glob("[0-9]*"))


def backup_of(number):
    return DATABASES / str(number) / "backup.jsonl.gz"


def clients_of(number):
    return json.loads(gzip.decompress(backup_of(number).with_name("clients.json.gz").read_bytes()))


def lacking():
    """What the code knows and the open database has no example of."""
    wanted = {f"status {status}" for status in get_args(Status)}
    for game in GAMES.values():
        wanted |= {f"{game.name} {what}" for what in ("lobby", "paused", "bots")}
        for cards, rules in game.rules.items():
            phases = get_args(get_type_hints(rules.view_shape)["phase"])
            assert len(phases) > 1
            wanted |= {f"{game.name} {cards} {phase}" for phase in phases}
    for found in snapshot.snapshots(list(Match.objects.all())):
        match = found.match
        wanted -= {f"status {match.status}", f"{match.game} {match.status}"}
        if match.status in ("playing", "finished"):
            anyone = found.members[0].user_id
            phase = found.driver.view(found.position, found.viewer(anyone)).phase
            wanted -= {f"{match.game} {match.cards} {phase}"}
        if match.status == "playing":
            wanted -= {match.paused_at and f"{match.game} paused"}
            wanted -= {found.has_bots and f"{match.game} bots"}
    for label, condition in {
        "accounts.Token": {"scopes__isnull": False},
        "disputes.Dispute": {"status": "open"},
        "matchmaking.Ticket": {"match": None},
        "moderation.Report": {"status": "open"},
        "notices.Notice": {},
        "parties.Party": {},
        "scoring.RankedRating": {},
        "scoring.Rating": {},
        "tournaments.Table": {"match__status": "playing"},
        "webhooks.Delivery": {"status": "pending"},
    }.items():
        if not apps.get_model(label).objects.filter(**condition).exists():
            wanted.add(f"{label} {condition}")
    return wanted


def questions(world, clients):
    """The token and the path of each."""
    tokens = clients["tokens"]
    for match in Match.objects.order_by("created_at", "id"):
        # The two differ in their role or in their secrets.
        first, *others = Member.objects.filter(match=match).order_by("pk")
        for member in (first, *others[-1:]):
            yield tokens[str(member.user_id)], f"matches/{match.pk}/"
        parts = ["events/", "turns/"] + ["accusations/"] * match.accusations.exists()
        yield from ((tokens[str(first.user_id)], f"matches/{match.pk}/{part}") for part in parts)
        if match.disputes.exists():
            yield tokens[str(first.user_id)], "disputes/"
    account = tokens[clients["account"]["id"]]
    yield from ((account, path) for path in OF_THE_ACCOUNT)
    yield from ((account, f"leaderboards/{game}/") for game in GAMES)
    for webhook in Person(world, account).all("webhooks/"):
        yield account, f"webhooks/{webhook['id']}/deliveries/"
    yield clients["api_key"], "matches/"
    yield from clients["gatherings"]["questions"]


def read(world, token, path):
    """A list's pages come as one, since their links are not part of what is stored."""
    person = Person(world, token)
    answer = ok(person.get(path))
    if "next" not in answer:
        return answer
    return answer["results"] + (person.all(answer["next"]) if answer["next"] else [])


def as_far_as(earlier, now):
    """`now` without the fields that were added since `earlier`."""
    if isinstance(earlier, dict) and isinstance(now, dict):
        return {name: as_far_as(earlier[name], now[name]) for name in earlier if name in now}
    if isinstance(earlier, list) and isinstance(now, list) and len(earlier) == len(now):
        return [as_far_as(*pair) for pair in zip(earlier, now, strict=True)]
    return now
