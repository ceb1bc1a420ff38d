"""Adds what all operations share to the OpenAPI schema: the error shape, and 304."""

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
    "example": {
        "type": "about:blank",
        "title": "Not Found",
        "status": 404,
        "code": "unknown_card",
        "detail": "No card is named “orka”. Did you mean Orca?",
        "suggestions": ["Orca"],
    },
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


def add_not_modified(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    for operations in result["paths"].values():
        if reading := operations.get("get"):
            reading["responses"]["304"] = {
                "description": "`If-None-Match` holds the `ETag` that this answer would have."
            }
    return result
