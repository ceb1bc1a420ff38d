"""Lets one record type both render an API answer and describe it in the OpenAPI schema.

A view returns a msgspec struct or a dataclass in its `Response`, and names that type with
`extend_schema(responses=shape(TYPE))`. The class's name and docstring go into the schema, and
`Annotated[str, about("...")]` describes a field.
"""

import json
import re
from typing import Annotated, Any

import msgspec
from drf_spectacular.utils import OpenApiResponse
from rest_framework import renderers
from rest_framework.utils import encoders

_PLACEHOLDER = "#/shapes/"
_shapes: list[Any] = []


def about(description: str) -> msgspec.Meta:
    return msgspec.Meta(description=description)


class _Shape(dict[str, Any], OpenApiResponse):
    """A schema that is also a whole response: `responses=` takes a plain dict for status codes."""

    def __init__(self, reference: str) -> None:
        dict.__init__(self, {"$ref": reference})
        OpenApiResponse.__init__(self, dict(self))


def shape(kind: Any) -> dict[str, Any]:
    """Return a schema for a type such as `Deck` or `list[Deck]`, which `add_shapes` fills in."""
    _shapes.append(kind)
    return _Shape(f"{_PLACEHOLDER}{len(_shapes) - 1}")


def component(name: str, kind: Any) -> msgspec.Meta:
    """Name a union in the schema, and return the annotation that refers to it."""
    _shapes.append(Annotated[kind, msgspec.Meta(title=name)])
    return msgspec.Meta(extra_json_schema={"$ref": f"#/components/schemas/{name}"})


def add_shapes(result: dict[str, Any], **_: Any) -> Any:
    """Replace each `shape` in a finished schema, and add the components that they need."""
    schemas, components = msgspec.json.schema_components(
        _shapes, ref_template="#/components/schemas/{name}"
    )
    # msgspec calls `Page[Deck]` "Page_Deck_", which client generators would make a class's name.
    renamed = re.sub(r'\bPage_(\w+)_"', r'\1Page"', json.dumps([schemas, components]))
    schemas, components = json.loads(renamed)
    components |= {schema["title"]: schema for schema in schemas if "title" in schema}
    known = result["components"].setdefault("schemas", {})
    if clashes := known.keys() & components.keys():
        raise ValueError(f"A serializer and a record have the same name: {sorted(clashes)}")
    known |= {name: _for_openapi(schema) for name, schema in components.items()}

    def filled(node: Any) -> Any:
        if isinstance(node, list):
            return [filled(item) for item in node]
        if not isinstance(node, dict):
            return node
        if (ref := str(node.get("$ref"))).startswith(_PLACEHOLDER):
            return _for_openapi(schemas[int(ref.removeprefix(_PLACEHOLDER))])
        return {key: filled(value) for key, value in node.items()}

    return filled(result)


def _for_openapi(schema: dict[str, Any]) -> dict[str, Any]:
    """Rewrite msgspec's JSON Schema in the older dialect of OpenAPI 3.0."""
    schema = {key: value for key, value in schema.items() if key not in ("title", "default")}
    if schema.keys() <= {"description"}:
        # Any value, which in this dialect leaves out null.
        schema["nullable"] = True
    if "properties" in schema:
        schema["properties"] = {n: _for_openapi(s) for n, s in schema["properties"].items()}
    if schema.get("required") == []:
        del schema["required"]
    if "pattern" in schema:
        # Only Python spells the end of the text so.
        schema["pattern"] = schema["pattern"].replace(r"\Z", "$")
    if places := schema.pop("prefixItems", None):
        schema["items"] = places[0] if places.count(places[0]) == len(places) else {"anyOf": places}
    if schema.get("type") == "array":
        schema.setdefault("items", {})
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            schema[key] = _for_openapi(schema[key])
    if choices := schema.pop("anyOf", None):
        others = [_for_openapi(choice) for choice in choices if choice != {"type": "null"}]
        schema |= others[0] if len(others) == 1 else {"anyOf": others}
        if len(others) < len(choices):
            schema["nullable"] = True
            if "enum" in schema:
                schema["enum"] = [*schema["enum"], None]
    if "$ref" in schema and len(schema) > 1:
        # Whatever stands beside a reference is ignored.
        schema["allOf"] = [{"$ref": schema.pop("$ref")}]
    return schema


def _for_msgspec(value: Any) -> Any:
    """Convert what msgspec cannot encode, such as Django's safe and lazy strings."""
    return str.__str__(value) if isinstance(value, str) else encoders.JSONEncoder().default(value)


class JSONRenderer(renderers.JSONRenderer):
    """Renders with msgspec, which takes records and `msgspec.Raw`, and is fast on long answers."""

    def render(
        self, data: Any, accepted_media_type: str | None = None, renderer_context: Any = None
    ) -> bytes:
        if data is None:
            return b""
        encoded = msgspec.json.encode(data, enc_hook=_for_msgspec)
        indent = self.get_indent(accepted_media_type or "", renderer_context or {})
        return msgspec.json.format(encoded, indent=indent) if indent else encoded
