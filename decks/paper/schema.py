"""The requests and answers of the paper games' routes."""

from datetime import date
from typing import Annotated, Any
from uuid import UUID

import msgspec
from django.http import HttpRequest
from django.urls import reverse
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from cards.web.addresses import absolute_url
from cards.web.forms import Body, ReleaseNameField
from cards.web.shapes import about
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


def _place(words: str) -> s.IntegerField:
    words += " 0 or 1, as in `decks`."
    return s.IntegerField(
        min_value=0, max_value=1, allow_null=True, required=False, help_text=words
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


class PaperDeck(msgspec.Struct):
    name: str
    slug: Annotated[str | None, about("Null if it is not on the site, or not for you.")]
    revision: int | None


class RecordedCardNote(msgspec.Struct):
    card: str
    note: str


class RecordedGame(msgspec.Struct):
    """A game that people played. `first` and `winner` are 0 or 1, as in `decks`."""

    id: UUID
    url: str
    page_url: str
    author: Annotated[str | None, about("Null for a guest.")]
    release: str
    pool_hash: str
    played: date
    decks: list[PaperDeck]
    first: int | None
    winner: Annotated[int | None, about("Null with the route `draw` or `unfinished`.")]
    route: Annotated[str | None, about(f"One of: {', '.join(endings_of_all_games())}.")]
    turns: Annotated[int | None, about("One player's own turns.")]
    notes: str
    card_notes: list[RecordedCardNote]


def recorded_game(game: PaperGame, request: HttpRequest) -> RecordedGame:
    record = GameRecord(game, viewer_of(request))
    return RecordedGame(
        id=game.pk,
        url=absolute_url(request, reverse("api-paper-game", args=[game.pk])),
        page_url=absolute_url(request, game.get_absolute_url()),
        author=record.author,
        release=game.release,
        pool_hash=game.pool_id,
        played=game.played,
        decks=[
            PaperDeck(side.name, side.deck.slug, side.deck.revision)
            if side.deck
            else PaperDeck(side.name, None, None)
            for side in record.sides
        ],
        first=game.first,
        winner=game.winner,
        route=game.route or None,
        turns=game.turns,
        notes=game.notes,
        card_notes=[RecordedCardNote(note.card, note.text) for note in game.card_notes.all()],
    )
