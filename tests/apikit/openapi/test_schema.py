"""The OpenAPI document as generators and ordinary validators read it."""

import enum
from typing import Annotated, Literal

import pytest
from openapi_schema_validator import OAS30Validator
from openapi_spec_validator import validate as validate_document
from pydantic import Field

from apikit.openapi import json_schema
from apikit.openapi.answer_schemas import ONLY_NULL, nodes, reachable
from apikit.shapes import Input, Shape, omitted, tagged_union
from tests.support import contract


def schemas():
    return contract.document()["components"]["schemas"]


def named_in(part):
    operations = [
        op for methods in contract.document()["paths"].values() for op in methods.values()
    ]
    return {
        name: schemas()[name] for name in reachable(schemas(), [op.get(part) for op in operations])
    }


def rooted(name, written=None):
    return {"$ref": f"#/components/schemas/{name}", "components": {"schemas": written or schemas()}}


def plainly_valid(name, value, written=None):
    if written is None:
        return contract.fits(name, value)
    return contract.validator(rooted(name, written)).is_valid(value)


def test_the_document_is_valid_openapi():
    validate_document(contract.document())


@pytest.mark.parametrize("name", ["Action", "LegalAction", "State", "Event", "Turn", "NewMatch"])
def test_a_union_has_named_members_and_a_discriminator(name):
    union = schemas()[name]
    members = [member["$ref"] for member in union["oneOf"]]
    assert list(union["discriminator"]["mapping"].values()).count(members[-1]) == 1
    for tag, reference in union["discriminator"]["mapping"].items():
        assert reference in members
        if tag == f"Unknown{name}":
            continue
        member = schemas()[reference.rpartition("/")[2]]
        assert member["properties"][union["discriminator"]["propertyName"]]["enum"] == [tag]


def test_no_schema_hides_a_type_that_generated_code_needs():
    swift = {"Data", "Date", "Error", "Operation", "Response", "Result", "Task", "URL"}
    others = {"Configuration", "List", "Map", "Object", "Optional", "Record", "Set", "String"}
    assert not schemas().keys() & (swift | others)


def test_no_answer_is_closed_to_additions():
    answers = named_in("responses")
    assert {"Match", "Event", "ProblemDetails"} <= answers.keys()
    for name, schema in answers.items():
        if "oneOf" in schema:
            assert schema["oneOf"][-1] == {"$ref": f"#/components/schemas/Unknown{name}"}
        for field, written in schema.get("properties", {}).items():
            for node in nodes({word: value for word, value in written.items() if word != "not"}):
                assert len(node.get("enum", ())) <= 1, f"{name}.{field} is a closed enum"
                assert "oneOf" not in node, f"{name}.{field} is a union with no name"
        assert schema.get("additionalProperties") is not False, name


def test_no_enum_has_a_blank_member_and_no_request_has_a_read_only_field():
    enums = [n["enum"] for n in nodes(contract.document()) if "enum" in n and n != ONLY_NULL]
    assert enums
    assert not [values for values in enums if not values or "" in values or None in values]
    requests = named_in("requestBody")
    assert not [node for node in nodes(requests) if node.get("readOnly")]
    assert not requests.keys() & named_in("responses").keys()


def test_nullable_always_has_a_type_and_no_field_has_a_default():
    nullable = [node for node in nodes(schemas()) if node.get("nullable") is True]
    assert nullable
    assert not [node for node in nullable if "type" not in node]
    assert not [node for node in nodes(schemas()) if "default" in node]
    deals = schemas()["MothOptions"]["properties"]["deals"]
    assert (deals["x-default"], deals["description"].endswith("Default: `1`.")) == (1, True)


def test_every_example_fits_its_schema():
    contents = [node for node in nodes(contract.document()["paths"]) if "examples" in node]
    assert len(contents) > 50
    checked = set()
    for content in contents:
        if name := content["schema"].get("$ref", "").rpartition("/")[2]:
            for example in content["examples"].values():
                if (name, repr(example)) not in checked:
                    checked.add((name, repr(example)))
                    contract.validate(name, example["value"])


def test_real_answers_pass_ordinary_validators(world):
    moth, banana = world.moth(), world.banana()
    matches = [world.lobby("banana", 1).view(), moth.view(), banana.view(1), moth.finish_moth()]
    assert [match["result"] is None for match in matches] == [True, True, True, False]
    answers = [("Match", match) for match in matches]
    answers += [
        ("Event", event)
        for event in {one["type"]: one for one in moth.events() + banana.events()}.values()
    ]
    answers += [("TurnPage", moth.host.get(f"{moth.path}turns/?limit=2").json())]
    for name, answer in answers:
        assert contract.fits(name, answer)
        OAS30Validator(rooted(name)).validate(answer)


@pytest.mark.parametrize(
    "addition",
    [
        {"mood": "merry"},
        {"status": "adjourned"},
        {"state": {"type": "chess", "board": []}},
        {"legal_actions": [{"type": "wink", "eye": "left"}]},
        {"options": {"verdict_seconds": 30, "turn_clock": False, "grace_ms": 0, "bishops": 2}},
        {"result": {"scores": [], "winners": [], "revision": 1, "trophy": "gold"}},
    ],
    ids=lambda addition: next(iter(addition)),
)
def test_the_schema_allows_an_addition_that_todays_answers_may_not_hold(world, addition):
    match = world.moth().view() | addition
    assert plainly_valid("Match", match)
    with pytest.raises(AssertionError, match="not a Match"):
        contract.validate("Match", match)


def test_an_unknown_event_is_allowed_and_a_malformed_known_one_is_not():
    event = {"seq": 1, "at": "2026-01-31T18:00:05.250Z", "deadline": None, "data": {}}
    assert plainly_valid("Event", {**event, "type": "confetti"})
    assert not plainly_valid("Event", {**event, "type": "rustle"})
    for tag in ("confetti", "UnknownEvent"):
        with pytest.raises(AssertionError, match="not a Event"):
            contract.validate("Event", {**event, "type": tag})


@pytest.mark.parametrize(
    "change", [{"rounds": 3}, {"deals": 13}, {"deck": None}], ids=["mixed", "limit", "null"]
)
def test_todays_options_are_exactly_those_of_one_game(world, change):
    match = world.moth().view()
    with pytest.raises(AssertionError, match="not a Match"):
        contract.validate("Match", {**match, "options": match["options"] | change})


class Suit(enum.StrEnum):
    MOTH = "moth"
    FLOWER = "flower"


class Cat(Shape):
    type: Literal["cat"]


class Dog(Shape):
    type: Literal["dog"]


Pet = tagged_union("Pet", "type", [Cat, Dog])


class Sample(Shape):
    suit: Suit
    pet: Pet | None
    secret: int | None = omitted()


class NewSample(Input):
    suit: Suit | None = None
    size: Literal[1, 2]
    share: Annotated[float, Field(gt=0)]
    by_suit: dict[Literal["moth", "flower"], int]


def test_python_types_come_out_in_the_words_of_openapi_3_0():
    written = json_schema.components([(Sample, "serialization"), (NewSample, "validation")])
    for schema in written.values():
        OAS30Validator.check_schema(schema)
    assert plainly_valid("Sample", {"suit": "star", "pet": None}, written)
    assert not plainly_valid("Sample", {"suit": "moth", "pet": None, "secret": None}, written)
    request = {"suit": "moth", "size": 2, "share": 0.5, "by_suit": {}}
    assert plainly_valid("NewSample", request, written)
    assert plainly_valid("NewSample", request | {"suit": None}, written)
    for wrong in ({"suit": "star"}, {"size": 3}, {"share": 0}):
        assert not plainly_valid("NewSample", request | wrong, written)


def test_a_union_that_no_client_could_read_is_refused():
    class Shelter(Shape):
        pet: Cat | Dog

    with pytest.raises(ValueError, match="ShelterPet disagree"):
        json_schema.components([(Shelter, "serialization")])
