"""The requests and answers of the paper games' routes."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as s

from cards.web.addresses import absolute_url
from cards.web.api import Body, ReleaseNameField
from cards.web.openapi import PageSerializer, Serializer
from decks.paper.endings import endings_of_all_games
from decks.paper.finding import Record
from decks.paper.models import MOST_CARD_NOTES, MOST_TURNS, NOTE_LENGTH, PaperGame
from decks.paper.recording import GivenDeck
from decks.viewers import viewer_of


def game_to_json(game: PaperGame, request: HttpRequest) -> dict[str, Any]:
    record = Record(game, viewer_of(request))
    return {
        "id": game.pk,
        "url": absolute_url(request, reverse("api-paper-game", args=[game.pk])),
        "page_url": absolute_url(request, game.get_absolute_url()),
        "author": record.author,
        "release": game.release,
        "pool_hash": game.pool_id,
        "played": game.played,
        "decks": [
            {
                "name": side.name,
                "slug": side.deck and side.deck.slug,
                "revision": side.deck and side.deck.revision,
            }
            for side in record.sides
        ],
        "first": game.first,
        "winner": game.winner,
        "route": game.route or None,
        "turns": game.turns,
        "notes": game.notes,
        "card_notes": [{"card": note.card, "note": note.text} for note in game.card_notes.all()],
    }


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


class PaperDeckSerializer(Serializer):
    name = s.CharField()
    slug = s.CharField(allow_null=True, help_text="Null if it is not on the site, or not for you.")
    revision = s.IntegerField(allow_null=True)


class PaperGameSerializer(_Facts):
    id = s.UUIDField()
    url = s.CharField()
    page_url = s.CharField()
    author = s.CharField(allow_null=True, help_text="Null for a guest.")
    pool_hash = s.CharField()
    decks = PaperDeckSerializer(many=True)


class PaperGamePageSerializer(PageSerializer):
    results = PaperGameSerializer(many=True)


class NoteRowSerializer(Serializer):
    card = s.CharField()
    name = s.CharField()
    note = s.CharField()
    changed_since = s.BooleanField(help_text="The card played is not the one in this release.")
    played = s.DateField()
    release = s.CharField()
    author = s.CharField(allow_null=True)
    decks = s.CharField()
    result = s.CharField()
    game_notes = s.CharField(allow_blank=True)
    game = s.UUIDField()


class NotePageSerializer(PageSerializer):
    results = NoteRowSerializer(many=True)


class PaperRateSerializer(Serializer):
    games = s.IntegerField()
    count = s.IntegerField(allow_null=True)
    share = s.DictField(child=s.FloatField(), help_text="`value`, `low` and `high`, at 95%.")


class PaperFigureSerializer(Serializer):
    measure = s.CharField()
    label = s.CharField()  # type: ignore[assignment]
    people = PaperRateSerializer()
    bots = PaperRateSerializer(allow_null=True)
    deck = s.CharField(allow_null=True)
    opponent = s.CharField(allow_null=True)
    release = s.CharField(allow_null=True, help_text="Given among `others`.")
    report = s.UUIDField(allow_null=True, help_text="The simulation behind a pair's `bots`.")


class PaperResultsSerializer(Serializer):
    release = s.CharField()
    games = s.IntegerField(help_text="People's finished games with these very lists and cards.")
    median_turns = s.IntegerField(allow_null=True)
    overall = PaperFigureSerializer(many=True)
    pairs = PaperFigureSerializer(many=True)
    others = PaperFigureSerializer(many=True, help_text="Games with other lists or cards.")
