import pytest

from games import referee
from tests.games.disputes.cases import banana_case, judge, moth_case, pay, refereed
from tests.games.disputes.desk import QUEUE, Admin, text_of
from tests.support.people import DECK, ok

pytestmark = pytest.mark.usefixtures("clock")


def test_the_page_tells_the_whole_case(world, clock):
    party, rui = refereed(world, "moth", 2, deck=DECK, catch_seconds=0)
    for seconds, who, action, fields in (
        (1.5, 0, "lay", {"card": 4}),
        (0.25, 0, "steal", {"count": 2}),
        (0.007, 1, "accuse", {"turn": 1}),
    ):
        clock.advance(seconds)
        party.act(who, action, **fields)
    clock.advance(3)
    case = judge(party, rui, "wrong", note="I saw nothing.")
    pay(party)
    party.act(0, "announce")
    case.open(1, reason="She stole.")
    ok(party[0].post(f"{case.path}statements/", {"text": "Prove it."}), 201)

    page = text_of(Admin().open(case))
    for expected in (
        "Was Ada stealing cards?",
        "The referee, Rui, found Ada not guilty. I saw nothing. The rule.",
        "The verdict contradicts what the server knows Ada had stolen 2 cards when accused.",
        "Bao disputes it She stole.",
        "Ada answers Prove it.",
        "18:00:01.500 -0.257 s Ada laid a card face down. Unseen: It was a 4.",
        "18:00:01.750 -0.007 s Everyone heard Ada reach for the garden",
        "Unseen: A theft of 2 cards.",
        "18:00:01.757 +0.000 s Bao accused Ada.",
        "18:00:04.757 +3.000 s The referee found Ada not guilty",
        "Ada announced, and took 4 cards as nectar. Unseen: Worth 13 point(s).",
    ):
        assert expected in page
    assert "Bao's turn began" not in page


def test_a_theft_after_the_accusation_does_not_count(world):
    party, rui = refereed(world, "moth", 2, deck=DECK, catch_seconds=0)
    party.act(0, "lay", card=4), party.act(1, "accuse", turn=1)
    case = judge(party, rui, "wrong").open(1)
    pay(party)
    party.act(0, "steal", count=1), party.act(0, "announce")
    page = text_of(Admin().open(case))
    assert "The verdict agrees with what the server knows Ada had not reached" in page


def test_the_server_cannot_know_who_talked(world, clock):
    case = banana_case(world, "caught").open(1)
    clock.advance(90)
    referee.catch_up(case.party.id)
    page = text_of(Admin().open(case))
    assert "Was Bao talking?" in page
    assert "The server can't know what happened" in page
    assert "Cyrus placed a guess before Bao." in page


def test_earlier_records_follow_the_people_across_matches(world, clock):
    first, admin = moth_case(world).open(), Admin()
    party = first.party
    party.finish_moth()
    admin.rule(first)
    clock.advance(60)
    rematch = ok(party.host.post(f"{party.path}rematch/"))
    party.path, party.players = f"matches/{rematch['id']}/", party.players[::-1]
    party.start().act(0, "lay", card=party.view(0)["state"]["hand"][0])
    party.act(1, "accuse", turn=1)
    second = judge(party, first.referee, "caught").open(0)
    page = text_of(admin.open(second))
    assert "Bao the accused Never accused Accused others 1 time(s), rightly 0 No disputes" in page
    assert "Ada the accuser Accused 1 time(s), found guilty 0 Never an accuser" in page
    assert "Disputed 1 verdict(s), 1 overturned" in page
    assert "Gave 1 verdict(s), 1 overturned The server could check 1, and contradicts 1" in page
    assert "No earlier verdicts" in text_of(admin.open(first))


def test_the_queue_is_oldest_first_with_filters_and_search(world, clock):
    admin, cases = Admin(), []
    for make, reason in (
        (lambda: moth_case(world), "framed"),
        (lambda: banana_case(world, "wrong"), "heard a word"),
        (lambda: moth_case(world, steals=1), "slipped"),
    ):
        cases.append(make().open(reason=reason))
        clock.advance(1)

    def listed(**query):
        return [row.reason for row in admin.get(QUEUE, **query).context["cl"].result_list]

    assert listed() == ["framed", "heard a word", "slipped"]
    assert listed(server_check="contradicts") == listed(q=cases[0].party.code.lower()) == ["framed"]
    assert (
        listed(game="banana")
        == listed(server_check="unknown")
        == listed(q="WORD")
        == ["heard a word"]
    )
    assert listed(q=cases[2].id) == listed(q=cases[2].party[0].user["id"]) == ["slipped"]
    admin.rule(cases[0])
    assert listed() == ["heard a word", "slipped"]
    assert listed(status="overturned") == listed(q="framed") == ["framed"]
    assert "It waits for the match to end. Ada: +10" in text_of(admin.open(cases[0]))
    assert admin.get(f"{QUEUE}nonsense/change/").status_code == 404


def test_a_reviewer_who_plays_learns_nothing_of_the_live_match(world):
    case = moth_case(world, steals=2, verdict="wrong").open(1)
    player = Admin(case.party[1])
    Admin().rule(case)
    page = text_of(player.open(case))
    assert "Hidden from you until the match ends" in page
    assert [word for word in ("Unseen", "contradicts", "-13", "had stolen") if word in page] == []
    assert not player.get(QUEUE, status="all", server_check="contradicts").context["cl"].result_list
    case.party.finish_moth()
    assert "Ada had stolen 2 cards" in text_of(player.open(case))


def test_an_admin_at_the_table_learns_no_ruling_on_the_others_until_the_end(world):
    case = moth_case(world, steals=2, verdict="wrong", players=3).open(1)
    bystander = Admin(case.party[2], superuser=True)
    Admin().rule(case, reason="Two cards were taken.")

    def read():
        lists = ("/admin/admin/logentry/", "/admin/games/accusation/", f"{QUEUE}?status=all")
        pages = [bystander.client.get(path) for path in lists]
        cells = (page.content.decode().partition('id="result_list"')[2] for page in pages)
        return ["overturned" in one.partition("</table>")[0].lower() for one in cells]

    assert (read(), bystander.open(case).status_code) == ([False] * 3, 404)
    case.party.finish_moth()
    assert read() == [True] * 3
    assert "Two cards were taken." in text_of(bystander.open(case))


def test_an_admin_at_the_table_reads_no_statement_of_the_others_until_the_end(world):
    case = moth_case(world, steals=1, players=3).open(reason="It was only a 1.")
    bystander = Admin(case.party[2], superuser=True)

    def listed(**query):
        return bystander.get(QUEUE, **query).context["cl"].result_count

    assert (listed(), listed(q="only"), bystander.open(case).status_code) == (0, 0, 404)
    assert "It was only a 1." in text_of(Admin(case.party[1]).open(case))
    case.party.finish_moth()
    assert (listed(), listed(q="only")) == (1, 1)
    assert "It was only a 1." in text_of(bystander.open(case))


def test_the_preview_of_a_live_match_shows_no_scores(world):
    case, admin = moth_case(world).open(), Admin()
    page = text_of(admin.send(case, admin.fill(case)))
    assert "Player Change Ada +10 Bao The match is in play" in page
