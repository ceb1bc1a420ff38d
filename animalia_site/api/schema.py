"""What all operations share in the OpenAPI schema: their groups, refusals and headers."""

import re
from typing import Any

from drf_spectacular import openapi
from drf_spectacular.plumbing import ResolvedComponent

from animalia_site.problems import CONTENT_TYPE
from cards.web.forms import Body

Json = dict[str, Any]

# An operation is in the first group whose pattern its path holds.
_TAGS = {
    "draft": r"/draft/",
    "paper-games": r"/(paper-games|paper-results|card-notes)",
    "proxies": r"/(proxies|printed)",
    "numbers": r"/(numbers|odds|hands)/",
    "tables": r"/(tables|frames)/",
    "simulations": r"/(simulations|comparisons|impact)/",
    "releases": r"/releases/",
    "decks": r"/decks/",
    "cards": r"",
}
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


_A_PROBLEM = {CONTENT_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
_REFUSED = {"description": "The request was refused.", "content": _A_PROBLEM}
_THROTTLED = {
    "description": "`throttled`: a rate limit was reached.",
    "headers": {
        "Retry-After": {
            "description": "Seconds to wait.",
            "required": True,
            "schema": {"type": "integer"},
        }
    },
    "content": _A_PROBLEM,
}
_NOT_MODIFIED = {"description": "`If-None-Match` holds the `ETag` that this answer would have."}


class AutoSchema(openapi.AutoSchema):
    def get_tags(self) -> list[str]:
        return [next(tag for tag, pattern in _TAGS.items() if re.search(pattern, self.path))]

    def resolve_serializer(
        self, serializer: Any, direction: Any, bypass_extensions: bool = False
    ) -> ResolvedComponent:
        """Describe a serializer, saying so if a request body refuses unknown fields."""
        component = super().resolve_serializer(serializer, direction, bypass_extensions)
        is_closed = isinstance(serializer, Body) and not serializer.ignored
        if is_closed and direction == "request" and component.schema:
            component.schema["additionalProperties"] = False
        return component


def add_shared_answers(result: Json, **_: Any) -> Json:
    components = result["components"]
    components.setdefault("schemas", {})["Problem"] = _PROBLEM
    components["responses"] = {"Throttled": _THROTTLED, "Refused": _REFUSED}
    for operations in result["paths"].values():
        for method, operation in operations.items():
            answers = operation["responses"]
            if method == "get":
                answers["304"] = dict(_NOT_MODIFIED)
            answers["429"] = {"$ref": "#/components/responses/Throttled"}
            answers["4XX"] = {"$ref": "#/components/responses/Refused"}
    return result
