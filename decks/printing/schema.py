"""How the print routes read in the OpenAPI description."""

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, OpenApiParameter
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    IntegerField,
)

from cards.plugins.registry import GAMES
from cards.web.openapi import Serializer, answer_example, words
from decks.library.parameters import SCOPE
from decks.printing.download import LEGAL_HEADER, SHEETS_HEADER
from decks.printing.interface import PRINTINGS
from decks.printing.options import OPTIONS, Option

_PRINTINGS = filter(None, map(PRINTINGS.find, GAMES.values()))
_PARTS = dict.fromkeys(part for printing in _PRINTINGS for part in printing.parts)

_TYPES = {"flag": bool, "length": float, "number": int}
_EXAMPLES = {"since": "0.56", "count": ["Plankton=8"], "owner": ["Ann", "Bo"]}


def _parameter(option: Option) -> OpenApiParameter:
    example = _EXAMPLES.get(option.name)
    return OpenApiParameter(
        option.name,
        _TYPES.get(option.kind, str),
        description=f"{option.help[0].upper()}{option.help[1:]}.",
        enum=option.choices or None,
        many=option.kind == "several",
        examples=[OpenApiExample("None", ""), OpenApiExample("Some", example)] if example else None,
    )


PRINT_OPTIONS = [*SCOPE, *map(_parameter, OPTIONS)]
DECKS = OpenApiParameter("deck", str, many=True, description="A further deck: SLUG or SLUG@N.")
SUBJECTS = [
    OpenApiParameter("deck", str, many=True, description="Each deck to print: SLUG or SLUG@N."),
    OpenApiParameter("q", str, description="Print what this search finds, in place of decks."),
    OpenApiParameter("all", bool, description="Print the whole release, in place of decks."),
]
PAGE = OpenApiParameter("page", int, default=1, description="A page of the PDF.")
SEEN = OpenApiParameter(
    "seen", str, description="The plan's `digest`. If the deck has changed since, it is a 409."
)
HEADERS = [
    OpenApiParameter(
        LEGAL_HEADER,
        bool,
        OpenApiParameter.HEADER,
        description="An illegal deck still prints, with a warning in the sheets' margins.",
        response=[200],
    ),
    OpenApiParameter(
        SHEETS_HEADER, int, OpenApiParameter.HEADER, description="Sheets of paper.", response=[200]
    ),
]
SHEETS = {(200, "application/pdf"): OpenApiTypes.BINARY}
PREVIEW = {(200, "image/png"): OpenApiTypes.BINARY}


class PrintItemSerializer(Serializer):
    key = CharField(help_text="A card's slug, or the key of a write-in token or a counter.")
    name = CharField()
    part = ChoiceField(list(_PARTS))
    copies = IntegerField()


class PrintSwapSerializer(PrintItemSerializer):
    reason = CharField()


class PrintChangesSerializer(Serializer):
    since = CharField()
    take_out = PrintSwapSerializer(many=True)
    put_in = PrintSwapSerializer(many=True)


class PrintPackSerializer(Serializer):
    name = CharField()
    deck = CharField(allow_null=True)
    owner = CharField(allow_blank=True, help_text="The mark on its cards.")
    items = PrintItemSerializer(many=True, help_text="What goes on the sheets.")
    changes = PrintChangesSerializer(allow_null=True, help_text="Null without `since`.")


class PrintPlanSerializer(Serializer):
    summary = CharField()
    release = CharField()
    sheets = IntegerField(help_text="Sheets of paper: 0 if nothing has changed.")
    pages = IntegerField(help_text="Pages of the PDF, backs included.")
    cards = IntegerField()
    legal = BooleanField()
    warnings = words()
    digest = CharField(help_text="It moves with the decks' lists and cards.")
    packs = PrintPackSerializer(many=True, help_text="One for each deck, or one for a search.")


class PrintRecordSerializer(Serializer):
    printed = DateTimeField()
    release = CharField()
    revision = IntegerField(allow_null=True, help_text="Null for a starter.")
    owner = CharField(allow_blank=True, help_text="The mark on its cards.")


_SEALS = {"key": "seal", "name": "Seal", "part": "main", "copies": 2}
PLAN_EXAMPLE = OpenApiExample(
    "Two more Seals",
    {
        "summary": "2 cards and 1 slip on 2 A4 sheets.",
        "release": "0.56-playtest.1",
        "sheets": 2,
        "pages": 2,
        "cards": 2,
        "legal": True,
        "warnings": [],
        "digest": "5d41402abc4b2a76b971",
        "packs": [
            {
                "name": "My whales",
                "deck": "my-whales-k3v9x2m4q8",
                "owner": "",
                "items": [_SEALS],
                "changes": {
                    "since": "revision 3",
                    "take_out": [
                        _SEALS | {"key": "orca", "name": "Orca", "reason": "fewer copies"}
                    ],
                    "put_in": [_SEALS | {"reason": "more copies"}],
                },
            }
        ],
    },
    response_only=True,
)
RECORD_EXAMPLE = answer_example(
    "Printed at revision 3",
    {"printed": "2026-03-01T18:30:00+00:00", "release": "0.56", "revision": 3, "owner": "Ann"},
)
