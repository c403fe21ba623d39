import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection

from accounts.suspension import Refused
from games import referee, signals
from games.disputes import rulings
from games.disputes.models import Dispute
from games.models import Match, Result
from tests.games.disputes.cases import Case, banana_case, judge, moth_case, pay, refereed
from tests.games.disputes.desk import Admin, text_of
from tests.support.people import DECK, at_once, ok, refusal

pytestmark = pytest.mark.usefixtures("clock")


def revisions(case):
    results = Result.objects.filter(match=case.party.id).order_by("revision")
    return [[s.points for s in one.scores.order_by("seat__number")] for one in results]


def finished(world, **settings):
    case = moth_case(world, **settings).open()
    return case, case.party.finish_moth()["result"]["scores"]


def test_overturning_adjusts_the_result_and_keeps_the_record(world, clock):
    case, played = finished(world)
    clock.advance(60)
    admin = Admin()
    admin.rule(case, reason="It was a feint.")

    revised = [played[0] + 10, played[1]]
    assert revisions(case) == [played, revised]
    assert case.party.view()["result"]["scores"] == revised
    assert case.read(0) == case.read(1)
    dispute = case.read()
    assert (dispute["status"], dispute["final_verdict"]) == ("overturned", "wrong")
    assert dispute["accusation"]["verdict"] == "caught"
    assert dispute["decision"] == {
        "reason": "It was a feint.",
        "remedy": "adjust",
        "remedy_status": "applied",
        "adjustments": [10, 0],
        "revision": 2,
        "decided_at": "2026-01-31T18:01:00.000Z",
    }
    entry = LogEntry.objects.get()
    assert (entry.user, entry.object_id) == (admin.user, case.id)
    assert entry.change_message == "Ruled: overturned. Remedy: adjust. Reason: It was a feint."
    late = case.party[1].post(f"{case.path}statements/", {"text": "Wait!"})
    assert refusal(late) == (409, "already_decided")


def test_a_verdict_that_stands_is_announced_and_moves_the_match(world, clock):
    case, played = finished(world)
    heard = []

    def listen(**told):
        heard.append(told)

    signals.dispute_decided.connect(listen)
    clock.advance(5)
    Admin().rule(case, "stands", "none")
    assert revisions(case) == [played]
    assert (case.read()["final_verdict"], case.read()["decision"]["adjustments"]) == (
        "caught",
        None,
    )
    assert Match.objects.get().updated_at == Dispute.objects.get().decided_at
    [told] = heard
    assert (str(told["dispute_id"]), told["status"], told["remedy"]) == (case.id, "stands", "none")
    readers = {person.user["id"] for person in (*case.party.players, case.referee)}
    assert {str(user) for user in told["audience"]} == readers


def test_a_ruling_can_void_the_match(world):
    case, played = finished(world)
    Admin().rule(case, remedy="void")
    assert (case.party.view()["status"], case.party.view()["result"]) == ("void", None)
    assert revisions(case) == [played, []]


def second_dispute(case):
    """In turn 2 seat 1 steals, and the referee lets it pass."""
    party = case.party
    party.act(1, "lay", card=3)
    party.act(1, "steal", count=1)
    party.act(0, "accuse", turn=2)
    second = judge(party, case.referee, "wrong")
    pay(party)
    party.act(1, "announce")
    return second.open(0)


def two_disputes(world):
    first = moth_case(world, steals=1, verdict="wrong").open(1)
    return first, second_dispute(first)


def test_remedies_wait_for_the_end_in_secret_and_add_up(world, clock):
    first, second = two_disputes(world)
    admin, before = Admin(), first.party.view(1)
    admin.rule(first, points=[-14, 3])
    clock.advance(1)
    admin.rule(second, points=[2, -3])
    assert first.party.view(1) | {"now": 0} == before | {"now": 0}
    waiting = first.read(1)["decision"]
    assert (waiting["remedy_status"], waiting["adjustments"]) == ("waiting", None)

    result = first.party.finish_moth()["result"]
    (a, b), *later = revisions(first)
    assert later == [[a - 14, b + 3], [a - 12, b]]
    assert (result["scores"], result["revision"]) == ([a - 12, b], 3)
    assert [one.read(1)["decision"]["adjustments"] for one in (first, second)] == [
        [-14, 3],
        [2, -3],
    ]
    last = [event["type"] for event in first.party.events()[-3:]]
    assert last == ["match_finished", "result_revised", "result_revised"]


def test_a_waiting_void_ends_the_match_void_and_drops_later_adjustments(world, clock):
    first, second = two_disputes(world)
    Admin().rule(first, remedy="void")
    clock.advance(1)
    Admin().rule(second)
    assert first.party.view()["status"] == "playing"
    assert first.party.finish_moth()["status"] == "void"
    states = [one.read()["decision"]["remedy_status"] for one in (first, second)]
    assert states == ["applied", "dropped"]


@pytest.mark.parametrize(
    ("remedy", "status", "remedy_status"),
    [("adjust", "abandoned", "dropped"), ("void", "void", "applied")],
)
def test_a_waiting_remedy_in_an_abandoned_match(world, clock, remedy, status, remedy_status):
    case = moth_case(world).open()
    Admin().rule(case, remedy=remedy)
    clock.advance(3600)
    referee.catch_up(case.party.id)
    assert case.party.view()["status"] == status
    assert case.read()["decision"]["remedy_status"] == remedy_status


def test_an_abandoned_match_has_no_scores_to_adjust(world, clock):
    case, admin = moth_case(world).open(), Admin()
    clock.advance(3600)
    referee.catch_up(case.party.id)
    assert "Select a valid choice" in text_of(admin.send(case, admin.fill(case), "confirm"))
    admin.rule(case, remedy="none")


@pytest.mark.parametrize("button", [None, "confirm", "edit"])
@pytest.mark.parametrize("remedy", ["adjust", "void"])
def test_a_remedy_that_the_match_no_longer_allows_is_refused_as_a_change(world, remedy, button):
    case, admin = moth_case(world).open(), Admin(superuser=True)
    form = admin.fill(case, remedy=remedy, reason="My words.")
    rulings.void_match(admin.user, Match.objects.get(pk=case.party.id), "Rigged.")
    page = admin.send(case, form, button)
    assert rulings.CHANGED in text_of(page)
    assert (page.context["form"].errors, case.read()["status"]) == ({}, "open")
    offered = {field.name: field.value() for field in page.context["form"]}
    assert (offered["remedy"], offered["reason"]) == ("none", "My words.")
    assert "is decided" in text_of(admin.send(case, offered, "confirm"))


@pytest.mark.parametrize(
    ("steals", "verdict", "proposed"),
    [(0, "caught", 10), (2, "caught", 13), (1, "wrong", -14), (0, "wrong", -10)],
)
def test_moth_proposes_the_turns_nectar(world, steals, verdict, proposed):
    case = moth_case(world, steals=steals, verdict=verdict, players=3).open()
    assert Admin().proposal(case) == [proposed, 0, 0]


def test_the_proposal_finds_its_turn_when_the_server_judged(world):
    party = world.moth()
    party.act(0, "lay", card=2), party.act(0, "announce")
    party.act(1, "lay", card=3), party.act(1, "steal", count=1), party.act(0, "accuse", turn=2)
    pay(party)
    party.finish_moth()
    case = Case(party, None, party.host.all(f"{party.path}accusations/")[0]["id"]).open(1)
    assert Admin().proposal(case) == [0, 4 + 5 + 1]


def test_two_disputes_on_one_turn_do_not_take_its_nectar_twice(world):
    party, judge_ = refereed(world, "moth", 3, deck=DECK, catch_seconds=0)
    party.act(0, "lay", card=4)
    cases = []
    for accuser in (1, 2):
        party.act(accuser, "accuse", turn=1)
        cases.append(judge(party, judge_, "wrong").open(accuser))
        pay(party)
        party.act(0, "feint" if accuser == 1 else "announce")
    admin = Admin()
    assert [admin.proposal(case) for case in cases] == [[-10, 0, 0]] * 2
    admin.rule(cases[0])
    assert admin.proposal(cases[1]) == [0, 0, 0]


@pytest.mark.parametrize(("verdict", "other"), [("caught", "wrong"), ("wrong", "caught")])
def test_banana_proposes_what_the_other_verdict_would_have_scored(world, clock, verdict, other):
    case, twin = banana_case(world, verdict).open(1), banana_case(world, other)
    clock.advance(90)
    referee.catch_up(case.party.id), referee.catch_up(twin.party.id)
    played, wanted = case.party.view()["result"], twin.party.view()["result"]
    assert played["winners"] != wanted["winners"]
    Admin().rule(case)
    assert case.party.view()["result"] == wanted | {"revision": 2}


def test_no_ruling_while_the_disputed_turn_is_played(world):
    case, admin = moth_case(world, steals=1, verdict="wrong", end_turn=False).open(1), Admin()
    assert "still being played" in text_of(admin.open(case))
    assert "was not recorded" in text_of(admin.send(case, {"status": "stands"}, "confirm"))
    case.party.act(0, "announce")
    admin.rule(case)


@pytest.mark.parametrize("part", ["party", "player", "referee", "spectator", "table that left"])
def test_nobody_who_took_part_decides(world, part):
    case = moth_case(world, players=3).open()
    people = {"party": case.party[1], "player": case.party[2], "referee": case.referee}
    if part == "spectator":
        people[part] = case.party.join(role="spectator")
    if part == "table that left":
        people[part] = case.party.invite("table")
        assert people[part].post(f"{case.party.path}leave/").is_success
    case.party.finish_moth()
    insider, form = Admin(people[part], superuser=True), Admin().fill(case)
    assert "You took part in this match" in text_of(insider.send(case, form, "confirm"))
    with pytest.raises(Refused, match="took part"):
        rulings.decide(case.id, insider.user, rulings.Ruling("stands", "Mine."), form["seen"])
    assert case.read()["status"] == "open"


def test_the_preview_shows_scores_and_winners_and_changes_nothing(world):
    (case, (a, b)), admin = finished(world), Admin()
    assert b > a
    form = admin.fill(case, points=[b - a + 1, 0])
    page = text_of(admin.send(case, form))
    assert f"Ada {a} +{b - a + 1} {b + 1} Bao {b} {b} Winners Bao Ada The winners change." in page
    assert "Your ruling contradicts" not in page
    assert "Your ruling contradicts" in text_of(admin.send(case, form | {"status": "stands"}))
    assert "Because." in text_of(admin.send(case, form, "edit"))
    assert (case.read()["status"], revisions(case)) == ("open", [[a, b]])


@pytest.mark.parametrize("change", ["scores", "end", "statement"])
def test_a_confirmation_is_refused_if_things_changed_meanwhile(world, change):
    (case, other), admin = two_disputes(world), Admin()
    if change == "scores":
        case.party.finish_moth()
    form = admin.fill(case, reason="Keep my words.")
    assert "Confirm your ruling" in text_of(admin.send(case, form))
    if change == "scores":
        Admin().rule(other)
    elif change == "end":
        case.party.finish_moth()
    else:
        ok(case.party[0].post(f"{case.path}statements/", {"text": "Hear me."}), 201)
    refused = admin.send(case, form, "confirm")
    assert "Nothing was decided" in text_of(refused)
    assert "Keep my words." in text_of(refused)
    assert case.read()["status"] == "open"
    form["seen"] = refused.context["form"]["seen"].value()
    assert "is decided" in text_of(admin.send(case, form, "confirm"))


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"reason": " "}, "This field is required"),
        ({"reason": "a\x00"}, "Null characters"),
        ({"status": "open"}, "Select a valid choice"),
        ({"points_0": "0"}, "a change other than 0"),
        ({"points_0": "ten"}, "Enter a whole number"),
        ({"points_0": "9" * 12}, "less than or equal to 1000"),
    ],
)
def test_a_faulty_ruling_is_explained(world, fault, cause):
    case, admin = moth_case(world).open(), Admin()
    assert cause in text_of(admin.send(case, admin.fill(case) | fault, "confirm"))
    assert Dispute.objects.get().status == "open"


def test_of_admins_who_rule_at_once_one_decides(transactional_db, world):
    case, (a, b) = finished(world)
    admins = [Admin() for _ in range(4)]
    seen = admins[0].fill(case)["seen"]

    def rule(number):
        ruling = rulings.Ruling("overturned", "Mine.", "adjust", (number + 1, 0))
        try:
            rulings.decide(case.id, admins[number].user, ruling, seen)
        except Refused as refused:
            return str(refused)
        finally:
            connection.close()

    outcomes = at_once([lambda number=number: rule(number) for number in range(4)])
    assert outcomes.count("This dispute has been decided already.") == 3
    winner = outcomes.index(None)
    assert revisions(case) == [[a, b], [a + winner + 1, b]]
    assert Dispute.objects.get().decided_by == LogEntry.objects.get().user == admins[winner].user
