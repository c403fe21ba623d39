"""A table with a box of cards and one phone."""

from games.models import Move
from games.referee import formats, replay, snapshot
from tests.support.people import NAMES, Party, ok


def seated(world, game, players, *, judge=None, ages=(), **options):
    """A lobby whose host is the table. `party.referee` is there if one judges."""
    table = world.guest("Table")
    settings = {"game": game, "cards": "physical", "judge": judge, "options": options}
    party = Party(world, table, ok(table.post("matches/", settings), 201))
    for seat, name in enumerate(NAMES[:players]):
        age = ages[seat] if ages else None
        ok(table.post(f"{party.path}seats/", {"name": name, "age": age}), 201)
    party.referee = party.invite("referee") if judge == "referee" else None
    return party


def moth(world, players=3, **settings):
    return seated(world, "moth", players, **settings).start()


def banana(world, players=4, **settings):
    return seated(world, "banana", players, **settings).start()


def report(party, type, **fields):
    return party.act(None, type, **fields)


def refused(party, type, who=None, **fields):
    """The code and the detail of a refusal that changed nothing."""
    before = party.view()["seq"]
    answer = party.attempt(who, type, **fields)
    assert 400 <= answer.status_code < 500, answer.text
    assert party.view()["seq"] == before
    return answer.json()["code"], answer.json()["detail"]


def judged(party, type, verdict, accuser, accused):
    """Report an accusation and have it decided. Returns its id."""
    match = report(party, type, accuser=accuser, accused=accused)
    accusation = match["state"]["accusations"][-1]["id"]
    party.act(party.referee, "verdict", accusation=accusation, verdict=verdict)
    return accusation


def patient(seat, symptom, guesses=None):
    """`guesses` gives each guesser's number."""
    cards = [{"seat": guesser, "number": number} for guesser, number in (guesses or {}).items()]
    return {"seat": seat, "symptom": symptom, "guesses": cards}


def run_sand(party):
    report(party, "flip_hourglass")
    return report(party, "stop_hourglass")


def offered(match):
    return [legal["type"] for legal in match["legal_actions"]]


def assert_replays(party):
    stored = snapshot.read(party.id)
    moves = Move.objects.filter(match=party.id).order_by("number")
    *_, (_, last) = replay.steps(stored.driver, moves)
    assert formats.dump_state(stored.rules, last.position.state) == stored.match.state


def seat_path(party, number):
    return f"{party.path}seats/{party.view()['seats'][number]['id']}/"


def claim_code(party, number):
    return ok(party.host.post(f"{seat_path(party, number)}claims/"), 201)["code"]


def claim(person, code):
    return person.post("matches/claim/", {"code": code})
