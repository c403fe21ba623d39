"""Describes declared operations to drf-spectacular."""

import re
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from pydantic.alias_generators import to_camel
from pydantic.json_schema import JsonSchemaMode
from pydantic_core import to_jsonable_python

from apikit import idempotency, problems
from apikit.openapi import json_schema
from apikit.operations import Handler, Operation
from apikit.parsing import REQUIRED
from apikit.problems import Invalid, Problem, Reason
from apikit.responses import PROBLEM_JSON, ProblemDetails, describe
from apikit.shapes import Json

JSON = "application/json"

_KEY_PARAMETER = OpenApiParameter(
    idempotency.HEADER,
    {"type": "string", "minLength": 1, "maxLength": idempotency.LONGEST_KEY},
    OpenApiParameter.HEADER,
    description="Makes this request safe to repeat for 24 hours. Use a new random UUID for each.",
)


def document_operation(operation: Operation) -> Callable[[Handler], Handler]:
    """An operation's outline. `add_shapes` fills in its bodies, once all shapes are known."""
    summary, _, details = operation.description.partition("\n\n")
    if operation.scope == "account":
        details += "\n\nNeeds a log-in token: API keys can't use this route."
    elif operation.scope not in ("public", "any"):
        details += f"\n\nAn API key needs the scope `{operation.scope}`."
    security: list[Any] = [{"bearer": []}]
    if operation.scope == "public":
        security = [{}, *security] if operation.optional_token else [{}]
    return extend_schema(
        operation_id=to_camel(operation.handler.__name__),
        summary=summary.rstrip("."),
        description=details.strip() or summary,
        tags=[operation.tag],
        auth=security,
        extensions={"x-scope": operation.scope},
        parameters=[*_parameters(operation), *operation.openapi.get("parameters", ())],
        request=None,
        responses={
            operation.status: OpenApiResponse(description=HTTPStatus(operation.status).phrase)
        },
    )


def refusals_of(operation: Operation) -> list[Reason]:
    reasons = list(operation.refusals)
    if operation.reads_body or operation.query:
        reasons.append(problems.INVALID)
    if operation.takes_file:
        reasons += [problems.FILE_TOO_LARGE, problems.WRAPPED_FILE]
    elif operation.reads_body:
        reasons.append(problems.TOO_LARGE)
    if operation.scope != "public":
        reasons.append(problems.NOT_AUTHENTICATED)
    if operation.scope != "public" or operation.optional_token:
        reasons += [problems.BAD_TOKEN, problems.SUSPENDED]
    if operation.scope == "account":
        reasons.append(problems.NEEDS_LOG_IN)
    elif operation.scope not in ("public", "any"):
        reasons.append(problems.MISSING_SCOPE)
    if "<" in operation.path:
        reasons.append(problems.NOT_FOUND)
    if operation.takes_key:
        reasons.append(problems.KEY_REUSED)
    return [*reasons, problems.SERVER_ERROR, problems.UNAVAILABLE]


def add_shapes(result: Json, generator: Any, **_: Any) -> Json:
    """A drf-spectacular post-processing hook: bodies, errors, examples and components."""
    by_id = {
        to_camel(operation.handler.__name__): operation
        for *_, view in generator.endpoints
        for operation in getattr(view.cls, "operations", {}).values()
    }
    shapes: list[tuple[Any, JsonSchemaMode]] = [(ProblemDetails, "serialization")]
    for methods in result["paths"].values():
        for written in methods.values():
            operation = by_id[written["operationId"]]
            if operation.body:
                shapes.append((operation.body, "validation"))
                content = _content(JSON, operation.body, operation.request_examples)
                written["requestBody"] = {"required": True, "content": content}
            if operation.takes_file:
                files = {name: {"value": text} for name, text in operation.request_examples.items()}
                file = {"schema": {"type": "string", "format": "binary"}, "examples": files}
                # Some generators drop a route whose body has any other type.
                content = {"application/octet-stream": file}
                written["requestBody"] = {"required": True, "content": content}
            if operation.example:
                shapes.append((operation.answer, "serialization"))
                content = _content(JSON, operation.answer, {"example": operation.example()})
                written["responses"][str(operation.status)]["content"] = content
            written["responses"] |= _errors(operation) | operation.openapi.get("responses", {})
            written["responses"] = dict(sorted(written["responses"].items()))
    result["components"]["schemas"] = json_schema.components(shapes)
    result["components"]["securitySchemes"] = {"bearer": {"type": "http", "scheme": "bearer"}}
    return result


def _parameters(operation: Operation) -> list[OpenApiParameter]:
    parameters = [
        OpenApiParameter(name, str, OpenApiParameter.PATH)
        for name in re.findall(r"<\w+:(\w+)>", operation.path)
    ]
    if operation.query:
        query = json_schema.inline(operation.query)
        for name, field in query["properties"].items():
            field.pop("nullable", None)  # A query string has no null: leave the name out.
            description, required = field.pop("description", ""), name in query.get("required", ())
            parameters.append(
                OpenApiParameter(name, field, required=required, description=description)
            )
    return [*parameters, _KEY_PARAMETER] if operation.takes_key else parameters


def _content(media_type: str, shape: Any, examples: dict[str, Any]) -> Json:
    written = {name: {"value": to_jsonable_python(value)} for name, value in examples.items()}
    return {media_type: {"schema": json_schema.reference(shape), "examples": written}}


def _errors(operation: Operation) -> Json:
    by_status: dict[int, dict[str, ProblemDetails]] = {}
    for reason in refusals_of(operation):
        problem = Invalid.field("name", REQUIRED) if reason is problems.INVALID else Problem(reason)
        by_status.setdefault(reason.status, {}).setdefault(reason.code, describe(problem))
    errors: Json = {}
    for status, examples in by_status.items():
        errors[str(status)] = {
            "description": ", ".join(f"`{code}`" for code in examples),
            "content": _content(PROBLEM_JSON, ProblemDetails, examples),
        }
        if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
            wait = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
            errors[str(status)]["headers"] = {"Retry-After": wait}
    return errors
