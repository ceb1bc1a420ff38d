"""Adds the error shape to every operation of the OpenAPI schema."""

from typing import Any

from animalia_site.problems import CONTENT_TYPE

_PROBLEM = {
    "type": "object",
    "description": "RFC 9457 problem details. Some codes add members, such as `suggestions`.",
    "required": ["type", "title", "status", "code", "detail"],
    "properties": {
        "type": {"type": "string"},
        "title": {"type": "string"},
        "status": {"type": "integer"},
        "code": {"type": "string", "description": "Stable, and meant for programs."},
        "detail": {"type": "string", "description": "Names the cause, for people."},
    },
    "additionalProperties": True,
}


def add_problems(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    result["components"].setdefault("schemas", {})["Problem"] = _PROBLEM
    for operations in result["paths"].values():
        for operation in operations.values():
            operation["responses"]["4XX"] = {
                "description": "The request was refused.",
                "content": {CONTENT_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
            }
    return result
