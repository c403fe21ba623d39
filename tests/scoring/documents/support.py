"""Playing matches for their documents, and running the replay command on one."""

import io
import json
from dataclasses import dataclass
from pathlib import Path
from uuid import UUID

from django.core.management import CommandError, call_command

from games import referee
from tests.support.people import ok

STORED = Path(__file__).parents[2] / "stored/documents"


@dataclass
class Run:
    status: int
    text: str


def stored(name):
    return json.loads((STORED / f"{name}.json").read_bytes())


def run(path, *options):
    out = io.StringIO()
    try:
        call_command("replay_match", str(path), *options, stdout=out)
    except CommandError as error:
        return Run(error.returncode, f"{out.getvalue()}{error}")
    return Run(0, out.getvalue())


def replay(directory, document, *options):
    """`document` is a file's bytes, or what they would be parsed to."""
    path = directory / "match.json"
    path.write_bytes(document if isinstance(document, bytes) else json.dumps(document).encode())
    return run(path, *options)


def document_of(party, who=None):
    return ok((who or party.host).get(f"{party.path}document/"))


def wait(party, clock, seconds):
    clock.advance(seconds)
    referee.catch_up(UUID(party.id))


def play_moth(world, clock):
    """Shuffled, with a theft, a feint, both verdicts, and a timer that runs out."""
    party = world.lobby("moth", 1, options={"catch_seconds": 1})
    party.players.append(guest := world.guest("نرگس Nguyễn"))
    ok(guest.post("matches/join/", {"code": party.code, "entropy": "twelve moths", "age": 9}))
    party.start().act(1, "lay", card=max(party.view(1)["state"]["hand"]))
    party.act(1, "steal", count=2)
    party.act(0, "accuse", turn=1)
    wait(party, clock, 15)
    party.act(0, "lay", card=max(party.view(0)["state"]["hand"]), face_up=True)
    party.act(0, "feint")
    party.act(1, "accuse", turn=2)
    wait(party, clock, 1.25)
    party.act(0, "announce")
    assert party.view()["status"] == "finished"
    return party


def play_banana(world, clock):
    """Shuffled, with a referee, a pause, a foul and a new board."""
    party = world.lobby("banana", 4, options={"rounds": 2, "doctor_seat": 1}, judge="referee")
    judge = party.invite("referee")
    party.start().act(1, "flip")
    party.act(1, "place", target=0, number=party.view(0)["state"]["symptom"])
    party.act(3, "place", target=2, number=party.view(2)["state"]["symptom"])
    party.act(judge, "pause")
    clock.advance(200)
    party.act(judge, "resume")
    (charge,) = party.act(0, "accuse_talking", target=2)["state"]["accusations"]
    party.act(judge, "verdict", accusation=charge["id"], verdict="caught", note="Heard it.")
    for seconds in (90, 60, 60, 90):
        wait(party, clock, seconds)
    assert party.view()["status"] == "finished"
    return party
