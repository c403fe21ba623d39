"""Writes pydantic shapes as OpenAPI 3.0 components, the dialect that generators know best."""

import json
import re
from collections.abc import Iterable
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue
from pydantic_core import core_schema, to_jsonable_python

from apikit.openapi.answer_schemas import REFERENCE, fit_for_generators, nodes
from apikit.parsing import adapter
from apikit.shapes import Json

# A client that enforced these on answers would break when a later release raises a limit.
_LIMITS = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "pattern")
_EXCLUSIVE = {"exclusiveMinimum": "minimum", "exclusiveMaximum": "maximum"}
# A generated `Result` would hide Swift's own, on which the rest of the generated client depends.
_RENAMED = {"Result": "MatchResult"}
_JSON_TYPES = {str: "string", int: "integer", bool: "boolean"}


class OpenApiSchema(GenerateJsonSchema):
    """Requests are exact. Answers are open, so that a later release may add to them."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        written = super().generate_inner(schema)
        for exclusive, bound in _EXCLUSIVE.items():
            if not isinstance(written.get(exclusive, True), bool):
                written |= {bound: written[exclusive], exclusive: True}
        if self.mode == "serialization":
            for name in (*_LIMITS, *_EXCLUSIVE):
                if name in written:
                    written.setdefault("x-limits", {})[name] = written.pop(name)
        return written

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        # Null is never listed beside other values: generators would make a nameless member of it.
        return {**self.generate_inner(schema["schema"]), "nullable": True}

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        values = [value for value in to_jsonable_python(schema["expected"]) if value is not None]
        open_ended = self.mode == "serialization" and len(values) > 1
        keyword = "x-extensible-enum" if open_ended else "enum"
        written = {"type": _JSON_TYPES[type(values[0])], keyword: values}
        return {**written, "nullable": True} if None in schema["expected"] else written

    def enum_schema(self, schema: core_schema.EnumSchema) -> JsonSchemaValue:
        return self.literal_schema(core_schema.literal_schema(schema["members"]))

    def float_schema(self, schema: core_schema.FloatSchema) -> JsonSchemaValue:
        # Without a format, Kotlin and Java clients get a BigDecimal.
        return {**super().float_schema(schema), "format": "double"}

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        written = super().dict_schema(schema)
        written.pop("propertyNames", None)  # Not a keyword of OpenAPI 3.0.
        if written.get("additionalProperties") is True:
            # It is the default, and spelt out inside a map it gives Dart that won't compile.
            del written["additionalProperties"]
        return written

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        written = super().default_schema(schema)
        if self.mode == "serialization" or written.get("default") is None or _is_tag(written):
            written.pop("default", None)
        return written

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        written = super().model_schema(schema)
        written.pop("title", None)
        if self.mode == "serialization":
            written.pop("additionalProperties", None)
            for name, declared in schema["cls"].model_fields.items():
                if declared.exclude_if and declared.exclude_if(None):
                    written["properties"][declared.serialization_alias or name].pop(
                        "nullable", None
                    )
        required = set(written.get("required", ()))
        for name, field in written["properties"].items():
            if _is_tag(field):
                required.add(name)
            if known := field.get("items", field).get("x-extensible-enum"):
                listed = ", ".join(f"`{value}`" for value in known)
                field["description"] = f"{field.get('description', '')} Known: {listed}.".strip()
        if required:
            written["required"] = [name for name in written["properties"] if name in required]
        return written

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        written = super().sort(value, parent_key)
        for node in nodes(written):
            if "$ref" in node and len(node) > 1:  # OpenAPI 3.0 ignores whatever stands beside it.
                node["allOf"] = [{"$ref": node.pop("$ref")}]
        return written


def components(shapes: Iterable[tuple[Any, JsonSchemaMode]]) -> dict[str, Json]:
    inputs = [(shape, mode, adapter(shape).core_schema) for shape, mode in dict.fromkeys(shapes)]
    roots, definitions = OpenApiSchema(ref_template=REFERENCE).generate_definitions(inputs)
    names = {str(name): _public_name(name) for name in definitions}
    answers = [root for (_, mode), root in roots.items() if mode == "serialization"]
    text = re.sub(
        r'"#/components/schemas/([^"]+)"',
        lambda found: json.dumps(REFERENCE.format(model=names[found[1]])),
        json.dumps([definitions, answers]),
    )
    written, answers = json.loads(text)
    schemas = {names[name]: schema for name, schema in written.items()}
    fit_for_generators(schemas, answers)
    for schema in schemas.values():
        for field in schema.get("properties", {}).values():
            _describe_default(field)
    return dict(sorted(schemas.items()))


def _describe_default(field: Json) -> None:
    """openapi-typescript makes a field with a `default` required, and Dart's generator writes an
    enum's as code that won't compile.
    """
    if "default" in field:
        default = field["x-default"] = field.pop("default")
        shown = default if "enum" in field else json.dumps(default)
        field["description"] = f"{field.get('description', '')} Default: `{shown}`.".strip()


def _public_name(generated: str) -> str:
    """`Page_Match_` is `MatchPage`, and a shape that travels both ways is `X` and `XShown`."""
    if "__" in generated:
        raise ValueError(f"Two shapes share a name: {generated}")
    name = generated.removesuffix("-Input").replace("-Output", "Shown")
    return re.sub(r"^Page_(\w+)_$", r"\1Page", _RENAMED.get(name, name))


def inline(shape: Any) -> Json:
    """The schema of a flat shape, such as a query."""
    return adapter(shape).json_schema(schema_generator=OpenApiSchema)


def reference(shape: Any) -> Json:
    return {"$ref": REFERENCE.format(model=shape.__name__)}


def _is_tag(field: Json) -> bool:
    return len(field.get("enum", ())) == 1
