"""The checker passes an honest record, and names each thing that is then tampered with."""

import json
import pickle
import time
from copy import copy
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from uuid import UUID, uuid4

import pytest
from django.test import override_settings
from standardwebhooks import Webhook

from drill.checks import deadlines, everything, stalls, stored
from drill.checks.findings import Verdict
from drill.clients.table import name_of
from drill.exercise import Plan, schedule
from drill.logs import Fault, Heard, Logs, Mishap, Posted, Request, journal_in
from games import referee
from games.bots.models import Autopilot
from games.models import Match, Seat
from games.referee import uptime
from games.rules.banana.actions import PlaceAction
from games.webhooks.models import Delivery
from tests.support.people import ok

CARD = {"type": "place", "target": 2, "number": 5}


@dataclass
class Evidence:
    logs: Logs
    match: stored.Stored

    def verdict(self, slack=0):
        return everything.check(self.logs, [self.match], slack)

    def names(self, slack=0):
        return {finding.name for finding in self.verdict(slack).findings}

    def sent(self, kind="move"):
        return [request for request in self.logs.requests if request.kind == kind]

    def post_again(self, name=None, **changes):
        """The first delivery once more, properly signed."""
        first, secret = self.logs.posted[0], self.sent("webhook")[0].answer["secret"]
        body = json.dumps(json.loads(first.body) | changes)
        self.logs.posted.append(signed(secret, name or first.headers["webhook-id"], body, first.at))

    def timeout(self, number):
        return [move for move in self.match.moves if move.kind == "timeout"][number]


def signed(secret, name, body, at):
    signature = Webhook(secret).sign(name, datetime.fromtimestamp(at, UTC), body)
    headers = {"id": name, "timestamp": str(int(at)), "signature": signature}
    return Posted("/hook", at, {f"webhook-{part}": headers[part] for part in headers}, body, True)


class Recorder:
    """One match of Banana on a stopped clock, logged as the drill's clients log theirs."""

    def __init__(self, world, clock, judge="server"):
        self.clock, self.logs, self.id, self.last_ids = clock, Logs([], [], [], [], []), None, {}
        self.people = {who: world.guest(name_of(who)) for who in (0, 1, 2, 3, "spectator")}
        options = {"rounds": 2, "round_seconds": 5, "pause_seconds": 5}
        settings = {"game": "banana", "options": options, "judge": judge}
        match = self.post("create", 0, "matches/", settings)
        self.id = match["id"]
        for seat in (1, 2, 3, "spectator"):
            role = "spectator" if seat == "spectator" else "player"
            self.post("join", seat, "matches/join/", {"code": match["code"], "role": role})
        if judge == "referee":
            self.people[judge] = world.guest(name_of(judge))
            invitation = self.post("invite", 0, f"matches/{self.id}/invitations/", {"role": judge})
            self.post("join", judge, "matches/join/", {"code": invitation["code"]})
        with override_settings(WEBHOOK_ALLOWED_NETWORKS=["127.0.0.1/32"]):  # No worker sends it.
            self.hook = self.post("webhook", 1, "webhooks/", {"url": "http://127.0.0.1/hook"})
        self.post("start", 0, f"matches/{self.id}/start/", {})

    def post(self, kind, seat, path, body):
        self.clock.advance(0.1)
        response, now = self.people[seat].post(path, body), time.time()
        self.logs.requests.append(
            Request(kind, self.id, seat, body, now, now, response.status_code, response.json())
        )
        return response.json()

    def move(self, seat, action):
        self.post("move", seat, f"matches/{self.id}/actions/", action)

    def get(self, seat, path=""):
        return ok(self.people[seat].get(f"matches/{self.id}/{path}"))

    def listen(self, seat):
        after, now = self.last_ids.get(seat, 0), time.time()
        self.logs.requests.append(Request("stream", self.id, seat, {}, now, now, 200))
        for event in self.get(seat, f"events/?after={after}")["results"]:
            self.logs.heard.append(Heard(self.id, seat, now, event["seq"], event))
            self.last_ids[seat] = event["seq"]

    def let_the_timer_fire(self, late=0.25):
        self.clock.advance(Match.objects.get().due_at.timestamp() - time.time() + late)
        referee.catch_up(UUID(self.id))

    def evidence(self):
        now = time.time()
        self.logs.requests.append(Request("read", self.id, 0, None, now, now, 200, self.get(0)))
        for one in Delivery.objects.all():
            self.logs.posted.append(signed(self.hook["secret"], str(one.id), one.body, now))
        [match] = stored.read_all()
        return Evidence(self.logs, match)


_recorded = {}


@pytest.fixture
def evidence(world, clock):
    """Played once, and copied for each test."""
    if not _recorded:
        table = Recorder(world, clock)
        table.move(0, {"type": "flip"})
        table.move(1, CARD)
        table.move(1, CARD)
        table.move(1, {"type": "withdraw", "number": 7})  # Refused.
        table.listen("spectator")
        table.listen(1)
        for _ in range(4):
            table.let_the_timer_fire()
        table.listen("spectator")
        table.listen(1)
        _recorded["evidence"] = pickle.dumps(table.evidence())
    return pickle.loads(_recorded["evidence"])


def test_an_honest_record_has_no_finding(evidence):
    verdict = evidence.verdict()
    assert verdict.findings == []
    assert verdict.counts == {
        "matches": 1,
        "matches_replayed": 1,
        "moves_stored_once": 3,
        "deadlines": 4,
        "streams": 2,
        "webhooks_delivered": 1,
    }
    assert verdict.lateness == pytest.approx([0.25] * 4, abs=0.002)


TAMPERINGS = []


def finds(*names):
    def register(tamper):
        TAMPERINGS.append(pytest.param(tamper, set(names), id=tamper.__name__))

    return register


@finds("move_lost")
def two_answers_for_one_stored_move(evidence):
    evidence.logs.requests.append(copy(evidence.sent()[1]))


@finds("move_lost")
def an_answer_past_the_last_event(evidence):
    evidence.logs.requests.append(replace(evidence.sent()[1], answer={"seq": 1000}))


@finds("move_lost", "move_unexplained")
def another_card_is_stored(evidence):
    evidence.sent()[1].body = CARD | {"number": 6}


@finds("move_lost", "move_unexplained")
def another_seat_is_stored(evidence):
    evidence.sent()[1].who = 3


@finds("move_doubled")
def one_request_made_two_moves(evidence):
    _, first, second, _ = evidence.sent()
    second.sent_at = first.sent_at
    evidence.logs.requests.remove(first)


@finds("refused_move_stored")
def a_stored_move_was_refused(evidence):
    evidence.sent()[2].status = 409


@finds("move_unexplained")
def nobody_sent_a_stored_move(evidence):
    evidence.logs.requests.remove(evidence.sent()[0])


@finds("illegal_move_accepted")
def an_illegal_move_succeeded(evidence):
    evidence.sent()[1].illegal = True


@finds("repeat_differs")
def a_key_got_two_answers(evidence):
    evidence.sent()[1].repeat = "different"


@finds("unanswered")
def no_answer_came(evidence):
    evidence.sent()[3].status = None


@finds("unanswered")
def no_answer_came_for_a_stored_move(evidence):
    evidence.sent()[2].status = None
    evidence.sent()[2].sent_at -= 0.01


@finds("wrong_answer")
def a_token_was_forgotten(evidence):
    evidence.sent()[3].status = 401


@finds("wrong_answer")
def a_player_was_forbidden_to_move(evidence):
    evidence.sent()[3].status = 403


@finds("wrong_answer")
def a_try_got_a_500(evidence):
    evidence.sent()[1].setbacks = ["cut", "503", "500"]


@finds("deadline_early", "replay_differs")
def a_timer_fired_a_millisecond_early(evidence):
    for number in range(4):
        evidence.timeout(number).at -= timedelta(milliseconds=251)


@finds("deadline_doubled")
def a_timer_fired_again_into_the_next_phase(evidence):
    shift = evidence.timeout(3).at - evidence.timeout(2).at
    evidence.timeout(3).at -= shift


@finds("deadline_missed")
def a_timer_fired_late(evidence):
    evidence.timeout(3).at += timedelta(milliseconds=760)


@finds("deadline_missed")
def a_move_got_past_a_deadline(evidence):
    evidence.match.moves[3].at += timedelta(seconds=5)


@finds("match_unfinished")
def a_match_did_not_end(evidence):
    evidence.match.snapshot.match.status = "playing"
    evidence.logs.requests = [one for one in evidence.logs.requests if one.kind != "stream"]


@finds("event_missed")
def a_stream_skipped_an_event(evidence):
    del evidence.logs.heard[3]


@finds("event_missed")
def a_stream_ended_before_the_last_event(evidence):
    evidence.logs.heard.pop()


@finds("event_missed")
def a_stream_brought_nothing(evidence):
    evidence.logs.heard = [one for one in evidence.logs.heard if one.who == "spectator"]


@finds("event_repeated")
def a_stream_repeated_an_event(evidence):
    evidence.logs.heard.insert(4, evidence.logs.heard[3])


@finds("event_out_of_order")
def a_stream_swapped_two_events(evidence):
    heard = evidence.logs.heard
    heard[2], heard[3] = heard[3], heard[2]


@finds("event_differs")
def a_stream_told_of_a_move_that_was_rolled_back(evidence):
    first_card_heard(evidence).event["data"]["target"] = 3


@finds("event_differs")
def a_stream_showed_a_secret_before_the_end(evidence):
    first_card_heard(evidence).event["data"]["number"] = CARD["number"]


@finds("event_differs")
def a_stream_brought_an_event_that_is_not_stored(evidence):
    evidence.logs.heard.append(replace(evidence.logs.heard[-1], id=1000))


@finds("replay_differs")
def the_rules_refuse_a_stored_move(evidence):
    evidence.match.moves[2].action["target"] = 1


@finds("replay_differs")
def a_move_is_gone_but_not_its_event(evidence):
    del evidence.match.moves[2]


@finds("replay_differs")
def the_state_has_other_scores(evidence):
    evidence.match.snapshot.match.state["scores"][0] += 1


@finds("replay_differs")
def a_round_is_stored_twice(evidence):
    evidence.match.turns.append(2)


@finds("replay_differs", "result_differs")
def the_stored_result_has_other_scores(evidence):
    evidence.match.document.results[0].scores[0] += 1


@finds("result_differs")
def a_client_was_told_other_scores(evidence):
    evidence.sent("read")[0].answer["result"]["scores"][0] += 1


@finds("stalled")
def the_streams_stood_still_after_a_link_died(evidence):
    evidence.logs.faults.append(Fault("dead_postgres_link", 0, 1, links_back_at=1))


@finds("seats_differ")
def a_named_seat_is_not_stored(evidence):
    added = {"added": {"seat": 4, "name": "Player 4"}}
    evidence.logs.requests.append(replace(evidence.sent("join")[0], kind="bots", answer=added))


@finds("seats_differ")
def a_join_took_two_seats(evidence):
    evidence.logs.requests.remove(evidence.sent("join")[2])


@finds("match_lost", "match_unexplained")
def another_match_is_stored(evidence):
    evidence.match.snapshot.match.pk = uuid4()


@finds("webhook_lost")
def a_webhook_was_never_called(evidence):
    evidence.logs.posted.clear()


@finds("webhook_lost")
def a_failed_delivery_was_not_tried_again(evidence):
    evidence.logs.posted[0].is_accepted = False


@finds()
def a_delivery_came_twice_under_one_id(evidence):
    evidence.post_again()


@finds("webhook_doubled")
def a_delivery_came_again_under_another_id(evidence):
    evidence.post_again(name="another")


@finds("webhook_unsigned")
def a_delivery_has_no_signature(evidence):
    del evidence.logs.posted[0].headers["webhook-signature"]


@finds("webhook_unsigned")
def a_signature_is_of_another_body(evidence):
    evidence.logs.posted[0].body += " "


@finds("webhook_unsigned")
def a_signature_is_minutes_old(evidence):
    evidence.logs.posted[0].at += 120


@finds("webhook_differs")
def a_delivery_tells_another_result(evidence):
    evidence.post_again(data={})


@finds("webhook_differs")
def a_delivery_tells_of_an_event_that_is_not_stored(evidence):
    evidence.post_again(seq=1000)


@finds("webhook_differs")
def a_delivery_is_of_another_match(evidence):
    evidence.post_again(match={"id": str(uuid4()), "you": {"role": "player"}})


@finds("process_died")
def the_rig_saw_something(evidence):
    evidence.logs.mishaps.append(Mishap("process_died", "the worker"))


def first_card_heard(evidence):
    return next(one for one in evidence.logs.heard if one.event["type"] == "card_placed")


@pytest.mark.parametrize(("tamper", "names"), TAMPERINGS)
def test_tampering_is_named(evidence, tamper, names):
    tamper(evidence)
    assert evidence.names() == names


def test_a_referee_s_moves_are_paired_and_a_pause_stops_the_clock(world, clock):
    table = Recorder(world, clock, judge="referee")
    table.move(0, {"type": "flip"})
    table.move(1, {"type": "accuse_talking", "target": 2})
    table.move("referee", {"type": "pause"})
    clock.advance(20)
    accusation = table.get(0)["state"]["accusations"][0]["id"]
    table.move("referee", {"type": "verdict", "accusation": accusation, "verdict": "wrong"})
    table.move(0, {"type": "resume"})
    table.move(0, {"type": "resume"})  # Refused.
    table.listen("referee")
    evidence = table.evidence()
    counts = evidence.verdict().counts
    assert evidence.names() == {"match_unfinished"}
    assert (counts["moves_stored_once"], counts["webhooks_delivered"]) == (5, 2)
    evidence.sent()[3].who = "table"
    assert evidence.names() == {"match_unfinished", "move_lost", "move_unexplained"}


@pytest.mark.parametrize("late", ["answer", "event"])
@pytest.mark.parametrize(
    ("seconds", "hang", "next_fault", "slack", "is_stalled"),
    [
        (6.9, 0, 60, 0, False),
        (7.1, 0, 60, 0, True),
        (7.1, 0, 60, 1, False),
        (11.9, 5, 60, 0, False),
        (12.1, 5, 60, 0, True),
        (30, 0, 6, 0, False),
    ],
)
def test_a_stall_after_a_fault_of_a_link(late, seconds, hang, next_fault, slack, is_stalled):
    logs, verdict = Logs([], [], [], [], []), Verdict()
    logs.faults += [Fault("hung", 0, 1, links_back_at=hang), Fault("kill_web", next_fault, 1)]
    if late == "answer":
        logs.requests.append(Request("move", "m", 0, CARD, 0, seconds, 200))
    else:
        logs.heard.append(Heard("m", 0, seconds, 1, {"at": "1970-01-01T00:00:00.000Z"}))
    stalls.check(logs, slack, verdict)
    assert [finding.name for finding in verdict.findings] == ["stalled"] * is_stalled


def test_a_bot_s_move_needs_no_answer_but_the_returning_player_s_does(world, clock):
    table = Recorder(world, clock)
    table.move(0, {"type": "flip"})
    ok(table.people[1].post(f"matches/{table.id}/leave/"), 204)
    with referee.locked(UUID(table.id)) as sitting:
        seat = Seat.objects.get(number=1)
        viewer = sitting.snapshot.viewer(seat.user_id)
        sitting.act(viewer, PlaceAction(**CARD), None)
        Autopilot.objects.update(last_move=sitting.match.move_count)  # As a bot notes its move.
    table.move(1, CARD)
    evidence = table.evidence()
    assert (evidence.names(), evidence.verdict().counts["moves_by_bots"]) == (
        {"match_unfinished"},
        1,
    )
    evidence.logs.requests.remove(evidence.sent()[-1])
    assert evidence.names() == {"match_unfinished", "move_unexplained"}


@pytest.mark.parametrize(
    ("late", "outage", "slack", "is_missed"),
    [
        (0.99, None, 0, False),
        (1.01, None, 0, True),
        (5.99, None, 5, False),
        (6.01, None, 5, True),
        (39.9, (-1, 30), 0, False),  # The worker came back 30 s after it was due.
        (40.1, (-1, 30), 0, True),
        (9.9, (-5, -1.9), 0, False),  # The worker was still loading.
        (1.1, (-5, -2.1), 0, True),
        (12, (0.9, 3), 0, False),
        (3, (1.1, 3), 0, True),  # It was late before the outage.
    ],
)
def test_an_outage_excuses_a_deadline_only_so_far(evidence, late, outage, slack, is_missed):
    last = evidence.timeout(3)
    due = last.at - timedelta(seconds=0.25)
    last.at = due + timedelta(seconds=late)
    evidence.logs.faults.append(Fault("kill_redis", due.timestamp(), 1))
    if outage:
        start, end = (due.timestamp() + seconds for seconds in outage)
        evidence.logs.faults.append(Fault("kill_worker", start, 1, down_until=end))
    assert evidence.names(slack) == ({"deadline_missed"} if is_missed else set())


def test_a_timer_that_never_fired_is_missed_once_it_is_too_late(world, clock):
    table = Recorder(world, clock)
    clock.advance(5.9)
    assert table.evidence().names() == {"match_unfinished"}
    clock.advance(0.2)
    assert table.evidence().names() == {"match_unfinished", "deadline_missed"}


_TAKEN_FOR_30_S = [(second, second) for second in range(30)]


@pytest.mark.parametrize(
    ("overdue", "accepted", "finding"),
    [
        (-2, [], None),
        (-2, _TAKEN_FOR_30_S, "clock_restored_wrongly"),
        (1.5, [], "deadline_missed"),
        (-2, [(-1, late) for late in (2, 4, 6, 8)], None),  # Perhaps stored before the outage.
        (-2, [(late, late) for late in (2, 4, 6, 8)], "clock_restored_wrongly"),
        (-2, [*_TAKEN_FOR_30_S, (30, 61), (31, 62)], "clock_restored_wrongly"),
    ],
)
def test_time_is_given_back_only_for_an_outage(
    world, clock, monkeypatch, overdue, accepted, finding
):
    """`accepted` has when each request was sent and answered, from the outage's start."""
    table = Recorder(world, clock)
    clock.advance(5 + overdue)
    down_at = time.time()
    uptime.Uptime.objects.create(seen_at=uptime.clock.now())
    monkeypatch.setattr(uptime, "_process", uptime._Process("beats"))
    clock.advance(60)
    referee.catch_up(UUID(table.id))
    for sent, answered in ((0, 0), *accepted):
        times = (down_at + sent, down_at + answered)
        table.logs.requests.append(Request("guest", None, 0, {}, *times, 201))
    assert table.evidence().names() == {"match_unfinished", finding} - {None}


def test_several_outages_add_up():
    assert deadlines.lateness(100, 120, [(90, 103), (110, 115), (130, 140)]) == (12, True)


def test_the_logs_read_back_as_written(evidence, tmp_path):
    logs = replace(evidence.logs, faults=[Fault("kill_web", 1.5, 2)], mishaps=[Mishap("a", "b")])
    with journal_in(tmp_path) as journal:
        for line in (*logs.requests, *logs.heard, *logs.faults, *logs.mishaps, *logs.posted):
            journal.write(line)
    assert Logs.read(tmp_path) == logs


def test_the_seed_fixes_the_schedule_and_every_kind_has_its_turn():
    def first_ten(seed):
        return schedule(list("abcde"), Plan(seed, 0, 10, 1, 1, 2, 60))

    assert first_ten(1) == first_ten(1) != first_ten(2)
    assert sorted(kind for kind, _ in first_ten(1)) == list("aabbccddee")
