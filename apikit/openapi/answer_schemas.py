"""Reshapes the schemas of answers, so that generated clients read them now and after additions."""

from collections.abc import Iterator
from typing import Any

from pydantic.alias_generators import to_pascal

from apikit.shapes import Json

REFERENCE = "#/components/schemas/{model}"
ONLY_NULL = {"type": "object", "nullable": True, "enum": [None]}

Schemas = dict[str, Json]


def fit_for_generators(schemas: Schemas, answers: list[Json]) -> None:
    """Change, in place, the schemas that `answers` lead to."""
    for name in reachable(schemas, answers):
        if "discriminator" in schemas[name]:
            _add_unknown_member(schemas, name)
        for field_name, field in schemas[name].get("properties", {}).items():
            if "anyOf" in field:
                _merge_untagged_union(schemas, field, name + to_pascal(field_name))
    for node in nodes(schemas):
        if node.get("nullable") is True and "type" not in node:
            _let_null_through(node)


def nodes(tree: Any) -> Iterator[Json]:
    """Every object in a JSON tree."""
    if isinstance(tree, dict):
        yield tree
        tree = list(tree.values())
    if isinstance(tree, list):
        for member in tree:
            yield from nodes(member)


def target(schemas: Schemas, node: Json) -> Json:
    return schemas[_name_in(node)] if "$ref" in node else node


def reachable(schemas: Schemas, start: Any) -> list[str]:
    """The names of the schemas that `start` refers to, directly or not."""
    found: set[str] = set()
    pending = [start]
    while pending:
        names = {_name_in(node) for node in nodes(pending.pop()) if "$ref" in node} - found
        found |= names
        pending += [schemas[name] for name in names]
    return sorted(found)


def _name_in(reference: Json) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _add(schemas: Schemas, name: str, schema: Json) -> Json:
    if name in schemas:
        raise ValueError(f"Two shapes share a name: {name}")
    schemas[name] = schema
    return {"$ref": REFERENCE.format(model=name)}


def _required_by_all(members: list[Json]) -> list[str]:
    first, *others = (member.get("required", []) for member in members)
    return [name for name in first if all(name in other for other in others)]


def _undescribed(field: Json) -> Json:
    return {word: value for word, value in field.items() if word != "description"}


def _agree(fields: list[Json]) -> bool:
    return all(_undescribed(field) == _undescribed(fields[0]) for field in fields)


def _add_unknown_member(schemas: Schemas, name: str) -> None:
    """The last member takes every tag that the others don't, with the fields that they share."""
    union = schemas[name]
    tag, known = union["discriminator"]["propertyName"], list(union["discriminator"]["mapping"])
    members = [target(schemas, member) for member in union["oneOf"]]
    properties: Json = {}
    for shared in _required_by_all(members):
        fields = [member["properties"][shared] for member in members]
        if shared == tag:
            properties[tag] = {"type": "string", "not": {"enum": known}}
        elif _agree(fields):
            properties[shared] = fields[0]
        elif all("properties" in target(schemas, field) for field in fields):
            properties[shared] = {"type": "object"}
    unknown = {
        "description": f"Has a `{tag}` that a later release added. Pass over it.",
        "type": "object",
        "properties": properties,
        "required": list(properties),
    }
    reference = _add(schemas, f"Unknown{name}", unknown)
    union["oneOf"].append(reference)
    # OpenAPI implies this entry. Without it, Ajv can't compile a member whose tag has no enum.
    union["discriminator"]["mapping"][f"Unknown{name}"] = reference["$ref"]


def _merge_untagged_union(schemas: Schemas, field: Json, name: str) -> None:
    """Without a tag, generators demand every member's fields at once. So write one object."""
    members = [target(schemas, member) for member in field["anyOf"]]
    if not all("properties" in member for member in members):
        return
    by_name: dict[str, list[Json]] = {}
    for member in members:
        for key, written in member["properties"].items():
            by_name.setdefault(key, []).append(written)
    if not all(_agree(fields) for fields in by_name.values()):
        raise ValueError(f"The members of {name} disagree on a field. Make it a tagged_union.")
    merged = {
        "description": f"Has the fields of {' or '.join(map(_name_in, field['anyOf']))}.",
        "type": "object",
        "properties": {key: fields[0] for key, fields in by_name.items()},
        "x-variants": field.pop("anyOf"),
    }
    if required := _required_by_all(members):
        merged["required"] = required
    reference = _add(schemas, name, merged)
    field |= {"allOf": [reference]} if field else reference


def _let_null_through(field: Json) -> None:
    """In OpenAPI 3.0.3, `nullable` only adds to a `type` beside it, and a reference has none."""
    del field["nullable"]
    if members := field.pop("allOf", None) or field.get("anyOf"):
        field["anyOf"] = [*members, dict(ONLY_NULL)]
