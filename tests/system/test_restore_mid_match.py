"""The real commands, on a real service with matches in play."""

import threading
from concurrent.futures import ThreadPoolExecutor

from games.models import Match
from tests.ops.backup.conftest import target  # noqa: F401
from tests.stored import contents
from tests.support.databases import scratch_database
from tests.support.people import Person, ok, refusal, timeless, wait_until
from tests.tournaments.cup import Cup


def succeeds(service, *arguments):
    done = service.run("manage", *arguments)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def all_of(cup):
    return cup.view(), cup.entrants(), cup.tables(), cup["Ada"].all(f"{cup.path}standings/")


def edition_for(person):
    return person.get("exports/versions.csv").headers["Export-Edition"]


def test_play_goes_on_during_a_backup_and_after_it_on_another_database(target, tmp_path):  # noqa: F811
    """With the test servers this is the move from SQLite to PostgreSQL."""
    backup, stop = tmp_path / "backup", threading.Event()
    with scratch_database(tmp_path / "source", on_sqlite=True) as source:
        source.service.environment.pop("CELERY_BROKER_URL", None)
        world = source.service.start("--no-worker").world
        moth, revoked = world.moth(turn_seconds=600), world.guest()
        ok(revoked.delete("tokens/current/"), 204)
        laid = moth.attempt(0, "lay", card=4, key="k")
        banana = world.banana(rounds=1, round_seconds=600)
        deadline = banana.act(0, "flip")["deadline"]
        overdue = world.banana(rounds=1, round_seconds=1)
        overdue.act(0, "flip")
        cup = Cup(world, 4, table_size=2, cards="physical")
        cup.add_referee()
        settled, disputed = cup.open_round()
        ok(cup.enter(settled, [9, 1]))
        cup.dispute(disputed)
        ok(cup.post("entrants", {"name": "Gran"}), 201)
        claim, mid_round = cup.claim_code("Gran"), all_of(cup)
        edition = edition_for(moth.host)

        def keep_playing():
            while not stop.is_set():
                world.moth().finish_moth()

        with ThreadPoolExecutor() as pool:
            playing = pool.submit(keep_playing)
            try:
                succeeds(source.service, "backup", backup)
            finally:
                stop.set()
            playing.result()
        too_soon = source.service.run("manage", "restore", backup)
        assert too_soon.returncode == 1
        assert "a service is running" in too_soon.stderr
        secret_key = (source.data_dir / "secret-key").read_text()

    succeeds(target.service, "restore", backup)
    assert (target.data_dir / "secret-key").read_text() == secret_key
    with target.in_use():
        for match in Match.objects.all():
            assert (match.events.count(), match.moves.count()) == (match.seq, match.move_count)

    target.service.world = world
    target.service.start()
    assert banana.view()["deadline"] >= deadline
    assert edition_for(moth.host) != edition  # So a nightly pull begins anew.
    assert timeless(moth.view(0)) == timeless(laid.json())
    assert moth.attempt(0, "lay", card=4, key="k").content == laid.content
    assert refusal(revoked.get("me/")) == (401, "bad_token")
    assert moth.finish_moth()["status"] == "finished"
    wait_until(lambda: overdue.view()["status"] == "finished")
    assert len(overdue.events(type="round_scored")) == 1
    assert all_of(cup) == mid_round
    ok(cup.join("Gran", code=claim))
    ok(cup.enter(disputed, [1, 9]))
    assert sum(len(table["entrants"]) for table in cup.open_round()) == 5
    assert "Traceback" not in target.service.log


def test_months_after_an_earlier_releases_backup_nothing_is_abandoned_or_decided(target):  # noqa: F811
    succeeds(target.service, "restore", contents.backup_of(2))
    with target.in_use():
        stored = list(Match.objects.filter(ended_at=None))
    world, tokens = target.service.start("--no-worker").world, contents.clients_of(2)["tokens"]
    assert {match.status for match in stored} == {"lobby", "playing"}
    for before in stored:
        match = ok(Person(world, tokens[str(before.host_id)]).get(f"matches/{before.pk}/"))
        assert (match["status"], bool(match["paused_at"])) == (
            before.status,
            bool(before.paused_at),
        )
        assert match["seq"] == before.seq + bool(before.deadline)
        assert not before.deadline or match["deadline"] > match["now"]
