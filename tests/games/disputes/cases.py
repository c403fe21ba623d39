"""Matches with a verdict to dispute."""

from dataclasses import dataclass

from tests.games.api.test_docket import theft
from tests.support.people import DECK, Party, Person, ok


@dataclass
class Case:
    party: Party
    referee: Person
    accusation: str
    id: str = ""

    @property
    def path(self):
        return f"disputes/{self.id}/"

    def attempt(self, who, reason="That is not what happened.", **body):
        person = self.party[who] if isinstance(who, int) else who
        return person.post(f"accusations/{self.accusation}/disputes/", {"reason": reason, **body})

    def open(self, who=0, **body):
        self.id = ok(self.attempt(who, **body), 201)["id"]
        return self

    def read(self, seat=0):
        return ok(self.party[seat].get(self.path))


def refereed(world, game, players, **options):
    party = world.lobby(game, players, judge="referee", options=options)
    referee = world.guest("Rui")
    invitation = ok(party.host.post(f"{party.path}invitations/", {"role": "referee"}), 201)
    ok(referee.post("matches/join/", {"code": invitation["code"]}))
    return party.start(), referee


def judge(party, referee, verdict, note=""):
    """Give the verdict on the last accusation."""
    accusation = party.host.all(f"{party.path}accusations/")[-1]["id"]
    party.act(referee, "verdict", accusation=accusation, verdict=verdict, note=note)
    return Case(party, referee, accusation)


def pay(party):
    seat = party.view()["state"]["payer"]
    if seat is not None:
        party.act(seat, "pay", cards=sorted(party.view(seat)["state"]["hand"])[:2])


def moth_case(world, *, steals=0, verdict="caught", players=2, end_turn=True, note=""):
    """Seat 0 lays a 4 and steals or feints, seat 1 accuses, and a referee gives the verdict.

    The garden runs 1 2 3 4 5 1 ..., so an honest turn brings 10 points.
    """
    party, referee = refereed(
        world, "moth", players, deck=DECK, catch_seconds=0, turn_seconds=600, penalty_seconds=600
    )
    party.act(0, "lay", card=4)
    party.act(0, "steal", count=steals) if steals else party.act(0, "feint")
    party.act(1, "accuse", turn=1)
    case = judge(party, referee, verdict, note)
    pay(party)
    if end_turn and verdict == "wrong":
        party.act(0, "announce")
    return case


def judged_on_a_screen(world, **options):
    """A table, which sees no virtual cards, finds seat 0 guilty. Seat 0 disputes that."""
    party = world.lobby("moth", 2, judge="table", options=options | {"deck": DECK})
    table = party.invite("table")
    return judge(theft(party.start()), table, "caught").open()


def banana_case(world, verdict, **options):
    """Seat 0 is the doctor. Seats 2 and 3 guess seat 1's symptom, and seat 0 says that it talked.

    The sand still runs.
    """
    party, referee = refereed(world, "banana", 4, rounds=1, sofas=[[1, 2, 3]], **options)
    party.act(0, "flip")
    party.act(2, "place", target=1, number=1)
    party.act(3, "place", target=1, number=1)
    party.act(0, "place", target=2, number=2)
    party.act(0, "accuse_talking", target=1)
    return judge(party, referee, verdict)
