"""Names each change between two OpenAPI documents that breaks a client of the older one.

General diff tools don't know this API's rules: refusal codes are promises, open enums and unions
may grow but not shrink, and a named schema is a class in somebody's code.
"""

import math

from apikit.openapi.answer_schemas import ONLY_NULL

LOWER_BOUNDS = ("minimum", "minLength", "minItems", "minProperties")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems", "maxProperties")
OTHER_RULES = ("pattern", "multipleOf", "uniqueItems", "exclusiveMinimum", "exclusiveMaximum")


def breaks(released, current):
    """Sentences, each naming a place and what broke there. Empty if all is well."""
    return list(dict.fromkeys(_Comparison(released, current).documents()))


def _operations(document):
    return {
        f"{method.upper()} {path}": operation
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }


def _parameters(operation):
    return {f"{one['in']} parameter {one['name']}": one for one in operation.get("parameters", ())}


def _unasked(old, new):
    """The responses, but for new ones that take a parameter which no old client sends."""
    had = _parameters(old)
    asks = [f"Only with `{one['name']}`" for key, one in _parameters(new).items() if key not in had]
    return {
        status: response
        for status, response in new["responses"].items()
        if status in old["responses"]
        or not any(ask in response.get("description", "") for ask in asks)
    }


def _codes(response):
    return response.get("content", {}).get("application/problem+json", {}).get("examples", {})


def _removed(where, what, old, new):
    return (f"{where}: {what} {name} was removed" for name in old if name not in new)


def _kept(old, new):
    return ((name, old[name], new[name]) for name in old if name in new)


def _resolve(document, node):
    """The schema behind a reference, and its name."""
    if node.get("anyOf", [])[1:] == [ONLY_NULL]:
        rest = {word: node[word] for word in node if word != "anyOf"}
        node = rest | {"allOf": node["anyOf"][:1], "nullable": True}
    if "allOf" in node:
        (inner,) = node["allOf"]
        schema, name = _resolve(document, inner)
        return schema | {word: node[word] for word in node if word != "allOf"}, name
    if "$ref" in node:
        name = node["$ref"].rpartition("/")[2]
        return document["components"]["schemas"][name], name
    return node, None


def _kind(schema):
    if "discriminator" in schema:
        return f"union by {schema['discriminator']['propertyName']}"
    if "anyOf" in schema or "oneOf" in schema:
        return "union"
    kind = schema.get("type", "object" if "properties" in schema else "any")
    return f"{kind} ({schema['format']})" if "format" in schema else kind


def _members(union):
    if "discriminator" in union:
        return {tag: {"$ref": to} for tag, to in union["discriminator"]["mapping"].items()}
    members = union.get("anyOf") or union.get("oneOf") or ()
    return {member.get("$ref") or _kind(member): member for member in members}


class _Comparison:
    def __init__(self, released, current):
        self.released, self.current, self.compared = released, current, set()

    def documents(self):
        old, new = _operations(self.released), _operations(self.current)
        yield from (f"{route}: the route was removed" for route in old if route not in new)
        for route, was, now in _kept(old, new):
            yield from self.requests(route, was, now)
            yield from self.responses(route, was["responses"], _unasked(was, now))
        old, new = (one["components"]["schemas"] for one in (self.released, self.current))
        yield from _removed("components", "schema", old, new)
        # Some answers, such as a webhook's, belong to no route.
        for name, _, _ in _kept(old, new):
            if not any(seen[0] == name for seen in self.compared):
                reference = {"$ref": name}
                yield from self.schemas(name, reference, reference, sent=False)

    def requests(self, route, old, new):
        for word in ("operationId", "tags"):  # They name a generated method and its class.
            if old.get(word) != new.get(word):
                yield f"{route}: {word} changed from {old.get(word)} to {new.get(word)}"
        for way in old.get("security", ()):
            if way not in new.get("security", [{}]):
                yield f"{route}: no longer open to {'a ' + next(iter(way)) if way else 'no'} token"
        if old.get("x-scope") != new.get("x-scope") and new.get("x-scope") not in ("any", "public"):
            yield f"{route}: the scope changed from {old.get('x-scope')} to {new.get('x-scope')}"
        had, has = _parameters(old), _parameters(new)
        yield from _removed(route, "the", had, has)
        for name, parameter in has.items():
            if parameter.get("required") and not had.get(name, {}).get("required"):
                yield f"{route}: the {name} became required"
        for name, was, now in _kept(had, has):
            yield from self.schemas(f"{route}, {name}", was["schema"], now["schema"], sent=True)
        was, now = old.get("requestBody", {}), new.get("requestBody", {})
        if now.get("required") and not was.get("required"):
            yield f"{route}: a body became required"
        yield from self.contents(f"{route}, body", was, now, sent=True)

    def responses(self, route, old, new):
        yield from _removed(route, "status", old, new)
        for status in new:
            if status.startswith("2") and status not in old:
                yield f"{route}: success may now be {status}"
        for status, was, now in _kept(old, new):
            where = f"{route}, {status}"
            yield from _removed(where, "code", _codes(was), _codes(now))
            had, has = was.get("headers", {}), now.get("headers", {})
            yield from _removed(where, "header", had, has)
            for name, before, after in _kept(had, has):
                yield from self.schemas(
                    f"{where}, {name}", before["schema"], after["schema"], False
                )
            yield from self.contents(where, was, now, sent=False)

    def contents(self, where, old, new, sent):
        had, has = old.get("content", {}), new.get("content", {})
        yield from _removed(where, "media type", had, has)
        for _, was, now in _kept(had, has):
            yield from self.schemas(where, was.get("schema", {}), now.get("schema", {}), sent)

    def schemas(self, where, old, new, sent):
        """`sent` tells a request, which may only loosen, from an answer, which may only grow."""
        (old, name), (new, new_name) = _resolve(self.released, old), _resolve(self.current, new)
        if sent and old.get("nullable") and not new.get("nullable"):
            yield f"{where}: null is no longer accepted"
        if not sent and new.get("nullable") and not old.get("nullable"):
            yield f"{where}: may now be null"
        if _kind(old) != _kind(new):
            yield f"{where}: the type changed from {_kind(old)} to {_kind(new)}"
            return
        if name:
            if (name, new_name, sent) in self.compared:
                return
            self.compared.add((name, new_name, sent))
            where = name
        yield from _enums(where, old, new, sent)
        yield from _rules(where, old, new) if sent else _rules(where, new, old, "looser")
        was, now = (one.get("default", one.get("x-default")) for one in (old, new))
        if sent and was not in (None, now):
            yield f"{where}: the default changed from {was} to {now}"
        had, has = _members(old), _members(new)
        yield from _removed(where, "member", had, has)
        if not sent and "discriminator" not in old:
            yield from (f"{where}: may now be {added}" for added in has if added not in had)
        for _, was, now in _kept(had, has):
            yield from self.schemas(where, was, now, sent)
        for word in ("items", "additionalProperties"):
            if isinstance(old.get(word), dict) and isinstance(new.get(word), dict):
                yield from self.schemas(f"{where}[]", old[word], new[word], sent)
        yield from self.fields(where, old, new, sent)

    def fields(self, where, old, new, sent):
        had, has = old.get("properties", {}), new.get("properties", {})
        was_required, is_required = old.get("required", ()), new.get("required", ())
        yield from _removed(where, "field", had, has)
        for name in has:
            if sent and name in is_required and name not in was_required:
                yield f"{where}.{name}: became required"
            if not sent and name in was_required and name not in is_required:
                yield f"{where}.{name}: became optional"
        for name, was, now in _kept(had, has):
            yield from self.schemas(f"{where}.{name}", was, now, sent)


def _enums(where, old, new, sent):
    had, has = (one.get("enum") or one.get("x-extensible-enum") for one in (old, new))
    if had and has:
        yield from _removed(where, "value", had, has)
    if sent and "enum" in new and "enum" not in old:
        yield f"{where}: only listed values are now accepted"
    if not sent and "enum" in old and not set(has or [None]) <= set(had):
        yield f"{where}: a closed enum may now hold other values"


def _rules(where, loose, tight, how="stricter"):
    """What `tight` refuses and `loose` allows."""
    changed = [w for w in LOWER_BOUNDS if tight.get(w, -math.inf) > loose.get(w, -math.inf)]
    changed += [w for w in UPPER_BOUNDS if tight.get(w, math.inf) < loose.get(w, math.inf)]
    changed += [w for w in OTHER_RULES if tight.get(w) and tight[w] != loose.get(w)]
    if (
        tight.get("additionalProperties") is False
        and loose.get("additionalProperties") is not False
    ):
        changed.append("additionalProperties")
    return (f"{where}: {word} became {how}" for word in changed)
