"""Checks a real answer against the OpenAPI document as it is served, and then more strictly."""

import json
import re
from functools import cache

import jsonschema_rs
from openapi_schema_validator import OAS30Validator

from apikit.openapi.answer_schemas import ONLY_NULL

TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z")
_TYPES = {
    "object": {dict},
    "array": {list},
    "string": {str},
    "integer": {int},
    "number": {int, float},
    "boolean": {bool},
}


@cache
def document():
    # Imported here, so that benchmarks can use `Service` without setting Django up.
    from drf_spectacular.renderers import OpenApiJsonRenderer

    from apikit.openapi.views import rendered

    return json.loads(rendered(OpenApiJsonRenderer)[0])


def _schemas():
    return document()["components"]["schemas"]


def _reference(name):
    return {"$ref": f"#/components/schemas/{name}"}


class _Type:
    """The one keyword in which OpenAPI 3.0.3 differs from draft 4: `nullable` adds null to it."""

    def __init__(self, schema, name, _path):
        self.kinds = _TYPES[name] | ({type(None)} if schema.get("nullable") else set())

    def validate(self, value):
        if type(value) not in self.kinds:
            raise ValueError(f"{value!r} has the wrong type")


def validator(schema):
    return jsonschema_rs.Draft4Validator(schema, keywords={"type": _Type}, validate_formats=False)


@cache
def _by_name():
    """Takes {the name of a schema: a value}."""
    by_name = {name: _reference(name) for name in _schemas()}
    return validator({"properties": by_name, "components": document()["components"]})


def fits(name, value):
    """As a client's validator sees it, which allows what a later release may add."""
    return _by_name().is_valid({name: value})


@cache
def _limits(*limits):
    return jsonschema_rs.Draft4Validator(dict(limits))


def _additions(schema, value, path):
    """What `value`, which fits `schema`, holds that today's release does not declare."""
    if value is None:
        return
    if "$ref" in schema:
        schema = _schemas()[schema["$ref"].rpartition("/")[2]]
    for part in schema.get("allOf", ()):
        yield from _additions(part, value, path)
    members = schema.get("x-variants") or schema.get("anyOf") or schema.get("oneOf") or []
    if choice := schema.get("discriminator"):
        tag = value[choice["propertyName"]]
        if tag in choice["mapping"] and not tag.startswith("Unknown"):
            yield from _additions({"$ref": choice["mapping"][tag]}, value, path)
        else:
            yield f"{path}: no member has the tag {tag!r}"
    elif members[1:] == [ONLY_NULL]:
        yield from _additions(members[0], value, path)
    elif members and not any(_is_exactly(member, value) for member in members):
        yield f"{path}: it is none of {members}"
    if value not in schema.get("x-extensible-enum", [value]):
        yield f"{path}: {value!r} is not a known value"
    if "x-limits" in schema and not _limits(*schema["x-limits"].items()).is_valid(value):
        yield f"{path}: {value!r} is outside {schema['x-limits']}"
    if schema.get("format") == "date-time" and not TIME.fullmatch(value):
        yield f"{path}: {value!r} is not in UTC with three decimals"
    if "items" in schema:
        for member in value:
            yield from _additions(schema["items"], member, f"{path}[]")
    if "properties" in schema or schema.get("additionalProperties"):
        for key, member in value.items():
            field = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
            if isinstance(field, dict):
                yield from _additions(field, member, f"{path}.{key}")
            elif not field:
                yield f"{path}: {key!r} is not a known field"


def _slow_validator(schema):
    return OAS30Validator({**schema, "components": document()["components"]})


def _is_exactly(member, value):
    if "$ref" in member:
        is_valid = fits(member["$ref"].rpartition("/")[2], value)
    else:
        is_valid = _slow_validator(member).is_valid(value)
    return is_valid and not any(_additions(member, value, ""))


def validate(name, value):
    assert name in _schemas(), f"the document has no schema {name}"
    if not fits(name, value):
        errors = _slow_validator(_reference(name)).iter_errors(value)  # These name the fault.
        faults = [f"{error.json_path}: {error.message[:300]}" for error in errors]
        raise AssertionError(f"not a {name}: {faults or value}")
    additions = list(_additions(_reference(name), value, "$"))
    assert not additions, f"not a {name}: {additions}"


@cache
def _routes():
    by_specificity = sorted(document()["paths"].items(), key=lambda route: route[0].count("{"))
    return [
        (re.compile(re.sub(r"\\{\w+\\}", "[^/]+", re.escape(path))), methods)
        for path, methods in by_specificity
    ]


def check(response):
    request = response.request
    methods = next(
        (methods for pattern, methods in _routes() if pattern.fullmatch(request.url.path)), {}
    )
    operation = methods.get(request.method.lower())
    media_type = response.headers.get("Content-Type", "").partition(";")[0]
    if operation is None:
        if response.status_code >= 400:
            assert media_type == "application/problem+json", response.text
            validate("ProblemDetails", response.json())
        return
    where = f"{operation['operationId']} answered {response.status_code} {response.content[:500]}"
    declared = operation["responses"].get(str(response.status_code))
    assert declared, f"undeclared status: {where}"
    if "content" not in declared:
        assert not response.content, where
        return
    assert media_type in declared["content"], f"undeclared {media_type}: {where}"
    content = declared["content"][media_type]
    if media_type in ("application/json", "application/problem+json"):
        validate(content["schema"]["$ref"].rpartition("/")[2], response.json())
    if response.status_code >= 400:
        assert response.json()["code"] in content["examples"], f"undeclared code: {where}"
        assert response.json()["status"] == response.status_code
