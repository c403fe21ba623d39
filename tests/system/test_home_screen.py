"""The home screen's example against a real server, and invitations that race."""

import re
from collections import Counter
from functools import partial

from tests.games.lobby.test_invitations import answer, ask, invite, listed, statuses
from tests.privacy.support import SLOW_MOTH, gather
from tests.support.people import at_once, ok, refusal
from tests.support.service import ROOT
from tests.system.test_table_examples import run  # noqa: F401


def test_the_guides_home_screen_accepts_and_is_told_its_turn(live, run):  # noqa: F811
    guide = (ROOT / "docs/guides/home-screen.md").read_text(encoding="utf-8")
    screen = run(*re.search(r"```sh\npython3 examples/(.*)\n", guide)[1].split())
    user_id = screen.printed(r"user_id: (\S+)\n== Home \(0 unread\)\n")[1]
    match = live.lobby("moth", 1, options=SLOW_MOTH)
    ok(match.host.post(f"{match.path}invitations/", {"user_id": user_id}), 201)
    screen.printed(r"\* invited\n== Home.*\nAda invites you to moth as a player\n")
    screen.printed(f"moth {match.code}, lobby\n")
    # A notice that changes nothing in the list of matches, which is then a 304.
    other = live.lobby("banana", 1)
    ok(other.host.post(f"{other.path}invitations/", {"user_id": user_id, "role": "table"}), 201)
    screen.printed(f"moth {match.code}, lobby\nAda invites you to banana as a table\n")
    match.start()
    assert [seat["ready"] for seat in match.view()["seats"]] == [True, True]
    screen.printed(f"moth {match.code}, playing\nPlayed with: Ada\n")
    match.act(0, "lay", card=5)
    match.act(0, "announce")
    screen.printed(f"moth {match.code}, playing: your turn\nbanana {other.code}, lobby\n")


def test_of_those_who_accept_at_once_only_as_many_as_fit_are_seated(live):
    lobby, guests = live.lobby("moth", 4), [live.guest() for _ in range(5)]
    answers = at_once([partial(answer, one, invite(lobby, one), "accept") for one in guests])
    assert Counter(map(refusal, answers)) == {(200, None): 2, (409, "match_full"): 3}
    assert Counter(statuses(lobby)) == {"used": 2, "open": 3}


def test_invitations_at_once_make_one_each_and_keep_to_the_limit(live):
    ada, bao = live.guest(), live.guest()
    lobbies = [gather(ada) for _ in range(7)]
    answers = at_once([partial(ask, lobby, bao) for lobby in lobbies * 2])
    assert Counter(one.status_code for one in answers) == {201: 10, 409: 4}
    told = [one["data"]["invitation_id"] for one in bao.all("me/notices/")]
    assert sorted(told) == sorted(listed(bao))
    assert len(told) == 5


def test_accepting_declining_and_revoking_at_once_have_one_outcome(live):
    for _ in range(4):
        lobby, bao = live.lobby("moth", 1), live.guest()
        sent = invite(lobby, bao)
        calls = [partial(answer, bao, sent, how) for how in ("accept", "decline")]
        calls.append(partial(lobby.host.delete, f"{lobby.path}invitations/{sent['id']}/"))
        accepted, *others = at_once(calls)
        is_seated = len(lobby.view()["seats"]) == 2
        assert is_seated == accepted.is_success == (statuses(lobby) == ["used"])
        assert [one.status_code for one in others] == [409 if is_seated else 204] * 2
