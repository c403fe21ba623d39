from urllib.parse import quote

from tests.games.rules.physical.tables import seat_path, seated
from tests.support.people import ok, refusal

NOT_FOUND = (404, "not_found")


def test_a_matchs_code_is_read_as_typed_and_joins_nothing(world):
    lobby, bao = world.lobby("banana", 4), world.guest()
    typed = f"{lobby.code[:3].lower()} - {lobby.code[3:]}"
    assert ok(bao.get(f"codes/{typed}/")) == {"kind": "match", "game": "banana", "status": "lobby"}
    assert ok(bao.get(f"codes/{lobby.start().code}/"))["status"] == "playing"
    assert bao.all("matches/") == []


def test_an_invitation_is_found_until_it_is_used_and_then_by_its_holder(world):
    lobby, screen = world.lobby("moth", 1), world.guest()
    code = ok(lobby.host.post(f"{lobby.path}invitations/", {"role": "table"}), 201)["code"]
    due = {"kind": "invitation", "game": "moth", "status": "lobby"}
    for _ in range(2):
        assert ok(screen.get(f"codes/{code}/")) == due | {"opens": "match", "role": "table"}
        ok(screen.post("matches/join/", {"code": code}))
    assert refusal(world.guest().get(f"codes/{code}/")) == NOT_FOUND


def test_so_is_a_seats_claim(world):
    box, gran = seated(world, "moth", 2), world.guest()
    code = ok(box.host.post(f"{seat_path(box, 0)}claims/"), 201)["code"]
    for _ in range(2):
        assert ok(gran.get(f"codes/{code}/"))["kind"] == "claim"
        ok(gran.post("matches/claim/", {"code": code}))
    assert refusal(world.guest().get(f"codes/{code}/")) == NOT_FOUND


def test_wrong_codes_share_the_limit_of_joining(world, clock, settings):
    settings.RATES = settings.RATES | {"wrong_codes": (3, 600)}
    lobby, guesser = world.lobby("moth", 1), world.guest()
    for _ in range(5):
        ok(guesser.get(f"codes/{lobby.code}/"))
    assert refusal(guesser.post("matches/join/", {"code": "222222"})) == NOT_FOUND
    for wrong in ("222223", "A%00" + "2" * 3000):
        assert refusal(guesser.get(f"codes/{wrong}/")) == NOT_FOUND
    assert refusal(guesser.get(f"codes/{lobby.code}/")) == (429, "too_many_codes")
    assert refusal(guesser.post("matches/join/", {"code": lobby.code})) == (429, "too_many_codes")
    ok(world.guest().get(f"codes/{lobby.code}/"))


def test_a_pasted_link_is_read_too(world):
    lobby = world.lobby("moth", 1)
    pasted = quote(f"Come!\nhttps://example.org/join/{lobby.code}?utm_source=x", safe="")
    assert ok(world.guest().get(f"codes/{pasted}/"))["kind"] == "match"
