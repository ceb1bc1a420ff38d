"""The requests and answers of the paper games' routes."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from cards.web.addresses import absolute_url
from cards.web.api import Body, ReleaseNameField
from cards.web.openapi import PageSerializer, Serializer
from cards.web.shapes import shape
from decks.paper.card_notes import NoteRow
from decks.paper.endings import endings_of_all_games
from decks.paper.finding import GameRecord
from decks.paper.models import MOST_CARD_NOTES, MOST_TURNS, NOTE_LENGTH, PaperGame
from decks.paper.recording import GivenDeck
from decks.viewers import viewer_of


@extend_schema_field(
    {
        "nullable": True,
        "oneOf": [
            {"type": "string", "description": "A starter's or saved deck's slug, or SLUG@N."},
            {
                "type": "object",
                "description": "A deck by name. A listed deck's name counts as that deck.",
                "properties": {"name": {"type": "string"}},
                "required": ["name"],
                "additionalProperties": False,
            },
        ],
    }
)
class GivenDeckField(s.Field[Any, Any, Any, Any]):
    def to_internal_value(self, data: object) -> GivenDeck:
        if isinstance(data, str) and data and data.isprintable():
            return GivenDeck(data)
        if isinstance(data, dict) and list(data) == ["name"] and isinstance(data["name"], str):
            return GivenDeck(name=data["name"])
        raise s.ValidationError('Give a slug, or {"name": "..."} for a deck not on the site.')


class PaperCardNoteSerializer(Body):
    card = s.CharField(max_length=200, help_text="A slug or a whole name.")
    note = s.CharField(max_length=NOTE_LENGTH)


def _place(words: str, **options: Any) -> s.IntegerField:
    words += " 0 or 1, as in `decks`."
    return s.IntegerField(
        min_value=0, max_value=1, allow_null=True, required=False, help_text=words, **options
    )


class _Facts(Body):
    first = _place("Who went first:")
    winner = _place("Null needs the route `draw` or `unfinished`. Otherwise")
    route = s.ChoiceField(endings_of_all_games(), allow_null=True, required=False)
    turns = s.IntegerField(
        min_value=1,
        max_value=MOST_TURNS,
        allow_null=True,
        required=False,
        help_text="One player's own turns.",
    )
    played = s.DateField(required=False, help_text="Today by default.")
    notes = s.CharField(max_length=NOTE_LENGTH, allow_blank=True, required=False)
    card_notes = s.ListField(
        child=PaperCardNoteSerializer(), max_length=MOST_CARD_NOTES, required=False
    )
    release = ReleaseNameField(required=False, max_length=64)


class NewPaperGameSerializer(_Facts):
    decks = s.ListField(child=GivenDeckField(), min_length=2, max_length=2)
    key = s.CharField(
        required=False, max_length=200, help_text="Any text. Sent twice, it records once."
    )


class PaperCorrectionSerializer(_Facts):
    decks = s.ListField(
        child=GivenDeckField(allow_null=True),
        min_length=2,
        max_length=2,
        required=False,
        help_text="Null leaves a deck as it is.",
    )


class PaperDeckSerializer(Serializer):
    name = s.CharField()
    slug = s.CharField(
        source="deck.slug",
        allow_null=True,
        help_text="Null if it is not on the site, or not for you.",
    )
    revision = s.IntegerField(source="deck.revision", allow_null=True)


class StoredCardNoteSerializer(Serializer):
    card = s.CharField(help_text="The card's slug.")
    note = s.CharField(source="text")


class PaperGameSerializer(Serializer):
    id = s.UUIDField(source="game.pk")
    url = s.SerializerMethodField()
    page_url = s.SerializerMethodField()
    author = s.CharField(allow_null=True, help_text="Null for a guest.")
    release = s.CharField(source="game.release")
    pool_hash = s.CharField(source="game.pool_id")
    played = s.DateField(source="game.played")
    decks = PaperDeckSerializer(source="sides", many=True)
    first = _place("Who went first:", source="game.first")
    winner = _place("Null for a draw or an unfinished game. Otherwise", source="game.winner")
    route = s.ChoiceField(endings_of_all_games(), allow_null=True)
    turns = s.IntegerField(
        source="game.turns", allow_null=True, help_text="One player's own turns."
    )
    notes = s.CharField(source="game.notes", allow_blank=True)
    card_notes = StoredCardNoteSerializer(source="game.card_notes", many=True)

    def get_url(self, record: GameRecord) -> str:
        path = reverse("api-paper-game", args=[record.game.pk])
        return absolute_url(self.context["request"], path)

    def get_page_url(self, record: GameRecord) -> str:
        return absolute_url(self.context["request"], record.game.get_absolute_url())


def game_to_json(game: PaperGame, request: HttpRequest) -> dict[str, Any]:
    record = GameRecord(game, viewer_of(request))
    return PaperGameSerializer(record, context={"request": request}).data


class PaperGamePageSerializer(PageSerializer):
    results = PaperGameSerializer(many=True)


@extend_schema_field(shape(list[NoteRow]))
class NoteRowsField(s.ListField):
    """A page's notes."""


class NotePageSerializer(PageSerializer):
    results = NoteRowsField()
