"""Whatever is sent, the answer is a problem document that names the cause, and nothing changes."""

import json
import uuid

import pytest
from django.apps import apps
from django.db import OperationalError
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.people import DECK, ok, refusal

ACTIONS = "{match}actions/"


def everything():
    return [
        list(model._base_manager.order_by("pk").values())
        for model in apps.get_models()
        if model._meta.managed
    ]


def moth(**options):
    return json.dumps({"game": "moth", "options": options})


def banana(**options):
    return json.dumps({"game": "banana", "options": options})


CASES = [
    ("guests/", '{"name": "Ada"', "body"),
    ("guests/", "name=Ada", "body"),
    ("guests/", b'{"name": "\xff"}', "body"),
    ("guests/", '["Ada"]', "body"),
    ("guests/", "null", "body"),
    ("guests/", "[" * 30_000, "body"),
    ("guests/", '{"name": ' + "[" * 20 + "]" * 20 + "}", "name"),
    ("guests/", "", "name"),
    ("guests/", '{"name": 7}', "name"),
    ("guests/", '{"name": "  "}', "name"),
    ("guests/", '{"name": "\\u200b"}', "name"),
    ("guests/", '{"name": "\\u3164\\u2800"}', "name"),
    ("guests/", '{"name": "A\\u0000da"}', "name"),
    ("guests/", '{"name": "A\\ud800"}', "name"),
    ("guests/", b'{"name": "A\xed\xa0\x80"}', "name"),
    ("guests/", '{"name": "A\\nda"}', "name"),
    ("guests/", json.dumps({"name": "x" * 41}), "name"),
    ("guests/", '{"name": "Ada", "name": "Bao"}', "name"),
    ("guests/", '{"name": "Ada", "nmae": 1}', "nmae"),
    ("guests/", '{"name": "Ada", "\\udc00": 1}', "\\udc00"),
    ("tokens/", '{"username": "A\\u0000", "password": "x"}', "username"),
    ("accounts/", '{"username": "Ada", "password": "long enough \\ud800"}', "password"),
    ("matches/", "{}", "game"),
    ("matches/", '{"game": "chess"}', "game"),
    ("matches/", '{"game": ["moth"]}', "game"),
    ("matches/", '{"game": "moth", "options": 3}', "options"),
    ("matches/", '{"game": "moth", "role": "king"}', "role"),
    ("matches/", '{"game": "moth", "age": -1}', "age"),
    ("matches/", '{"game": "moth", "entropy": "a\\nb"}', "entropy"),
    ("matches/", moth(rounds=2), "options.rounds"),
    ("matches/", moth(turn_seconds=601), "options.turn_seconds"),
    ("matches/", moth(turn_seconds="30"), "options.turn_seconds"),
    ("matches/", moth(caught_keeps_stolen=1), "options.caught_keeps_stolen"),
    ("matches/", moth(deck=DECK[1:]), "options.deck"),
    ("matches/", moth(deck=[1] * 50), "options.deck"),
    ("matches/", banana(rounds=1, sofas=[[1, 1, 2]]), "options.sofas"),
    ("matches/", banana(rounds=1, sofas=[[1, 2, 8]]), "options.sofas"),
    ("matches/", banana(rounds=2, sofas=[[1, 2, 3]]), "options.sofas"),
    ("matches/join/", '{"code": 123456}', "code"),
    ("{match}start/", '{"now": true}', "now"),
    ("{match}remove/", '{"id": "0"}', "id"),
    (ACTIONS, "{}", "type"),
    (ACTIONS, "7", "body"),
    (ACTIONS, '{"type": "dance"}', "type"),
    (ACTIONS, '{"type": {}}', "type"),
    (ACTIONS, '{"type": "flip"}', "type"),
    (ACTIONS, '{"type": "lay"}', "card"),
    (ACTIONS, '{"type": "lay", "card": 6}', "card"),
    (ACTIONS, '{"type": "lay", "card": true}', "card"),
    (ACTIONS, '{"type": "lay", "card": 1.5}', "card"),
    (ACTIONS, '{"type": "lay", "card": NaN}', "card"),
    (ACTIONS, '{"type": "lay", "card": 1, "seat": 1}', "seat"),
    (ACTIONS, '{"type": "steal", "count": 0}', "count"),
    (ACTIONS, '{"type": "steal", "count": 1e999}', "count"),
    (ACTIONS, '{"type": "steal", "count": ' + "9" * 30 + "}", "count"),
    (ACTIONS, '{"type": "accuse", "turn": ' + "9" * 9000 + "}", "turn"),
    (ACTIONS, '{"type": "pay", "cards": [1, "2"]}', "cards"),
]


def test_a_malformed_body_is_refused_by_field_and_changes_nothing(world, clock):
    party = world.moth()
    before = everything()
    for path, content, field in CASES:
        answer = party[0].post(path.format(match=party.path), content=content, key="k")
        assert (answer.status_code, list(answer.json().get("errors", ()))) == (400, [field]), (
            content[:80]
        )
        assert field in answer.json()["detail"]
    assert everything() == before


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ("events/?after=-1", "after"),
        ("events/?after=x", "after"),
        (f"events/?after={'9' * 30}", "after"),
        ("events/?after=1&after=2", "after"),
        ("events/?afetr=1", "afetr"),
        ("turns/?cursor=%00", "cursor"),
        ("turns/?limit=0", "limit"),
    ],
)
def test_a_malformed_query_is_refused_by_name(world, query, field):
    party = world.moth()
    assert list(ok(party[0].get(party.path + query), 400)["errors"]) == [field]


def test_what_people_and_their_tools_really_send_works(world):
    party = world.moth()
    form = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "text/html"}
    ok(
        party[0].post(
            f"{party.path}actions/",
            content='\ufeff{"type": "lay", "card": 2.0, "turn": null}',
            headers=form,
        )
    )
    ok(party[0].get(f"{party.path}events/?after=&_=1"))
    ok(world.nobody.get("me/", headers={"Authorization": f"bearer  {party[0].token}"}))


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)
GOOD_BODIES = [
    ("guests/", {"name": "Ada"}),
    ("tokens/", {"username": "Ada", "password": "x"}),
    (
        "matches/",
        {
            "game": "banana",
            "options": {},
            "role": "player",
            "age": 3,
            "entropy": "",
            "judge": "server",
        },
    ),
    ("matches/join/", {"code": "ABCDEF", "role": "player"}),
    (ACTIONS, {"type": "pay", "cards": [1, 2], "turn": 1}),
    (ACTIONS, {"type": "verdict", "accusation": "0" * 32, "verdict": "wrong", "note": ""}),
]


def test_no_value_in_any_field_is_a_server_error(world):
    party = world.moth()

    @settings(
        max_examples=300,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(
        st.sampled_from([(path, body, field) for path, body in GOOD_BODIES for field in body]), JSON
    )
    def send(case, value):
        path, body, field = case
        assert party[0].post(path.format(match=party.path), body | {field: value}).status_code < 500

    send()


def test_a_body_over_64_kib_is_refused(world):
    exactly = '{"name": "Ada"}'.ljust(64 * 1024)
    ok(world.nobody.post("guests/", content=exactly), 201)
    assert refusal(world.nobody.post("guests/", content=exactly + " ")) == (413, "too_large")


def test_failures_outside_any_route_are_problem_documents_too(world):
    ada = world.guest()
    assert (
        refusal(ada.get("nothing/")) == refusal(ada.get("matches/not-an-id/")) == (404, "not_found")
    )
    assert "slash" in ok(ada.post("matches", {"game": "moth"}), 404)["detail"]
    answer = ada.delete("matches/")
    assert refusal(answer) == (405, "method_not_allowed")
    assert "POST" in answer.headers["Allow"]


@pytest.mark.parametrize(
    ("path", "methods"),
    [
        ("matches/", "GET, POST, HEAD, OPTIONS"),
        (f"matches/{uuid.UUID(int=1)}/actions/", "POST, OPTIONS"),
        ("/api/schema/", "GET, HEAD, OPTIONS"),
        ("/api/docs/", "GET, HEAD, OPTIONS"),
    ],
)
def test_options_lists_the_methods_and_needs_no_token(world, path, methods):
    answer = world.nobody.send("OPTIONS", path)
    assert (answer.is_success, answer.headers["Allow"]) == (True, methods)


@pytest.mark.parametrize(
    ("error", "expected"),
    [(ZeroDivisionError, (500, "server_error")), (OperationalError, (503, "unavailable"))],
)
def test_a_fault_of_ours_is_a_problem_document_that_tells_no_internals(
    world, monkeypatch, error, expected
):
    def fail(*_):
        raise error("the garden is 1 2 3")

    monkeypatch.setattr("accounts.services.create_guest", fail)
    answer = world.nobody.post("guests/", {"name": "Ada"})
    assert refusal(answer) == expected
    assert "garden" not in answer.text
