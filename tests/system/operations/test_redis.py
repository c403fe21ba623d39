"""A worker whose Redis is full, emptied or restarted."""

import subprocess
from contextlib import ExitStack, suppress

import pytest
import redis

from tests.support.people import wait_until
from tests.support.programs import program
from tests.support.service import REDIS, free_port


class OwnRedis(redis.Redis):
    def __init__(self, directory, stack):
        self.port, self.directory, self.stack = free_port(), directory, stack
        super().__init__("127.0.0.1", self.port, retry=None)

    def start(self):
        flags = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        command = [program("redis-server"), *flags, "--dir", self.directory]
        self.process = self.stack.enter_context(
            subprocess.Popen(command, stdout=subprocess.DEVNULL)
        )
        self.stack.callback(self.process.kill)

    def has_a_worker(self):
        with suppress(redis.ConnectionError):
            return any(client["cmd"] == "brpop" for client in self.client_list())


@pytest.mark.skipif(not REDIS, reason="belongs to the run on servers")
def test_one_worker_serves_timers_through_a_full_emptied_and_restarted_redis(own_service, tmp_path):
    def a_task_closes_a_round():
        wait_until(broker.has_a_worker)
        party = own_service.world.banana(rounds=1, round_seconds=1)
        party.act(0, "flip")
        wait_until(lambda: party.view()["state"]["phase"] == "over")

    with ExitStack() as stack:
        broker = stack.enter_context(OwnRedis(tmp_path, stack))
        broker.start()
        own_service.environment |= {
            "DJANGO_SETTINGS_MODULE": "tests.drill.planted.no_sweep",
            "CELERY_BROKER_URL": f"redis://127.0.0.1:{broker.port}/0",
        }
        processes = own_service.start().children()
        wait_until(broker.has_a_worker)
        broker.flushall()
        broker.lpush("celery", "another program's task")
        a_task_closes_a_round()
        assert (broker.llen("celery"), broker.info("commandstats").get("cmdstat_hset")) == (1, None)

        broker.config_set("maxmemory", 1)
        broker.client_kill_filter(_type="normal", skipme=True)
        wait_until(lambda: "errorstat_OOM" in broker.info("errorstats"))
        broker.process.kill(), broker.process.wait()
        broker.start()
        a_task_closes_a_round()
        assert own_service.children() == processes
