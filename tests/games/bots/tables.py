"""Matches with bots, and a worker that runs on the stopped clock."""

from uuid import UUID

from django.db.models import Min

from apikit import clock as real_clock
from games import referee
from games.bots import playing
from games.bots.models import Autopilot
from games.models import Match
from tests.support.people import ok


def add_bots(party, count=1):
    return ok(party.host.post(f"{party.path}bots/", {"count": count}))


def leave(party, seat):
    ok(party[seat].post(f"{party.path}leave/"), 204)


def rejoin(party, seat):
    return ok(party[seat].post("matches/join/", {"code": party.code}))


def bots(match):
    return [seat["bot"] for seat in match["seats"]]


def work(party, clock, steps=1):
    """Let time pass until a bot or a timer is due, and do what the worker would."""
    for _ in range(steps):
        timer = Match.objects.get(pk=party.id).due_at
        bot = Autopilot.objects.aggregate(first=Min("due_at"))["first"]
        clock.advance((min(timer, bot or timer) - real_clock.now()).total_seconds() + 0.001)
        playing.move_due()
        referee.catch_up(UUID(party.id))


def work_to_the_end(party, clock):
    for _ in range(500):
        if Match.objects.get(pk=party.id).has_ended:
            return party.view()
        work(party, clock)
    raise AssertionError("the match does not end")


def has_ended(match):
    return match["status"] != "playing"
