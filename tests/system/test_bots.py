from tests.games.bots.tables import add_bots, has_ended
from tests.support.people import wait_until


def test_one_person_finishes_each_game_against_the_real_workers_bots(live):
    """The deadlines are long, so only the bots' moves can bring these to an end."""
    deck = [5] * 10 + [1, 2, 3, 4] * 10
    moth = live.lobby("moth", 1, options={"deck": deck, "catch_seconds": 0, "turn_seconds": 600})
    options = {"rounds": 1, "round_seconds": 5, "doctor_seat": 1, "pause_seconds": 600}
    banana = live.lobby("banana", 1, options=options)
    add_bots(moth, 1)
    add_bots(banana, 3)
    banana.start()
    moth.start()

    def play():
        if any("cues" in a and "not_before" not in a for a in banana.view()["legal_actions"]):
            banana.attempt(0, "gesture", cue="flap")  # The sand may just have run out.
        match = moth.view()
        legal = {action["type"] for action in match["legal_actions"]}
        if "lay" in legal:
            moth.act(0, "lay", card=max(match["state"]["hand"]))
            moth.act(0, "announce")
        return has_ended(match)

    wait_until(play, seconds=120)
    wait_until(lambda: has_ended(banana.view()))
    assert [party.view()["status"] for party in (moth, banana)] == ["finished"] * 2
    assert min(moth.view()["result"]["scores"]) > 0
    assert not any(event["data"].get("automatic") for event in moth.events() + banana.events())
