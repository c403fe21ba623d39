"""Starting, stopping and breaking the real service."""

import os
import signal
import socket
import stat

import psutil
import pytest

from tests.support.people import ok, refusal, timeless, wait_until
from tests.support.service import REDIS, free_port


def one_line(done):
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    return line


def phase_is(party, phase):
    return lambda: party.view()["state"]["phase"] == phase


def all_ended(processes):
    def ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return lambda: all(map(ended, processes))


def test_a_busy_port_gets_one_clear_line(own_service):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"port {port}: Address already in use" in one_line(
            own_service.run("serve", "--port", port)
        )


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "postgres://ada:hunter2@127.0.0.1:{closed}/games"),
        ("DATABASE_URL", "postgres://ada:hunter2@127.0.0.1:port/games"),
        ("DATABASE_URL", "ada:hunter2@127.0.0.1"),
        ("CELERY_BROKER_URL", "redis://:hunter2/x@127.0.0.1:{closed}/0"),
        ("BANANAMOTH_ABANDON_MATCH_SECONDS", "1h"),
    ],
)
def test_an_unusable_setting_gets_one_clear_line(own_service, name, value):
    own_service.environment[name] = value.format(closed=free_port())
    line = one_line(own_service.run("serve", "--port", "0"))
    assert name in line
    assert "hunter2" not in line


def test_the_worker_plays_a_round_to_its_end_with_no_client_asking(live):
    party = live.banana(rounds=1, round_seconds=1, pause_seconds=1)
    wait_until(phase_is(party, "over"))  # Reading changes nothing.
    [flipped], [scored] = party.events(type="hourglass_flipped"), party.events(type="round_scored")
    assert flipped["data"]["automatic"]
    assert scored["at"] >= flipped["deadline"]


def test_chunked_and_oversized_bodies_over_real_http(live):
    assert (
        ok(live.nobody.post("guests/", content=iter([b'{"name":', b' "Ada"}'])), 201)["user"][
            "name"
        ]
        == "Ada"
    )
    for content in (b" " * 2_000_000, iter([b" " * 50_000] * 4)):
        assert refusal(live.nobody.post("guests/", content=content)) == (413, "too_large")


def test_everything_survives_a_kill_and_overdue_rounds_close_once(own_service):
    world = own_service.start("--no-worker").world
    key_file = own_service.data_dir / "secret-key"
    secret_key, revoked, moth = key_file.read_text(), world.guest(), world.moth(turn_seconds=600)
    ok(revoked.delete("tokens/current/"), 204)
    laid = moth.attempt(0, "lay", card=4, key="k")
    late, unasked = (world.banana(rounds=1, round_seconds=1) for _ in range(2))
    deadline = [party.act(0, "flip")["deadline"] for party in (late, unasked)][-1]
    wait_until(lambda: late.view()["now"] > deadline)
    assert refusal(late.attempt(1, "place", target=2, number=1)) == (409, "wrong_phase")
    assert unasked.view()["state"]["phase"] == "running"

    own_service.kill()
    for message in own_service.data_dir.glob("broker/*/*"):
        message.write_text("")  # As a power cut may leave them.
    own_service.start()

    wait_until(phase_is(unasked, "over"))
    assert [len(party.events(type="round_scored")) for party in (late, unasked)] == [1, 1]
    assert timeless(moth.view(0)) == timeless(laid.json())
    assert moth.attempt(0, "lay", card=4, key="k").content == laid.content
    assert refusal(revoked.get("me/")) == (401, "bad_token")
    assert (key_file.read_text(), stat.S_IMODE(key_file.stat().st_mode)) == (secret_key, 0o600)


def test_a_killed_worker_comes_back_and_sigterm_ends_all(own_service):
    party = own_service.start().world.banana(rounds=1, round_seconds=2)
    party.act(0, "flip")
    os.kill(own_service.children()[0], signal.SIGKILL)
    wait_until(phase_is(party, "over"))
    assert len(party.events(type="round_scored")) == 1
    children = [psutil.Process(pid) for pid in own_service.children()]
    assert (len(children), own_service.stop()) == (2, 0)
    assert all_ended(children)()
    assert "Traceback" not in own_service.log


def test_moves_and_timers_go_on_while_the_broker_hangs_and_no_child_outlives_serve(own_service):
    with socket.create_server(("127.0.0.1", 0)) as mute:
        own_service.environment["CELERY_BROKER_URL"] = (
            f"redis://127.0.0.1:{mute.getsockname()[1]}/0"
        )
        party = own_service.start().world.banana(rounds=1, round_seconds=1)
        party.act(0, "flip")
        wait_until(phase_is(party, "over"))
        children = [psutil.Process(pid) for pid in own_service.children()]
        own_service.process.kill()
        wait_until(all_ended(children))


def test_a_celery_task_closes_the_round_when_no_sweep_does(own_service):
    own_service.environment |= {"DJANGO_SETTINGS_MODULE": "tests.drill.planted.no_sweep"}
    world = own_service.start().world
    far, near = world.banana(rounds=1, pause_seconds=4), world.banana(rounds=1, round_seconds=1)
    near.act(0, "flip")
    wait_until(phase_is(near, "over"))
    assert (own_service.data_dir / "broker").exists() != bool(REDIS)
    wait_until(lambda: (match := far.view())["now"] > match["deadline"])
    assert far.view()["state"]["phase"] == "ready"  # So it was not a sweep.
