from apikit import idempotency
from apikit.models import StoredAnswer
from games.models import Match
from tests.support.people import ok, refusal


def test_a_repeat_gets_the_first_answer_and_does_nothing(world):
    party = world.banana()
    party.act(0, "flip")
    first = party.attempt(0, "place", target=1, number=1, key="k")
    latest = party.act(0, "place", target=1, number=2)
    again = party[0].post(
        f"{party.path}actions/", content='{"number": 1, "target": 1, "type": "place"}', key="k"
    )
    assert (again.status_code, again.content, again.headers["Idempotent-Replayed"]) == (
        200,
        first.content,
        "true",
    )
    assert (party.view()["seq"], party.view()["state"]) == (latest["seq"], latest["state"])


def test_a_repeat_that_the_new_state_would_refuse_gets_the_first_answer(world):
    party = world.lobby("moth", 3)
    for _ in range(2):
        ok(party[2].post(f"{party.path}leave/", key="k"), 204)
    party.start()
    lay = {"card": party.view()["state"]["hand"][0], "key": "k"}
    assert party.attempt(0, "lay", **lay).content == party.attempt(0, "lay", **lay).content


def test_the_same_key_with_another_body_is_refused_and_changes_nothing(world):
    party = world.moth()
    laid = party.act(0, "lay", card=1, key="k")
    assert refusal(party.attempt(0, "feint", key="k")) == (422, "key_reused")
    assert refusal(party.attempt(0, "lay", card=2, key="k")) == (422, "key_reused")
    assert party.view()["seq"] == laid["seq"]


def test_a_key_counts_per_user_and_path(world):
    party = world.moth()
    party.act(0, "lay", card=1, key="k")
    party.act(1, "accuse", turn=1, key="k")
    ok(party[0].post("matches/", {"game": "moth"}, key="k"), 201)


def test_a_refusal_is_not_remembered_but_the_deadline_that_it_met_is(world, clock):
    party = world.moth()
    assert refusal(party.attempt(0, "announce", key="k")) == (409, "wrong_phase")
    clock.advance(30)
    assert refusal(party.attempt(0, "lay", card=5, key="other")) == (409, "wrong_phase")
    assert party.view(0)["state"]["laid"] == 1
    party.act(0, "announce", key="k")


def test_a_key_lasts_24_hours(world, clock):
    ada = world.guest()

    def create():
        return ok(ada.post("matches/", {"game": "moth"}, key="k"), 201)["id"]

    first = create()
    clock.advance(24 * 3600 - 1)
    assert create() == first
    clock.advance(1)
    assert create() != first
    assert (Match.objects.count(), StoredAnswer.objects.count()) == (2, 1)
    clock.advance(24 * 3600)
    idempotency.delete_expired()
    assert not StoredAnswer.objects.exists()


def test_an_answer_that_holds_a_secret_is_never_stored(world):
    party = world.lobby("moth", 1)
    codes = {
        ok(party[0].post(f"{party.path}invitations/", {"role": "table"}, key="k"), 201)["code"]
        for _ in "ab"
    }
    ok(world.nobody.post("guests/", {"name": "Ada"}, key="k"), 201)
    assert (len(codes), StoredAnswer.objects.count()) == (2, 0)


def test_an_unfit_key_is_named(world):
    for key in ("", "k" * 256):
        assert list(
            ok(world.guest().post("matches/", {"game": "moth"}, key=key), 400)["errors"]
        ) == ["Idempotency-Key"]
