"""The stream, over real HTTP."""

from contextlib import ExitStack

import jsonpatch
import pytest

from tests.support import contract
from tests.support.people import DECK, Person, ok, refusal, wait_until
from tests.system.live.streams import Stream


def test_events_arrive_as_the_list_shows_them_to_each_viewer(live):
    party = live.moth()
    viewers = [party[0], party[1], party.join(role="spectator")]
    with ExitStack() as stack:
        streams = [stack.enter_context(Stream(person, party)) for person in viewers]
        party.act(0, "lay", card=3)
        seq = party.act(0, "steal", count=2)["seq"]
        seen = [stream.until(seq) for stream in streams]
    assert seen == [party.events(person) for person in viewers]
    assert seen[0] != seen[1] != seen[2]


@pytest.mark.parametrize("by", ["header", "query", "both"])
def test_a_dropped_stream_resumes_with_the_missed_events_once_and_in_order(live, by):
    party = live.moth()
    with Stream(party[1], party) as stream:
        events = stream.until(party.view()["seq"])
    party.act(0, "lay", card=3)
    party.act(0, "announce")
    last = str(events[-1]["seq"])
    query = {"header": "", "query": f"after={last}", "both": "after=1"}[by]
    with Stream(party[1], party, query, {} if by == "query" else {"Last-Event-ID": last}) as stream:
        events += stream.until(party.act(1, "lay", card=2)["seq"])
    assert events == party.events(1)


def test_two_streams_of_one_user_both_get_every_event(live):
    party = live.moth()
    with Stream(party[0], party) as first, Stream(party[0], party) as second:
        seq = party.act(0, "lay", card=3)["seq"]
        assert first.until(seq) == second.until(seq) == party.events(0)


def test_a_stream_ends_with_its_match_and_is_not_reopened(live):
    party = live.moth()
    with Stream(party[1], party, headers={"Accept-Encoding": "gzip, br"}) as stream:
        seq = party.finish_moth()["seq"]
        frames = stream.rest()
    assert "Content-Encoding" not in stream.response.headers
    assert [frame.id for frame in frames] == list(range(1, seq + 1))
    assert frames[-1].data["type"] == "match_finished"
    with Stream(party[1], party) as replay:
        assert [frame.data for frame in replay] == party.events(1)
    assert Stream(party[1], party, headers={"Last-Event-ID": str(seq)}).response.status_code == 204


def test_the_workers_writes_are_streamed(live):
    party = live.banana(round_seconds=1)
    with Stream(party[0], party) as stream:
        party.act(party.view()["state"]["doctor"], "flip")
        assert any(frame.data["type"] == "round_scored" for frame in stream)


def test_the_match_follows_each_batch_for_those_who_ask(live):
    party = live.moth()
    with Stream(party[1], party, "match=true") as stream, Stream(party[1], party) as plain:
        party.act(0, "lay", card=3)
        seq, last_id = party.act(0, "announce")["seq"], 0
        for frame in stream:
            if frame.name == "message":
                last_id = frame.id
                continue
            assert (frame.name, frame.id, frame.data["seq"]) == ("match", None, last_id)
            if last_id == seq:
                break
        contract.validate("Match", frame.data)
        assert frame.data | {"now": 0} == party.view(1) | {"now": 0}
        assert "lay" in [action["type"] for action in frame.data["legal_actions"]]
        assert plain.until(seq) == party.events(1)


def test_the_match_is_sent_again_when_someone_connects_and_at_the_end(live):
    party = live.moth()
    with Stream(party[0], party, "match=true") as stream:
        assert stream.match_where(bool)["connected"]["seats"] == [0]
        with Stream(party[1], party):
            stream.match_where(lambda match: match["connected"]["seats"] == [0, 1])
        result = party.finish_moth()["result"]
        assert stream.rest()[-1].data["result"] == result


def test_a_stream_follows_its_viewer_to_another_seat_and_role(live):
    party = live.lobby("moth", 3, options={"deck": sorted(DECK)})
    leaver, mover, watcher = party[1], party[2], party.join(role="spectator")
    with Stream(mover, party) as moved, Stream(watcher, party) as promoted:
        ok(leaver.post(f"{party.path}leave/"), 204)
        ok(watcher.post("matches/join/", {"code": party.code, "role": "player"}))
        seq = party.start().view()["seq"]
        assert [party.view(one)["you"]["seat"] for one in (mover, watcher)] == [1, 2]
        assert moved.until(seq) == party.events(mover)
        assert promoted.until(seq) == party.events(watcher) != party.events(mover)


def test_a_removed_member_loses_the_stream(live):
    party = live.lobby("moth", 2)
    seq = party.view()["seq"]
    with Stream(party[1], party, f"after={seq}") as stream:
        ok(party.host.post(f"{party.path}remove/", {"id": party[1].user["id"]}))
        assert [(one.name, one.data["code"]) for one in stream] == [("refused", "not_found")]


def test_a_revoked_key_gets_no_further_event(live):
    party = live.moth()
    key = ok(party[1].post("keys/", {"label": "screen", "scopes": ["matches:read"]}), 201)
    with Stream(Person(live, key["token"]), party) as stream:
        stream.until(party.view()["seq"])
        ok(party[1].delete(f"keys/{key['id']}/"), 204)
        party.act(0, "lay", card=3)
        (frame,) = stream.rest()
    assert (frame.name, frame.data["code"]) == ("refused", "bad_token")
    contract.validate("ProblemDetails", frame.data)


def test_events_come_in_the_language_asked_for(live):
    party, persian = live.lobby("banana", 4), {"Accept-Language": "fa"}
    with Stream(party[1], party, headers=persian) as stream:
        events = stream.until(party.start().view()["seq"])
    assert events == ok(party[1].get(f"{party.path}events/", headers=persian))["results"]
    assert events != party.events(1)


def test_presence_lasts_until_a_users_last_stream_closes(live):
    party = live.lobby("moth", 2)
    watcher = party.join(role="spectator")
    assert party.view()["connected"]["seats"] == []
    with Stream(party[1], party), Stream(party[1], party) as second:
        with Stream(watcher, party):
            connected = party.view()["connected"]
            assert (connected["seats"], connected["spectators"]) == ([1], 1)
            second.close()
        wait_until(lambda: party.view()["connected"]["spectators"] == 0)
        assert party.view()["connected"]["seats"] == [1]
    wait_until(lambda: party.view()["connected"]["seats"] == [], seconds=15)


def test_a_resuming_client_takes_the_place_of_its_oldest_stream(live):
    party = live.moth()
    seq = party.view()["seq"]
    with ExitStack() as stack:
        held = [stack.enter_context(Stream(party[0], party, f"after={seq}")) for _ in range(8)]
        ninth = Stream(party[0], party).response
        assert refusal(ninth) == (429, "too_many_streams")
        assert int(ninth.headers["Retry-After"]) > 0
        held.append(stack.enter_context(Stream(party[0], party, "", {"Last-Event-ID": str(seq)})))
        seq = party.act(0, "lay", card=3)["seq"]
        assert [frame.data["code"] for frame in held[0]] == ["too_many_streams"]
        assert all(stream.until(seq) for stream in held[1:])


def test_patches_bring_a_match_to_its_end_beside_answers_without_a_body(live):
    party, minimal = live.moth(), {"Prefer": "wait=5, return=minimal"}
    with Stream(party[1], party, "patch=true") as stream:
        match = stream.match_where(bool)
        lay = {"body": {"type": "lay", "card": 3}, "key": "k"}
        first = party[0].post(f"{party.path}actions/", **lay, headers=minimal)
        repeat = party[0].post(f"{party.path}actions/", **lay)
        assert [(one.status_code, one.content) for one in (first, repeat)] == [(204, b"")] * 2
        assert (
            refusal(party[0].post(f"{party.path}actions/", lay["body"], headers=minimal))[0] == 409
        )
        party.finish_moth()
        for frame in stream:
            match = jsonpatch.apply_patch(match, frame.data)
            assert (frame.name, frame.id) == ("patch", match["seq"])
    by_the_clock = {"now": 0, "connected": 0}
    assert match | by_the_clock == party.view(1) | by_the_clock
    last = {"Last-Event-ID": str(match["seq"])}
    assert Stream(party[1], party, "patch=true", last).response.status_code == 204
