"""The parameters that the decks' routes share."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiParameter

from cards.web.openapi import GAME, RELEASE


def _parameter(name: str, description: str, example: str, **options: Any) -> OpenApiParameter:
    examples = [OpenApiExample(example, example)]
    return OpenApiParameter(name, str, description=description, examples=examples, **options)


SCOPE = [GAME, RELEASE]
SEARCH = [
    _parameter("q", "Words, each in the name, a tag, a card or the author.", "orca"),
    _parameter("name", "Words that are all in the name.", "whale"),
    _parameter("tag", "Whole tags, with commas between or repeated. All must be there.", "budget"),
    _parameter("card", "Whole names or slugs, given like tags. All must be there.", "Ice Krill"),
    _parameter("author", "A whole username.", "ada"),
]
REVISION = OpenApiParameter(
    "revision", {"type": "integer", "minimum": 1}, description="Without it, the latest."
)
COMPARED = [
    _parameter(
        "from", "A deck's slug, SLUG@N for a revision, or its link.", "whales", required=True
    ),
    _parameter("to", "The same, for the deck that it becomes.", "bears", required=True),
]
SLUG = OpenApiParameter("slug", str, "path", examples=[OpenApiExample("A starter", "whales")])
ENCODING = OpenApiParameter(
    "encoding", str, description="Of a file that is neither Unicode nor Windows-1252."
)
