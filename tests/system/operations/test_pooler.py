import psycopg
import pytest

from tests.support.people import ok, refusal, wait_until
from tests.support.service import POSTGRES
from tests.system.live.streams import Stream

pytestmark = pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL")


def test_a_service_gives_up_on_a_held_match_and_goes_past_its_pooler_to_listen(own_service, relay):
    url = own_service.environment["DATABASE_URL"]
    own_service.environment |= {
        "BANANAMOTH_DATABASE_PATIENCE_SECONDS": "2",
        "BANANAMOTH_DIRECT_DATABASE_URL": url.replace(f":{relay.target_port}/", f":{relay.port()}/")
        + "?sslmode=disable",
    }
    party = own_service.start("--no-worker").world.moth()
    with psycopg.connect(url) as holder:
        holder.execute("SELECT FROM games_match FOR UPDATE")
        refused = party.attempt(0, "lay", card=3, key="k")
    assert (refusal(refused), refused.headers["Retry-After"]) == ((503, "unavailable"), "2")
    ok(party.attempt(0, "lay", card=3, key="k"))
    assert len(party.events(type="card_laid")) == 1

    with Stream(party[0], party):
        wait_until(lambda: b"LISTEN" in relay.sent)
    assert b"pg_advisory_lock" in relay.sent  # The migration's.
    assert b"FOR NO KEY UPDATE" not in relay.sent
