"""Two hosts that share only PostgreSQL and Redis, with requests going to either."""

import itertools

import httpx
import psycopg
import pytest

from tests.support.people import World, at_once, wait_until
from tests.support.service import POSTGRES, Service

pytestmark = pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL")

# As after downtime: overdue all at once, with no task on its way.
OVERDUE = """
UPDATE games_match SET due_at = now(), state = jsonb_set(state, '{deadline}', to_jsonb(now()))
WHERE id = ANY(%s::uuid[])
"""


class InTurn(httpx.HTTPTransport):
    def __init__(self, ports):
        super().__init__()
        self.ports = itertools.cycle(ports)

    def handle_request(self, request):
        request.url = request.url.copy_with(port=next(self.ports))
        return super().handle_request(request)


def test_two_hosts_play_as_one_and_their_sweeps_neither_collide_nor_wait(blank_service, tmp_path):
    (tmp_path / "second").mkdir()
    with Service(tmp_path / "second") as second:
        blank_service.environment["BANANAMOTH_SECRET_KEY"] = "shared by all hosts"
        second.environment = blank_service.environment | {
            "BANANAMOTH_DATA_DIR": str(second.data_dir)
        }
        hosts = at_once([blank_service.start, second.start])  # Both migrate the empty database.
        transport = InTurn([host.port for host in hosts])
        world = World(httpx.Client(transport=transport, base_url=second.url, timeout=60))

        party = world.moth()
        assert (
            party.attempt(0, "lay", card=1, key="k").content
            == party.attempt(0, "lay", card=1, key="k").content
        )
        assert party.finish_moth()["status"] == "finished"

        rounds = [world.banana(rounds=1, round_seconds=600) for _ in range(8)]
        held = world.banana(rounds=1, round_seconds=2)
        for party in (*rounds, held):
            party.act(0, "flip")
        url = blank_service.environment["DATABASE_URL"]
        with psycopg.connect(url, autocommit=True) as writer, psycopg.connect(url) as holder:
            holder.execute("SELECT 1 FROM games_match WHERE id = %s FOR UPDATE", [held.id])
            wait_until(lambda: (match := held.view())["now"] > match["deadline"])
            writer.execute(OVERDUE, [[party.id for party in rounds]])
            wait_until(lambda: all(party.view()["result"] for party in rounds))
        wait_until(lambda: held.view()["result"])
        assert [len(party.events(type="round_scored")) for party in (held, *rounds)] == [1] * 9
        assert "ERROR" not in blank_service.log + second.log
