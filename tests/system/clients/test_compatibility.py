"""The compatibility check, on today's document with one change planted at a time."""

import json

import pytest

from tests.support import contract
from tests.system.clients.compatibility import breaks

pytestmark = pytest.mark.any_backend

GONE = object()
MATCH = "paths > /api/v1/matches/{id}/ > get"
JOIN = "paths > /api/v1/matches/join/ > post"
EVENTS = "paths > /api/v1/matches/{id}/events/ > get"
CODES = f"{JOIN} > responses > 409 > content > application/problem+json > examples"
TEXT = {"type": "string"}


def field(name):
    schema, _, key = name.partition(".")
    return f"components > schemas > {schema}" + (f" > properties > {key}" if key else "")


def without(unwanted):
    return lambda values: [value for value in values if value != unwanted]


def plus(extra):
    return lambda values: [*values, extra]


def changed(place, change):
    document = node = json.loads(json.dumps(contract.document()))
    *way, last = place.split(" > ")
    for step in way:
        node = node[step]
    if change is GONE:
        del node[last]
    else:
        node[last] = change(node[last]) if callable(change) else change
    assert document != contract.document()
    return document


BREAKS = [
    ("paths > /api/v1/me/ > get", GONE, "GET /api/v1/me/: the route was removed"),
    (f"{MATCH} > operationId", "readMatch", "operationId changed from getMatch to readMatch"),
    (f"{MATCH} > responses > 304", GONE, "status 304 was removed"),
    (f"{MATCH} > responses > 202", {}, "success may now be 202"),
    (f"{MATCH} > responses > 200 > headers > ETag", GONE, "header ETag was removed"),
    (f"{MATCH} > responses > 200 > content", {}, "media type application/json was removed"),
    (f"{MATCH} > x-scope", "matches:act", "scope changed from matches:read to matches:act"),
    (f"{MATCH} > requestBody", {"required": True}, "a body became required"),
    (f"{CODES} > match_full", GONE, "409: code match_full was removed"),
    ("paths > /api/v1/games/ > get > security", [{"bearer": []}], "no longer open to no token"),
    (
        f"{EVENTS} > parameters",
        lambda parameters: [one for one in parameters if one["name"] != "after"],
        "query parameter after was removed",
    ),
    (
        f"{EVENTS} > parameters",
        plus({"in": "query", "name": "as", "required": True, "schema": TEXT}),
        "query parameter as became required",
    ),
    (field("Match.rated"), GONE, "Match: field rated was removed"),
    (field("Rustle.loudness"), TEXT, "Rustle.loudness: the type changed from integer to string"),
    (field("Match.now"), TEXT, "Match.now: the type changed from string (date-time) to string"),
    (f"{field('MatchResult.scores')} > items", TEXT, "Result.scores[]: the type changed"),
    (f"{field('Seat')} > required", without("name"), "Seat.name: became optional"),
    (f"{field('Seat.name')} > nullable", True, "Seat.name: may now be null"),
    (field("Match.you"), lambda you: {"allOf": [you], "nullable": True}, "Match.you: may now be"),
    (f"{field('Match.status')} > x-extensible-enum", without("void"), "value void was removed"),
    (f"{field('LobbyState.type')} > enum", plus("foyer"), "a closed enum may now hold other"),
    (f"{field('Event')} > discriminator > mapping > rustle", GONE, "Event: member rustle was"),
    (f"{field('Action')} > discriminator > mapping > feint", GONE, "Action: member feint was"),
    (f"{field('UnknownEvent')} > required", without("at"), "UnknownEvent.at: became optional"),
    (field("MothOptionsShown"), GONE, "schema MothOptionsShown was removed"),
    (field("LayAction.face_up"), GONE, "LayAction: field face_up was removed"),
    (f"{field('LayAction')} > required", plus("turn"), "LayAction.turn: became required"),
    (f"{field('Joining.age')} > nullable", GONE, "Joining.age: null is no longer accepted"),
    (f"{field('Joining.role')} > enum", without("table"), "Joining.role: value table was removed"),
    (f"{field('Joining.code')} > enum", ["A"], "only listed values are now accepted"),
    (f"{field('NewGuest.name')} > maxLength", 39, "NewGuest.name: maxLength became stricter"),
    (f"{field('NewGuest.name')} > pattern", "^a", "NewGuest.name: pattern became stricter"),
    (f"{field('MothOptions.deals')} > minimum", 2, "MothOptions.deals: minimum became stricter"),
    (f"{field('MothOptions.deals')} > default", 2, "the default changed from 1 to 2"),
    (f"{field('NewMothMatch.cards')} > x-default", "physical", "from virtual to physical"),
]

ADDITIONS = [
    ("paths > /api/v1/news/", {"get": {"operationId": "listNews", "responses": {"200": {}}}}),
    (f"{MATCH} > responses > 451", {}),
    (f"{MATCH} > description", "Other words."),
    (f"{MATCH} > x-scope", "any"),
    (f"{CODES} > too_late", {}),
    (f"{EVENTS} > parameters", plus({"in": "query", "name": "as", "schema": TEXT})),
    (field("Match.mood"), TEXT),
    (f"{field('MothState')} > required", plus("hand")),
    (f"{field('Match.seed')} > nullable", GONE),
    (f"{field('Match.status')} > x-extensible-enum", plus("adjourned")),
    (f"{field('Event')} > discriminator > mapping > boo", "#/components/schemas/RustleEvent"),
    (f"{field('Seat')} > type", GONE),
    (field("LayAction.flourish"), TEXT),
    (f"{field('LayAction')} > required", without("card")),
    (f"{field('Joining.role')} > enum", plus("coach")),
    (f"{field('NewGuest.name')} > maxLength", 80),
    (f"{field('MatchOptions.deals')} > x-limits > maximum", 99),
]


@pytest.mark.parametrize(("place", "change", "words"), BREAKS, ids=[one[2] for one in BREAKS])
def test_a_break_is_named(place, change, words):
    (found,) = breaks(contract.document(), changed(place, change))
    assert words in found


@pytest.mark.parametrize(("place", "change"), ADDITIONS, ids=[one[0] for one in ADDITIONS])
def test_an_addition_breaks_nothing(place, change):
    assert breaks(contract.document(), changed(place, change)) == []


def test_a_new_success_breaks_nothing_if_it_takes_a_new_parameter():
    route = "/api/v1/matches/{id}/actions/"
    older = changed(f"paths > {route} > post > responses > 204", GONE)
    assert breaks(older, contract.document()) == [f"POST {route}: success may now be 204"]
    acting = older["paths"][route]["post"]
    acting["parameters"] = [one for one in acting["parameters"] if one["name"] != "Prefer"]
    assert breaks(older, contract.document()) == []
