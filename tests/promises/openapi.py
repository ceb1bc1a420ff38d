"""What a client of an earlier OpenAPI schema would find broken in a later one."""

import json
from functools import cache

from animalia_site.api.views import schema_json

_LOWER_BOUNDS = ("minimum", "minLength", "minItems")
_UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


@cache
def current_schema():
    return json.loads(schema_json())


def breaks(old, new):
    comparison = _Comparison(old, new)
    for path, operations in old["paths"].items():
        for method, was in operations.items():
            where = f"{method.upper()} {path}"
            if now := new["paths"].get(path, {}).get(method):
                yield from (f"{where}: {fault}" for fault in comparison.operation(was, now))
            else:
                yield f"{where} is gone"


class _Comparison:
    """`sent` is true of what a client sends, which may only widen. An answer may not."""

    def __init__(self, old, new):
        self.old, self.new = old, new

    def operation(self, was, now):
        if was["operationId"] != now["operationId"]:
            yield f"its id is no longer {was['operationId']}"
        if _is_open(was) and not _is_open(now):
            yield "it now needs a token"
        yield from self._parameters(_parameters(was), _parameters(now))
        body, new_body = was.get("requestBody", {}), now.get("requestBody", {})
        if new_body.get("required") and not body.get("required"):
            yield "a body is now required"
        yield from self._content("body", body, new_body, sent=True)
        for status, answer in was["responses"].items():
            if status in now["responses"]:
                yield from self._answer(status, answer, now["responses"][status])
            else:
                yield f"the answer {status} is gone"

    def _parameters(self, was, now):
        yield from (f"{name} is gone" for name in was if name not in now)
        for name, parameter in now.items():
            if parameter.get("required") and not was.get(name, {}).get("required"):
                yield f"{name} is now required"
            if name in was:
                yield from self._value(name, was[name]["schema"], parameter["schema"], sent=True)

    def _answer(self, status, was, now):
        was, now = _resolved(was, self.old), _resolved(now, self.new)
        for header in was.get("headers", {}).keys() - now.get("headers", {}).keys():
            yield f"the header {header} of {status} is gone"
        yield from self._content(status, was, now, sent=False)

    def _content(self, where, was, now, sent):
        for media_type, content in was.get("content", {}).items():
            if kept := now.get("content", {}).get(media_type):
                yield from self._value(where, content["schema"], kept["schema"], sent)
            else:
                yield f"{where} as {media_type} is gone"

    def _value(self, where, was, now, sent):
        was, now = _resolved(was, self.old), _resolved(now, self.new)
        narrow, wide = (was, now) if sent else (now, was)
        if narrow.get("nullable") and not wide.get("nullable"):
            yield f"{where} {'can no longer' if sent else 'can now'} be null"
        if "oneOf" in was or "oneOf" in now:
            yield from self._shapes(where, was, now, sent)
            return
        for aspect in ("type", "format", "default"):
            if aspect in was and was[aspect] != now.get(aspect):
                yield f"the {aspect} of {where} is no longer {was[aspect]}"
        if "enum" in now:
            lost = [value for value in was.get("enum", ()) if value not in now["enum"]]
            yield from (f"{where} can no longer be {value}" for value in lost)
        if sent:
            yield from (f"{where} has a stricter {rule}" for rule in _stricter(was, now))
        yield from self._members(where, was, now, sent)

    def _shapes(self, where, was, now, sent):
        """Each earlier shape must live on in one. Where none does, the nearest tells why."""
        for shape in was.get("oneOf", [was]):
            tries = (list(self._value(where, shape, one, sent)) for one in now.get("oneOf", [now]))
            yield from min(tries, key=len)

    def _members(self, where, was, now, sent):
        for name, field in was.get("properties", {}).items():
            if name in now.get("properties", {}):
                yield from self._value(f"{where}.{name}", field, now["properties"][name], sent)
            else:
                yield f"{where}.{name} is gone"
        needed, now_needed = set(was.get("required", ())), set(now.get("required", ()))
        for name in sorted(now_needed - needed if sent else needed - now_needed):
            yield f"{where}.{name} {'is now required' if sent else 'may now be missing'}"
        for key in ("items", "additionalProperties"):
            if isinstance(was.get(key), dict):
                yield from self._value(f"{where}[]", was[key], now.get(key) or {}, sent)


def _stricter(was, now):
    for rule in ("type", "enum", "pattern", *_LOWER_BOUNDS, *_UPPER_BOUNDS):
        if rule in now and (rule not in was or _is_tighter(rule, was[rule], now[rule])):
            yield rule
    if now.get("additionalProperties") is False and was.get("additionalProperties") is not False:
        yield "list of fields"


def _is_tighter(rule, was, now):
    if rule in _LOWER_BOUNDS:
        return now > was
    return now < was if rule in _UPPER_BOUNDS else rule == "pattern" and now != was


def _resolved(part, schema):
    """Without `$ref`, or the `allOf` that lets a reference have a description beside it."""
    while "$ref" in part or "allOf" in part:
        if "allOf" in part:
            [inner] = part["allOf"]
        else:
            _, _, kind, name = part["$ref"].split("/")
            inner = schema["components"][kind][name]
        part = inner | {key: value for key, value in part.items() if key not in ("$ref", "allOf")}
    return part


def _parameters(operation):
    return {f"{one['in']} parameter {one['name']}": one for one in operation.get("parameters", ())}


def _is_open(operation):
    return {} in operation.get("security", [{}])
