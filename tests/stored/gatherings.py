"""What lies between matches: stored by `fill`, and carried on by a later release in `go_on`."""

from django.contrib.auth.models import Group

from accounts.models import User
from matchmaking.matchmaker import match_waiting
from moderation import deciding
from moderation.models import Report
from tests.matchmaking import support as queue
from tests.moderation.support import block, filed
from tests.parties.evening import Evening
from tests.support.people import Person, ok
from tests.tournaments.cup import Cup

DISMISSAL = deciding.Decision("Only banter.")


def fill(world):
    """Returns who is who, and the questions whose answers must last."""
    party, cup = _party(world), _tournament(world)
    strangers = queue.queued(world, 2, players=2)
    ranked = queue.seated(world, strangers)
    ranked.finish_moth()
    reporter, reported = strangers
    block(reporter, reported)
    moderator = User.objects.create_user("moderator", is_staff=True)
    moderator.groups.set(Group.objects.filter(name="Moderators"))
    dismissed = filed(reported, reporter, reason="name")
    deciding.decide(moderator, User.objects.get(pk=reporter.user["id"]), [dismissed], DISMISSAL)
    report_id = filed(reporter, reported, match_id=ranked.id, text="Gọi tôi là =đồ ngốc")
    [waiting] = queue.queued(world, 1, players=2)
    ok(party["Bao"].post("me/notices/read/", {"seq": 1}))

    of_the_cup = ("", "entrants/", "rounds/", "standings/")
    questions = [
        *((party["Bao"], path) for path in (party.path, "parties/", "me/notices/")),
        (party["Dilek"], "me/notices/"),
        *((cup[name], cup.path + part) for name in ("Olga", "Ada") for part in of_the_cup),
        *((cup["Rita"], path) for path in ("me/referee-codes/", "me/notices/")),
        *((reporter, path) for path in ("me/blocks/", "leaderboards/moth/?pool=ranked")),
        (waiting, "queue/"),
    ]
    return {
        "party": {"path": party.path, "host": party["Ada"].token, "guest": party["Bao"].token},
        "tournament": {"path": cup.path, "organiser": cup["Olga"].token},
        "waiting": waiting.token,
        "report": report_id,
        "questions": [(person.token, path) for person, path in questions],
    }


def _party(world):
    party = Evening(world, 3, name="Tết")
    party.score({"Ada": 5, "Bao": 3, "Cyrus": 3})
    party.start(party.open("moth"))
    ok(party.post("Ada", "invitations", {"user_id": party.id_of("Dilek")}), 201)
    return party


def _tournament(world):
    """In its second round: one table has ended, one plays with a dispute, and one has not begun."""
    cup = Cup(world, 6, table_size=2, cards="physical", judge="referee")
    cup.add_referee()
    ok(cup["Rita"].post("me/referee-codes/", {"label": "Café"}), 201)
    for table in cup.open_round():
        ok(cup.enter(table, [7, 12]))
    ended, playing, _ = cup.open_round()
    ok(cup.enter(ended, [9, 9]))
    cup.dispute(playing)
    return cup


def while_it_waits(world, stored):
    """Before the clock moves, as a ticket soon lapses."""
    waiting = Person(world, stored["waiting"])
    [newcomer] = queue.queued(world, 1, players=2)
    match_waiting()
    assert queue.match_id(waiting) == queue.match_id(newcomer) is not None
    cup = stored["tournament"]
    organiser = Person(world, cup["organiser"])
    ok(organiser.post(f"{cup['path']}rounds/2/tables/3/start/"))
    return newcomer


def go_on(world, stored):
    """Once every stored match has ended."""
    host, guest = (Person(world, stored["party"][who]) for who in ("host", "guest"))
    path, known = stored["party"]["path"], guest.all("me/notices/")
    assert {row["matches"] for row in ok(host.get(path))["standings"]} == {2}
    match = ok(host.post(f"{path}matches/", {"game": "moth"}), 201)
    [told] = guest.all(f"me/notices/?after={known[-1]['seq']}")
    assert (told["type"], told["data"]["match_id"]) == ("match_opened", match["id"])

    path, organiser = stored["tournament"]["path"], Person(world, stored["tournament"]["organiser"])
    assert [row["matches"] for row in organiser.all(f"{path}standings/")] == [2] * 6
    assert ok(organiser.post(f"{path}rounds/"), 201)["number"] == 3

    report = Report.objects.get(pk=stored["report"], status="open")
    deciding.decide(User.objects.get(username="moderator"), report.reported, [report.pk], DISMISSAL)
    assert not Report.objects.filter(status="open").exists()
