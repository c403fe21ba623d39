from tests.support.people import ok


def test_the_doctor_sees_the_latest_choices_and_nobody_else_learns_them(world, clock):
    party = world.banana(5, gestures=True, watched=2)
    cue = ok(world.nobody.get("games/banana/cues/"))["results"][0]["id"]
    assert party.act(0, "flip")["state"]["watching_all"] == []
    for target, expected in [(1, [1]), (2, [1, 2]), (1, [2, 1]), (3, [1, 3])]:
        state = party.act(0, "watch", target=target)["state"]
        assert (state["watching"], state["watching_all"]) == (target, expected)
    for seat in range(1, 5):
        assert "watching_all" not in party.act(seat, "gesture", cue=cue)["state"]
    assert [one["cue"] for one in party.view(0)["state"]["gestures"]] == [cue, None, cue, None]
    assert ["cue" in one["data"] for one in party.events(0, "gesture_made")] == [True, False] * 2


def test_with_one_watched_the_state_is_as_released(world):
    party = world.banana(gestures=True)
    party.act(0, "watch", target=1)
    state = party.act(0, "watch", target=2)["state"]
    assert (state["watching"], "watching_all" in state) == (2, False)
