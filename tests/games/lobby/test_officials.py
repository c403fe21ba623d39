"""Tables and referees: how they come in, and that each does only its own job."""

import pytest

from games.models import Accusation, Invitation
from tests.support.people import DECK, ok, refusal


def invitation(party, role):
    return ok(party.host.post(f"{party.path}invitations/", {"role": role}), 201)


def accept(person, issued, **body):
    return person.post("matches/join/", {"code": issued["code"].lower(), **body})


def accused(world, judge):
    party = world.lobby("moth", 2, judge=judge, options={"deck": DECK})
    officials = {role: party.invite(role) for role in ("referee", "table")}
    party.start().act(0, "lay", card=2)
    party.act(0, "steal", count=2)
    return party, officials, party.act(1, "accuse", turn=1)["state"]["accusation"]["id"]


def test_an_invitation_works_once_and_is_stored_hashed(world):
    party, first = world.lobby("moth", 2), world.guest()
    issued = invitation(party, "table")
    assert issued["code"] not in str(list(Invitation.objects.values()))
    assert refusal(accept(party[1], issued)) == (409, "already_joined")
    assert refusal(accept(first, issued, role="referee")) == (400, "invalid")
    assert (
        ok(accept(first, issued))["you"]["role"]
        == ok(accept(first, issued))["you"]["role"]
        == "table"
    )
    assert refusal(accept(world.guest(), issued)) == (404, "not_found")
    assert refusal(party.host.delete(f"{party.path}invitations/{issued['id']}/")) == (
        409,
        "invitation_used",
    )


def test_only_the_host_invites_lists_and_revokes(world):
    party = world.lobby("moth", 2)
    issued, path = invitation(party, "referee"), f"{party.path}invitations/"
    for answer in (
        party[1].post(path, {"role": "table"}),
        party[1].get(path),
        party[1].delete(f"{path}{issued['id']}/"),
    ):
        assert refusal(answer) == (403, "forbidden")
    ok(party.host.delete(f"{path}{issued['id']}/"), 204)
    assert [row["status"] for row in party.host.all(path)] == ["revoked"]
    assert refusal(accept(world.guest(), issued)) == (404, "not_found")


@pytest.mark.parametrize("role", ["table", "referee"])
def test_the_match_code_admits_no_official_and_a_judged_match_needs_its_judge(world, role):
    party = world.lobby("moth", 2, judge=role)
    assert refusal(world.guest().post("matches/join/", {"code": party.code, "role": role})) == (
        403,
        "forbidden",
    )
    assert refusal(party.host.post(f"{party.path}start/")) == (409, "no_referee")
    party.invite(role)
    assert party.start().view()["rated"] is False


def test_a_match_has_one_referee_who_can_be_replaced(world):
    party = world.lobby("moth", 2, judge="referee")
    first, second, issued = party.invite("referee"), world.guest(), invitation(party, "referee")
    assert refusal(accept(second, issued)) == (409, "role_taken")
    party.start()
    ok(party.host.post(f"{party.path}remove/", {"id": first.user["id"]}))
    assert refusal(party.attempt(first, "pause")) == (404, "not_found")
    assert [official["user_id"] for official in ok(accept(second, issued))["officials"]] == [
        second.user["id"]
    ]


@pytest.mark.parametrize(("judge", "other"), [("referee", "table"), ("table", "referee")])
def test_only_this_matchs_judge_gives_the_verdict(world, judge, other):
    party, officials, accusation = accused(world, judge)
    stranger = accused(world, judge)[1][judge]
    verdict = {"accusation": accusation, "verdict": "wrong", "note": 'I saw "nothing",\nهیچ'}
    assert refusal(party.attempt(stranger, "verdict", **verdict)) == (404, "not_found")
    for who in (officials[other], 0, party.join(role="spectator")):
        assert refusal(party.attempt(who, "verdict", **verdict)) == (403, "forbidden")
    assert refusal(party.attempt(officials[judge], "announce")) == (403, "forbidden")
    assert party.act(officials[judge], "verdict", **verdict)["state"]["payer"] == 1
    [listed] = party[0].all(f"{party.path}accusations/")
    assert (listed["verdict"], listed["judged_by"], listed["note"]) == (
        "wrong",
        judge,
        verdict["note"],
    )
    row = Accusation.objects.get(pk=accusation)
    assert (row.guilty, str(row.judge_id)) == (True, officials[judge].user["id"])


def test_a_table_sees_what_a_spectator_sees_and_a_referee_only_the_evidence_more(world):
    party, officials, _ = accused(world, "referee")
    watcher = party.join(role="spectator")
    assert party.view(officials["table"])["state"] == party.view(watcher)["state"]
    assert party.events(officials["table"]) == party.events(watcher)
    state, events = party.view(officials["referee"])["state"], party.events(officials["referee"])
    assert (
        state["accusation"].pop("evidence")
        == events[-1]["data"].pop("evidence")
        == {"reach": "steal", "stolen_count": 2}
    )
    assert (state, events) == (party.view(watcher)["state"], party.events(watcher))


def test_only_the_referee_pauses_and_no_timer_runs_meanwhile(world, clock):
    party, officials, _ = accused(world, "referee")
    for who in (officials["table"], 0):
        assert refusal(party.attempt(who, "pause")) == (403, "forbidden")
    clock.advance(10)
    paused = party.act(officials["referee"], "pause")
    assert (paused["paused_at"], paused["deadline"]) == ("2026-01-31T18:00:10.000Z", None)
    clock.advance(600)
    resumed = party.act(officials["referee"], "resume")
    assert (resumed["state"]["phase"], resumed["deadline"]) == (
        "verdict",
        "2026-01-31T18:10:30.000Z",
    )
