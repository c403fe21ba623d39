"""Checks a real answer against the OpenAPI document, more strictly than a client would."""

import copy
import json
import re
from functools import cache

import jsonschema_rs
from jsonschema import FormatChecker
from openapi_schema_validator import OAS30Validator

TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z")

_formats = FormatChecker(formats=())
_formats.checks("date-time")(lambda value: not isinstance(value, str) or TIME.fullmatch(value))


@cache
def document():
    # Imported here, so that benchmarks can use `Service` without setting Django up.
    from drf_spectacular.generators import SchemaGenerator

    return json.loads(json.dumps(SchemaGenerator().get_schema(public=True)))


def _close(node):
    """The document is open to later additions; today's answers must hold nothing that it lacks."""
    if isinstance(node, list):
        for member in node:
            _close(member)
    elif isinstance(node, dict):
        for member in list(node.values()):
            _close(member)
        if "x-variants" in node:
            node["anyOf"] = node.pop("x-variants")
        if "discriminator" in node:
            known = node["discriminator"]["mapping"].values()
            node["oneOf"] = [member for member in node["oneOf"] if member["$ref"] in known]
        if "properties" in node:
            node.setdefault("type", "object")
            node.setdefault("additionalProperties", False)
        node.update(node.pop("x-limits", {}))
        if "x-extensible-enum" in node:
            node["enum"] = node["x-extensible-enum"] + [None] * node.get("nullable", False)
        if node.get("nullable") and "allOf" in node:
            node["anyOf"] = [
                {"enum": [None], "type": "string", "nullable": True},
                *node.pop("allOf"),
            ]
            node.pop("type", None)


@cache
def _components():
    components = copy.deepcopy(document()["components"])
    _close(components)
    for name in list(components["schemas"]):
        components["schemas"].pop(f"Unknown{name}", None)
    return components


@cache
def _validator(reference):
    return OAS30Validator({"$ref": reference, "components": _components()}, format_checker=_formats)


def _as_draft_4(node):
    """The same demands without OpenAPI's own keywords, which plain JSON Schema would pass over."""
    plain = dict(node)
    for key in node.keys() & {"items", "additionalProperties", "not"}:
        if isinstance(node[key], dict):
            plain[key] = _as_draft_4(node[key])
    for key in node.keys() & {"allOf", "anyOf", "oneOf"}:
        plain[key] = [_as_draft_4(member) for member in node[key]]
    if "properties" in node:
        plain["properties"] = {key: _as_draft_4(one) for key, one in node["properties"].items()}
    if node.get("nullable") and "type" in node:
        plain["type"] = [node["type"], "null"]
    further = []
    if "$ref" in node:  # Draft 4 ignores whatever stands beside one.
        further.append({"$ref": plain.pop("$ref")})
    if node.get("format") == "date-time":
        further.append({"pattern": f"^{TIME.pattern}$"})
    if choice := node.get("discriminator"):
        tag = choice["propertyName"]
        plain.pop("oneOf")
        members = [
            {"properties": {tag: {"enum": [value]}}, "allOf": [{"$ref": reference}]}
            for value, reference in choice["mapping"].items()
        ]
        further.append({"type": "object", "required": [tag], "anyOf": members})
    if further:
        plain["allOf"] = plain.get("allOf", []) + further
    return plain


@cache
def _quick_validator():
    """Takes {the name of a schema: a value}."""
    schemas = {name: _as_draft_4(schema) for name, schema in _components()["schemas"].items()}
    by_name = {name: {"$ref": f"#/components/schemas/{name}"} for name in schemas}
    whole = {"properties": by_name, "components": {"schemas": schemas}}
    return jsonschema_rs.Draft4Validator(whole, validate_formats=False)


def validate(name, value):
    assert name in _components()["schemas"], f"the document has no schema {name}"
    if _quick_validator().is_valid({name: value}):
        return
    # Far slower, but it names the fault inside a union.
    errors = _validator(f"#/components/schemas/{name}").iter_errors(value)
    complaints = [f"{error.json_path}: {error.message[:300]}" for error in errors]
    assert not complaints, f"not a {name}: {complaints}"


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
