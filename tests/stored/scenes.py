"""Fills a database with one of everything, through the API. Add what a new release stores."""

from django.contrib.auth.models import Group

from accounts.models import User
from games import referee
from games.bots.playing import move_due
from games.disputes import reviewers
from scoring.ratings import updater
from tests.games.disputes import cases
from tests.games.rules.physical import tables
from tests.stored import gatherings
from tests.stored.playing_on import rule
from tests.support.people import Person, ok

PASSWORD = "mật khẩu dài"


def fill(world, clock, settings):
    """Returns what only the clients know. No deadline has passed at the end."""
    guests, make_guest = [], world.guest
    world.guest = lambda *name: guests.append(make_guest(*name)) or guests[-1]
    _ended_matches(world, clock)
    _after_the_sand(world, clock)
    _bots(world, clock)
    _virtual_moth(world)
    _virtual_banana(world)
    _physical_moth(world)
    _physical_banana(world)
    between_matches = gatherings.fill(world)
    updater.catch_up()

    party = world.lobby("moth", 2)
    account = ok(party[0].post("accounts/", {"username": "Hương", "password": PASSWORD}), 201)
    key = ok(party[0].post("keys/", {"label": "=Sheet", "scopes": ["matches:read"]}), 201)
    settings.WEBHOOK_ALLOWED_NETWORKS = ["127.0.0.1/32"]  # No worker runs, so nothing is sent.
    webhook = ok(party[0].post("webhooks/", {"url": "http://127.0.0.1:9/hook"}), 201)
    ok(party[0].post(f"webhooks/{webhook['id']}/ping/"), 202)
    lay = {"type": "lay", "card": party.start().view(0)["state"]["hand"][0]}
    keyed = {"token": account["token"], "path": f"{party.path}actions/", "body": lay, "key": "k"}
    laid = ok(Person(world, keyed["token"]).post(keyed["path"], lay, key=keyed["key"]))
    revoked = make_guest("فرح")
    ok(revoked.delete("tokens/current/"), 204)
    return {
        "tokens": {guest.user["id"]: guest.token for guest in guests},
        "account": {"username": "Hương", "password": PASSWORD, "id": account["user"]["id"]},
        "gatherings": between_matches,
        "api_key": key["token"],
        "revoked_token": revoked.token,
        "keyed_request": keyed | {"answer": laid},
    }


def _ended_matches(world, clock):
    abandoned = world.moth()
    clock.advance(3600.25)
    referee.catch_up(abandoned.id)

    rated = world.lobby("moth", 3).start()
    rated.finish_moth()
    ok(rated[0].post(f"{rated.path}rematch/"))  # Its other seats are not ready.
    ok(rated[2].delete("me/"), 204)
    banana = world.banana(rounds=1, round_seconds=20)
    banana.act(0, "flip")
    banana.act(2, "place", target=1, number=banana.view(1)["state"]["symptom"])
    clock.advance(20)
    referee.catch_up(banana.id)
    tables.report(tables.moth(world, 2), "report_nectar", nectar_by_seat=[[5, 4], [1]])
    table = tables.banana(world, rounds=1)
    tables.run_sand(table)
    patients = [tables.patient(seat, seat, {0: seat}) for seat in (1, 2, 3)]
    tables.report(table, "report_cards", patients=patients)

    reviewer = User.objects.create_user("reviewer")
    admin = User.objects.create_superuser("admin")
    reviewers.join_group(admin, reviewer, Group.objects.get(name=reviewers.GROUP_NAME))
    adjusted, voided, still_open = (cases.moth_case(world).open() for _ in range(3))
    ok(still_open.party[1].post(f"{still_open.path}statements/", {"text": 'I saw it,\n"🦋"'}), 201)
    for case in (adjusted, voided, still_open):
        case.party.finish_moth()
    rule(adjusted.id, "adjust", (7, 0))
    rule(voided.id, "void")


def _after_the_sand(world, clock):
    revealing = world.banana(rounds=2, round_seconds=5)
    judged, _ = cases.refereed(world, "banana", 4, rounds=1, round_seconds=5)
    for party in (revealing, judged):
        party.act(0, "flip")
    judged.act(0, "accuse_talking", target=1)
    clock.advance(5)
    for party in (revealing, judged):
        referee.catch_up(party.id)


def _bots(world, clock):
    moth, banana = world.lobby("moth", 1), world.lobby("banana", 1, options={"rounds": 1})
    for party in (moth, banana):
        assert party.host.post(f"{party.path}bots/", {"count": 3}).is_success
        party.start()
    moth.act(0, "lay", card=moth.view(0)["state"]["hand"][0])
    moth.act(0, "announce")
    banana.act(0, "flip")
    left = world.moth(3)
    assert left[2].post(f"{left.path}leave/").is_success
    for _ in range(5):
        clock.advance(1)
        move_due()


def _virtual_moth(world):
    world.lobby("moth", 2)
    world.moth()
    stealing = world.moth(catch_seconds=3)
    stealing.act(0, "lay", card=1)
    stealing.act(0, "steal", count=2)
    for party in (world.moth(), cases.refereed(world, "moth", 2)[0]):  # A penalty; a verdict.
        party.act(0, "lay", card=party.view(0)["state"]["hand"][0])
        party.act(0, "steal", count=1)
        party.act(1, "accuse", turn=1)
    paused = cases.moth_case(world).open()
    rule(paused.id, "adjust", (3, 0))  # It waits for the match's end.
    paused.party.act(paused.referee, "pause")


def _virtual_banana(world):
    world.lobby("banana", 4, options={"rounds": 1}).join(role="spectator")
    world.banana(rounds=1)
    running = world.banana(rounds=1, gestures=True, watched=2, grace_ms=300)
    running.act(0, "watch", target=1)
    running.act(0, "watch", target=2)
    running.act(0, "flip")
    running.act(1, "place", target=2, number=3)
    paused, its_referee = cases.refereed(world, "banana", 4, rounds=1)
    paused.act(0, "flip")
    paused.act(its_referee, "pause")


def _physical_moth(world):
    tables.seated(world, "moth", 2, ages=(9, 7))
    tables.report(tables.moth(world), "report_turn", card=3)
    tables.report(tables.moth(world), "report_turn", card=5, nectar_count=2)
    tables.report(tables.moth(world, judge="referee"), "report_accusation", accuser=1, accused=0)


def _physical_banana(world):
    tables.banana(world, rounds=1)
    running, judged, revealing = (tables.banana(world, rounds=1) for _ in range(3))
    for party in (running, judged):
        tables.report(party, "flip_hourglass")
    tables.report(judged, "report_talking", accuser=0, accused=1)
    tables.report(judged, "stop_hourglass")
    tables.run_sand(revealing)
    tables.report(revealing, "report_cards", patients=[tables.patient(1, 4, {0: 4})])
