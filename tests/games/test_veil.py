"""Every place where a stranger could meet a name."""

import json
from uuid import UUID

import pytest

from accounts.models import Block, User
from accounts.public_names import neutral_name, reset_name
from games import lobby
from games.catalog import GAMES
from scoring.exports.tables import TABLES
from tests.games.live.listening import Listening, read
from tests.privacy.support import SLOW_MOTH, gather
from tests.scoring.documents.support import replay
from tests.scoring.exports.downloads import exporter, match_ids
from tests.support.people import Party, ok

NAME = "Zyxwa"


def user_of(person):
    return User.objects.get(pk=person.user["id"])


def neutral(person):
    return neutral_name(UUID(person.user["id"]))


def among_strangers(*people):
    game, players = GAMES["moth"], [lobby.Participant(user_of(one), ready=True) for one in people]
    match = lobby.open_lobby(game, game.options(**SLOW_MOTH), players, among_strangers=True).match
    lobby.start(match.pk, None)
    party = Party(people[0].world, people[0], ok(people[0].get(f"matches/{match.pk}/")))
    party.players = list(people)
    return party


def seen_by(person, party, dispute):
    """The text of each answer that names the first seat's user."""
    paths = [party.path + part for part in ("", "events/", "document/")]
    paths += [
        f"exports/{table}.csv"
        for table in TABLES
        if table not in ("guesses", "symptoms", "ratings")
    ]
    paths += [f"disputes/{dispute}/", "matches/", "me/recent-players/", "me/data/"]
    answers = {path: person.get(path) for path in paths}
    assert {answer.status_code for answer in answers.values()} == {200}
    return {path: answer.text for path, answer in answers.items()}


@pytest.mark.parametrize("cause", ["filter", "block", "reset"])
def test_a_name_is_hidden_wherever_a_stranger_has_met_it(world, settings, tmp_path, cause):
    rude, bao = world.guest(NAME), world.guest("Bao")
    party = among_strangers(rude, bao)
    party.act(0, "lay", card=4)
    party.act(0, "steal", count=1)
    party.act(1, "accuse", turn=1)
    party.act(0, "pay", cards=sorted(party.view(0)["state"]["hand"])[:2])
    [accusation] = rude.all(f"{party.path}accusations/")
    dispute = ok(rude.post(f"accusations/{accusation['id']}/disputes/", {"reason": "No."}), 201)
    party.finish_moth()
    assert all(NAME in text for text in seen_by(bao, party, dispute["id"]).values())
    assert match_ids(bao, player=NAME) == [party.id]

    if cause == "filter":
        settings.BARRED_NAMES = [NAME]
    elif cause == "block":
        Block.objects.create(blocker=user_of(bao), blocked=user_of(rude), name="")
    else:
        reset_name(user_of(rude))
    seen = seen_by(bao, party, dispute["id"])
    assert [path for path, text in seen.items() if NAME in text] == []
    assert neutral(rude) in seen[party.path]
    assert neutral(rude) in seen["exports/matches.csv"]
    assert match_ids(bao, player=NAME) == []
    assert (
        match_ids(bao, player=neutral(rude).lower()) == match_ids(bao, player="bao") == [party.id]
    )
    assert match_ids(bao, player=neutral(bao)) == []
    assert match_ids(exporter(world), everything="true", player=NAME) == [party.id]
    assert replay(tmp_path, json.loads(seen[f"{party.path}document/"])).status == 0
    assert party.view(rude)["seats"][0]["name"] == (NAME if cause == "block" else neutral(rude))


def test_a_block_shows_in_the_blocker_s_stream_alone(world):
    rude, bao, cy, watcher = (world.guest(name) for name in (NAME, "Bao", "Cy", "Di"))
    party = among_strangers(rude, bao, cy)
    ok(watcher.post("matches/join/", {"code": party.code, "role": "spectator"}))
    Block.objects.create(blocker=user_of(bao), blocked=user_of(rude), name="")
    Block.objects.create(blocker=user_of(watcher), blocked=user_of(rude), name="")
    listeners = [Listening(party, one, events=True) for one in (cy, bao, watcher)]
    assert rude.post(f"{party.path}leave/").is_success
    read(*listeners)
    for listener, name in zip(listeners, (NAME, neutral(rude), neutral(rude)), strict=True):
        changes = [one["data"] for one in listener.events if one["type"] == "roster_changed"]
        assert {listener.match["seats"][0]["name"], changes[-1]["display_name"]} == {name}
    assert NAME not in str(listeners[1].events)


def test_a_rematch_among_strangers_hides_a_new_name_and_that_of_whoever_has_left(world):
    rude, bao = world.guest("Ada"), world.guest("Bao")
    party = among_strangers(rude, bao)
    party.finish_moth()
    rematch = Party(world, bao, bao.post(f"{party.path}rematch/").json())
    for name, shown in (("Admin", neutral(rude)), (NAME, NAME)):
        ok(rude.patch("me/", {"name": name}))
        assert rematch.view()["seats"][1]["name"] == shown
    assert rude.post(f"{rematch.path}leave/").is_success
    reset_name(user_of(rude))
    assert rematch.events(type="roster_changed")[-1]["data"]["name"] == neutral(rude)
    assert not any(name in str(rematch.events()) for name in ("Admin", NAME))


def test_friends_see_a_name_as_typed_and_strangers_do_not(world):
    rude, friend, met, unmet = (world.guest(name) for name in ("Admin", "Bao", "Cy", "Di"))
    with_friend = gather(rude, friend).start()
    among_strangers(rude, met)
    party = ok(rude.post("parties/", {"name": "Big shit"}), 201)
    assert with_friend.view(friend)["seats"][0]["name"] == "Admin"
    hidden = (neutral(rude), None)
    for person, (name, title) in ((friend, ("Admin", "Big shit")), (met, hidden), (unmet, hidden)):
        body = {"role": "player", "user_id": person.user["id"]}
        ok(rude.post(f"parties/{party['id']}/invitations/", body), 201)
        [invitation] = person.all("me/invitations/")
        assert invitation["name"] == title
        people = [invitation["inviter"], *person.all("me/recent-players/")]
        assert {one[key] for one in people for key in ("name", "display_name")} == {name}
