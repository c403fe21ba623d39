"""A running service's links to PostgreSQL and Redis hang, or die without a word."""

from functools import partial
from urllib.parse import urlsplit

import pytest

from drill.rig.links import MOVE_WRITTEN
from drill.rig.relay import FOR_EVER, Relay
from tests.support.people import ok, wait_until
from tests.support.service import POSTGRES, REDIS
from tests.system.live.streams import Stream

pytestmark = pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL")


def test_moves_and_streams_go_on_before_the_timers_play(own_service, relay):
    url = own_service.environment["DATABASE_URL"]
    own_service.environment["DATABASE_URL"] = (
        url.replace(f":{relay.target_port}/", f":{relay.port()}/") + "?sslmode=disable"
    )
    world = own_service.start("--no-worker").world

    def lay_after(fault):
        party = world.moth(turn_seconds=20)
        with Stream(party[1], party) as stream:
            stream.until(party.view()["seq"])
            fault()
            lay = partial(party.attempt, 0, "lay", card=3, turn=1, key="k")
            wait_until(lambda: lay().status_code != 503)
            ok(lay())
            assert not relay.is_waiting()
            [laid] = party.events(type="card_laid")
            assert stream.until(laid["seq"])[-1]["type"] == "card_laid"

    # While the match is locked, and then with the move written but not committed.
    lay_after(lambda: relay.hang_next(MOVE_WRITTEN, FOR_EVER))
    lay_after(lambda: relay.hang_next(MOVE_WRITTEN, FOR_EVER, is_delivered=True))
    lay_after(relay.kill_links)


def test_moves_streams_and_timers_go_on_while_the_broker_hangs(own_service):
    with Relay(urlsplit(REDIS).port, records=True) as relay:
        url = own_service.environment["CELERY_BROKER_URL"]
        own_service.environment["CELERY_BROKER_URL"] = url.replace(
            f":{relay.target_port}/", f":{relay.port()}/"
        )
        party = own_service.start().world.banana(rounds=1, round_seconds=1)
        wait_until(lambda: b"BRPOP" in relay.sent)
        relay.freeze()
        with Stream(party[1], party) as stream:
            party.act(0, "flip")
            assert stream.rest()[-1].data["type"] == "match_finished"
