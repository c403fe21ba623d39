"""The document itself. Its agreement with real answers is checked in every other test."""

import pytest
from django.core.management import call_command

from tests.support import contract
from tests.support.people import ok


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
    "change", [{"created_at": "2026-01-31T18:00:05Z"}, {"status": "odd"}, {"odd": 1}, {"seq": None}]
)
def test_the_check_of_answers_can_fail(world, change):
    with pytest.raises(AssertionError):
        contract.validate("Match", world.lobby("moth", 1).view() | change)
