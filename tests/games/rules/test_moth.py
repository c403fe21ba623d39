from collections import Counter

import pytest

from tests.games.rules.table import Table
from tests.support.people import DECK


def moth(players=2, deck=DECK, **settings):
    return Table("moth", players, deck=deck, **{"catch_seconds": 0, **settings})


def stacked(*top):
    return [*top, *sorted((Counter(DECK) - Counter(top)).elements())]


def honest_turn(table, card=None):
    seat = table.state.turn.seat
    table.act(seat, "lay", card=card or table.state.hands[seat][0])
    table.act(seat, "announce")


def test_each_seat_gets_the_next_five_cards_and_sees_only_its_own():
    table = moth(3, sorted(DECK))
    assert table.state.hands == ((1,) * 5, (1,) * 5, (2,) * 5)
    assert table.state.garden == tuple(sorted(DECK)[15:])
    public = {"deal": 1, "hand_sizes": [5, 5, 5], "garden": 35}
    assert table.told(2)["cards_dealt"] == {**public, "hand": [2] * 5}
    assert table.told("referee")["cards_dealt"] == public


def test_announcing_takes_as_much_nectar_as_the_card_says():
    table = moth(deck=stacked(*DECK[:10], 2, 3, 5))
    table.act(0, "lay", card=3)
    assert (table.view(0).laid, table.view(1).laid) == (3, None)
    table.act(0, "announce")
    assert (table.view(0).nectar, table.view(0).hand) == ([2, 3, 5], [1, 2, 4, 5])
    assert (table.view(1).nectar_sizes, table.view(1).active, table.view(1).garden) == (
        [3, 0],
        1,
        37,
    )
    assert table.step.records[0].points == 10


def test_a_card_laid_face_up_is_seen_by_all():
    table = moth()
    table.act(0, "lay", card=4, face_up=True)
    assert table.view().laid == table.told()["card_laid"]["card"] == 4


def test_a_theft_stays_out_of_the_sizes_until_the_turn_ends():
    table = moth()
    table.act(0, "lay", card=1)
    table.act(0, "steal", count=3)
    assert (table.view(0).hand_sizes, table.view(0).garden) == ([7, 5], 37)
    assert (table.view(1).hand_sizes, table.view(1).garden) == ([4, 5], 40)
    table.act(0, "announce")
    assert (table.view(1).hand_sizes, table.view(1).garden, table.view(0).nectar) == (
        [7, 5],
        36,
        [4],
    )


@pytest.mark.parametrize(
    ("count", "heard"), [(0, {1, 2, 3}), (1, {1, 2, 3}), (2, {2, 3, 4}), (3, {3, 4}), (9, {4})]
)
def test_loudness_is_the_count_plus_a_roll_capped_at_four(count, heard):
    def loudness(seed):
        table = moth(seed=str(seed))
        table.act(0, "lay", card=1)
        table.act(0, "steal", count=count) if count else table.act(0, "feint")
        return table.view().rustle

    assert {loudness(seed) for seed in range(40)} == heard


def test_a_caught_cheat_returns_the_theft_then_pays_and_gets_no_nectar():
    table = moth()
    table.act(0, "lay", card=5)
    table.act(0, "steal", count=2)
    table.act(1, "accuse", turn=1)
    assert (table.view().phase, table.view().payer, table.view().laid) == ("penalty", 0, 5)
    table.act(0, "pay", cards=[4, 3])
    assert table.state.garden[-4:] == (1, 2, 4, 3)
    assert (table.state.hands[0], table.state.nectar[0], table.state.played) == ((1, 2), (), (5,))
    assert table.view().active == 1


def test_the_option_lets_a_caught_cheat_keep_the_theft():
    table = moth(caught_keeps_stolen=True)
    table.act(0, "lay", card=5)
    table.act(0, "steal", count=3)
    table.act(1, "accuse", turn=1)
    assert table.view(1).hand_sizes == [4, 5]
    table.act(0, "pay", cards=[1, 1])
    assert (table.state.hands[0], table.view(1).hand_sizes) == ((2, 2, 3, 3, 4), [5, 5])


def test_a_wrong_accuser_pays_and_the_accused_plays_on_with_a_fresh_clock():
    table = moth(3)
    table.act(0, "lay", card=2)
    table.wait(20)
    table.act(1, "accuse", turn=1)
    assert (table.view().payer, table.view().accusation.verdict, table.seconds_left) == (
        1,
        "wrong",
        15,
    )
    assert table.refusal(2, "accuse", turn=1) == "already_accused"
    assert table.refusal(0, "announce") == "wrong_phase"
    assert table.refusal(0, "pay", cards=[1, 3]) == "not_your_turn"
    assert table.refusal(1, "pay", cards=[1, 1]) == "card_not_held"
    table.act(1, "pay", cards=[5, 1])
    assert (table.state.garden[-2:], table.view().phase, table.seconds_left) == (
        (5, 1),
        "cheat",
        30,
    )
    assert table.refusal(2, "accuse", turn=1) == "already_accused"
    table.act(0, "steal", count=1)
    table.act(2, "accuse", turn=1)  # The moment after the rustle is a new one.
    assert table.view().accusation.verdict == "caught"


def test_two_cards_or_fewer_go_at_once_and_an_emptied_hand_ends_the_match():
    table = moth()
    table.act(0, "lay", card=1)
    table.act(1, "accuse", turn=1)
    table.act(1, "pay", cards=[1, 2])
    table.act(0, "announce")
    honest_turn(table, 3)
    table.act(0, "lay", card=2)
    table.act(1, "accuse", turn=3)
    assert (table.state.hands[1], table.state.garden[-2:], table.view().phase) == (
        (),
        (4, 5),
        "cheat",
    )
    table.act(0, "feint")
    assert table.refusal(1, "accuse", turn=3) == "no_cards"
    table.act(0, "announce")
    assert (table.outcome.scores, table.outcome.winners) == ((1 + 5 + 1, 2 + 3 + 4), (1,))


def test_refusals_name_their_cause():
    table = moth(deck=sorted(DECK))
    assert table.refusal(1, "lay", card=1) == "not_your_turn"
    assert table.refusal(0, "lay", card=2) == "card_not_held"
    assert table.refusal(0, "steal", count=1) == "wrong_phase"
    assert table.refusal(1, "accuse", turn=1) == "wrong_phase"
    assert table.refusal("spectator", "lay", card=1) == "forbidden"
    table.act(0, "lay", card=1)
    assert table.refusal(0, "accuse", turn=1) == "own_turn"
    assert table.refusal(1, "feint") == "not_your_turn"
    assert table.refusal(0, "steal", count=41) == "garden_too_small"
    table.act(0, "feint")
    assert table.refusal(0, "steal", count=1) == "already_reached"
    table.act(0, "announce")
    table.act(1, "lay", card=1)
    assert table.refusal(0, "accuse", turn=1) == "stale"
    assert table.refusal(1, "announce", turn=1) == "stale"


@pytest.mark.parametrize(("waited", "left"), [(10, 20), (29, 3)])
def test_a_rustle_delays_announcing_and_moves_the_deadline_only_if_it_must(waited, left):
    table = moth(catch_seconds=3)
    table.act(0, "lay", card=1)
    table.wait(waited)
    table.act(0, "feint")
    assert table.seconds_left == left
    table.wait(2.999)
    assert table.refusal(0, "announce") == "too_early"
    table.wait(0.001)
    table.act(0, "announce")


def test_timers_lay_the_lowest_pay_the_two_lowest_and_announce():
    table = moth()
    table.time_out()
    assert (table.view(0).laid, table.told()["card_laid"]["automatic"], table.seconds_left) == (
        1,
        True,
        30,
    )
    table.act(1, "accuse", turn=1)
    table.time_out()
    assert (table.state.hands[1], table.state.garden[-2:]) == ((3, 4, 5), (1, 2))
    table.time_out()
    assert (table.view(0).nectar, table.view().active) == ([1], 1)


def test_a_short_garden_gives_what_is_left_and_ends_the_match():
    table = moth()
    table.act(0, "lay", card=5)
    table.act(0, "steal", count=38)
    table.act(0, "announce")
    assert (table.outcome.scores, table.view().phase) == ((4 + 5, 0), "over")
    assert table.refusal(1, "lay", card=1) == "wrong_phase"
    assert table.refusal(1, "accuse", turn=1) == "stale"


def test_a_player_who_lays_a_last_card_may_steal_to_go_on():
    table = moth()
    for _ in range(8):
        honest_turn(table)
    table.act(0, "lay", card=5)
    table.act(0, "steal", count=1)
    table.act(0, "announce")
    assert table.outcome is None
    honest_turn(table)
    assert table.outcome


def test_equal_top_scores_share_the_win():
    table = moth(3)
    table.act(0, "lay", card=1)
    table.act(0, "steal", count=35)
    table.act(0, "announce")
    assert (table.outcome.scores, table.outcome.winners) == ((0, 0, 0), (0, 1, 2))


def test_further_deals_move_the_start_on_and_add_up():
    table = moth(3, deals=2, youngest=2)
    for seat, number in ((2, 1), (0, 2)):
        assert (table.view().active, table.view().turn, table.view().nectar_sizes) == (
            seat,
            number,
            [0, 0, 0],
        )
        table.act(seat, "lay", card=2)
        table.act(seat, "steal", count=33)
        table.act(seat, "announce")
    assert table.outcome.scores == (9, 0, 9)


def accused_before_a(judge, **options):
    table = moth(judge=judge, **options)
    table.act(0, "lay", card=2)
    table.act(0, "steal", count=2)
    table.act(1, "accuse", turn=1)
    return table


def test_only_the_judging_referee_sees_the_evidence_and_only_while_it_is_pending():
    table = accused_before_a("referee")
    assert dict(table.view("referee").accusation.evidence) == {"reach": "steal", "stolen_count": 2}
    assert table.told("referee")["accusation_raised"]["evidence"]["stolen_count"] == 2
    for who in (1, "table", "spectator"):
        assert table.view(who).accusation.evidence is None
        assert "evidence" not in table.told(who)["accusation_raised"]
    verdict = {"accusation": table.view().accusation.id, "verdict": "wrong"}
    assert (
        table.refusal("table", "verdict", **verdict)
        == table.refusal(1, "verdict", **verdict)
        == "forbidden"
    )
    table.act("referee", "verdict", **verdict)
    assert (table.view().payer, table.view("referee").accusation.evidence) == (1, None)
    assert table.refusal("referee", "verdict", **verdict) == "stale"
    assert accused_before_a("table").view("referee").accusation.evidence is None


def test_the_server_judges_when_no_verdict_comes():
    table = accused_before_a("referee", verdict_seconds=7)
    assert (table.view().phase, table.seconds_left) == ("verdict", 7)
    table.time_out()
    given = table.told()["verdict_given"]
    assert (given["verdict"], given["judged_by"]) == ("caught", "server")


def test_a_pause_keeps_the_time_that_was_left():
    table = accused_before_a("referee", catch_seconds=30)
    table.act("referee", "pause")
    table.wait(500)
    table.act("referee", "verdict", accusation=table.view().accusation.id, verdict="wrong")
    assert table.driver.due(table.step.position) is None
    assert table.refusal(1, "pay", cards=[1, 2]) == "paused"
    table.act("referee", "resume")
    assert table.seconds_left == 15
    assert table.refusal("referee", "resume") == "not_paused"
    table.act(1, "pay", cards=[1, 2])
    assert table.refusal(0, "announce") == "too_early"
