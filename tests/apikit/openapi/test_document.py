"""The document itself. Its agreement with real answers is checked in every other test."""

from functools import partial

import pytest
from django.core.management import call_command
from drf_spectacular.generators import SchemaGenerator

from apikit.openapi import views
from tests.support import contract
from tests.support.people import at_once, ok


def operations():
    return [
        operation
        for methods in contract.document()["paths"].values()
        for operation in methods.values()
    ]


def test_the_document_is_valid_has_no_warnings_and_is_served(world, tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
    assert ok(world.nobody.get("/api/schema/?format=json")) == contract.document()
    assert world.nobody.get("/api/schema/").text.startswith("openapi: 3.0")


@pytest.mark.parametrize("name", ["Action", "LegalAction", "State", "Event", "Turn", "NewMatch"])
def test_unions_have_named_members_and_a_discriminator(name):
    union = contract.document()["components"]["schemas"][name]
    assert len(union["discriminator"]["mapping"]) > 1
    assert set(union["discriminator"]["mapping"].values()) <= {
        member["$ref"] for member in union["oneOf"]
    }


def test_every_json_body_has_examples_that_fit_its_schema():
    for operation in operations():
        assert "500" in operation["responses"]
        for body in (operation.get("requestBody", {}), *operation["responses"].values()):
            for media_type, content in body.get("content", {}).items():
                if media_type in ("application/json", "application/problem+json"):
                    assert content["examples"], operation["operationId"]
                    for example in content["examples"].values():
                        contract.validate(
                            content["schema"]["$ref"].rpartition("/")[2], example["value"]
                        )


@pytest.mark.parametrize(
    "change",
    [
        {"created_at": "2026-01-31T18:00:05Z"},
        {"status": "odd"},
        {"odd": 1},
        {"seq": None},
        {"seq": True},
        {"result": 1},
        {"result": {}},
        {"state": {"type": "UnknownState"}},
        {"legal_actions": [{"type": "lay", "cards": [1], "odd": 1}]},
    ],
)
def test_the_check_of_answers_can_fail(world, change):
    with pytest.raises(AssertionError):
        contract.validate("Match", world.lobby("moth", 1).view() | change)


@pytest.mark.parametrize(
    ("query", "accept", "media_type"),
    [
        ("", "*/*", "application/vnd.oai.openapi; charset=utf-8"),
        ("", "application/yaml", "application/yaml; charset=utf-8"),
        ("?format=json", "*/*", "application/vnd.oai.openapi+json"),
        ("", "application/json", "application/json"),
    ],
)
def test_an_unchanged_document_is_not_sent_again(world, query, accept, media_type):
    def get(etag):
        headers = {"Accept": accept, "Accept-Encoding": "identity", "If-None-Match": etag}
        return world.nobody.get(f"/api/schema/{query}", headers=headers)

    first = get('"an earlier release"')
    assert (first.status_code, first.headers["Content-Type"]) == (200, media_type)
    assert first.text.startswith("{" if "json" in media_type else "openapi: 3.0")
    for etag in (first.headers["ETag"], f"W/{first.headers['ETag']}"):  # A proxy may weaken it.
        again = get(etag)
        assert (again.status_code, again.content) == (304, b"")
        assert again.headers["ETag"] == first.headers["ETag"]
        assert "Accept" in again.headers["Vary"].split(", ")


def test_an_object_that_is_nullable_in_one_field_is_not_in_another(world):
    match = world.moth().finish_moth()
    assert contract.fits("Match", match | {"result": None})
    assert contract.fits("MatchResult", match["result"])
    assert not contract.fits("MatchResult", None)
    with pytest.raises(AssertionError, match="'odd' is not a known field"):
        contract.validate("Match", match | {"result": match["result"] | {"odd": 1}})


def test_requests_that_come_at_once_share_one_build(rf, monkeypatch):
    builds, build = [], SchemaGenerator.get_schema
    monkeypatch.setattr(
        SchemaGenerator, "get_schema", lambda *a, **k: builds.append(1) or build(*a, **k)
    )
    views._document.cache_clear(), views._rendered.cache_clear()
    requests = [rf.get("/api/schema/", {"format": form}) for form in ("json", "yaml") * 4]
    answers = at_once(partial(views.SchemaView.as_view(), request) for request in requests)
    assert [answer.status_code for answer in answers] == [200] * 8
    assert (len(builds), len({answer["ETag"] for answer in answers})) == (1, 2)
