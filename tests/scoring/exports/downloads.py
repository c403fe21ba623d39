"""Fetches exports and reads them back, and makes the matches that the tests export."""

import csv
import io
import json
from urllib.parse import urlencode

import openpyxl

from accounts.models import User
from games.disputes import rulings
from games.disputes.models import Dispute
from scoring.exports import permission
from tests.support.people import DECK, ok

TABLE_NAMES = (
    "matches",
    "seats",
    "turns",
    "guesses",
    "accusations",
    "disputes",
    "symptoms",
    "ratings",
)


def fetch(person, file, **query):
    response = person.get(f"exports/{file}?{urlencode(query)}")
    assert response.status_code == 200, response.text
    return response


def rows(person, table, **query):
    return read_ndjson(fetch(person, f"{table}.ndjson", **query).content)


def match_ids(person, table="matches", **query):
    return [row["match_id"] for row in rows(person, table, **query)]


def pick(row, *names):
    return tuple(row[name] for name in names)


def read_ndjson(content):
    return [json.loads(line) for line in content.decode().splitlines()]


def read_csv(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline=""), strict=True))


def read_sheets(content):
    """For each sheet, its rows as cells by column."""
    sheets = {}
    for sheet in openpyxl.load_workbook(io.BytesIO(content)):
        header, *body = sheet.iter_rows()
        sheets[sheet.title] = [
            {title.value: cell for title, cell in zip(header, row, strict=True)} for row in body
        ]
    return sheets


def exporter(world):
    person = world.guest("Analyst")
    permission.grant(User.objects.get(pk=person.user["id"]))
    return person


def misjudged(world):
    """Seat 0 lays a 5 and feints, seat 1 accuses, and the referee wrongly says `caught`."""
    party = world.lobby("moth", 3, judge="referee", options={"deck": DECK, "catch_seconds": 0})
    referee = party.invite("referee")
    party.start().act(0, "lay", card=5)
    party.act(0, "feint")
    party.accusation = party.act(1, "accuse", turn=1)["state"]["accusation"]["id"]
    party.act(referee, "verdict", accusation=party.accusation, verdict="caught")
    return party


def dispute(party, reason="I only feinted."):
    opened = party[0].post(f"accusations/{party.accusation}/disputes/", {"reason": reason})
    return ok(opened, 201)["id"]


def finish(party):
    party.act(0, "pay", cards=[1, 2])
    return party.finish_moth()


def overturn(dispute_id, adjustments=(15, 0, 0), reason="The log shows a feint."):
    admin = User.objects.create_superuser(f"admin {User.objects.count()}")
    remedy = ("adjust", adjustments) if adjustments else ()
    found = Dispute.objects.get(pk=dispute_id)
    ruling = rulings.Ruling("overturned", reason, *remedy)
    rulings.decide(found.pk, admin, ruling, rulings.basis(found.match, found))
