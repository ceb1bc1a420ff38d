"""The API of paper games, people's results and notes on cards: its requests, answers and routes."""

from dataclasses import replace
from datetime import date
from typing import Annotated, Any
from uuid import UUID

import msgspec
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import serializers as s
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.files.export import CONTENT_TYPES
from cards.pools.lookup import open_release, release_for
from cards.web.access import IsDesigner, is_designer
from cards.web.addresses import absolute_url
from cards.web.downloads import FileView
from cards.web.forms import Body, ReleaseNameField, read_body
from cards.web.openapi import (
    GAME,
    PAGE,
    PAGE_SIZE,
    RELEASE,
    file_answers,
    request_example,
)
from cards.web.paging import Page, page_response
from cards.web.rates import rate_limit
from cards.web.shapes import about, shape
from decks.lab.simulations import find_simulation
from decks.library.loading import requested_deck
from decks.paper.card_notes import SHEET_KINDS, NoteRow, card_notes, note_rows, notes_file
from decks.paper.endings import endings_of_all_games
from decks.paper.finding import GameRecord, all_games, find_game, of_requested_game, own_games
from decks.paper.models import MOST_CARD_NOTES, MOST_TURNS, NOTE_LENGTH, PaperGame
from decks.paper.recording import Entry, GivenDeck, correct_game, record_game
from decks.paper.results import PaperResults, results_beside, results_in, results_of
from decks.viewers import viewer_of
from engine.core.errors import InputError

CARD = OpenApiParameter("card", str, description="A card's slug. Without it, every card.")
_NEW_GAME = {
    "decks": ["whales", {"name": "Frogs"}],
    "first": 1,
    "winner": 0,
    "route": "corpse",
    "turns": 11,
    "notes": "Close until the Orca landed.",
    "card_notes": [{"card": "orca", "note": "Nothing could block it."}],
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
        author=game.author_name,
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


def _changed(entry: Entry, fields: dict[str, Any]) -> Entry:
    plain = ("first", "winner", "turns", "played", "notes")
    changes = {name: fields[name] for name in plain if name in fields}
    if "route" in fields:
        changes["route"] = fields["route"] or ""
    if "decks" in fields:
        changes["decks"] = tuple(fields["decks"])
    if "card_notes" in fields:
        changes["card_notes"] = tuple((n["card"], n["note"]) for n in fields["card_notes"])
    return replace(entry, **changes)


@rate_limit("paper_games", "POST")
class PaperGames(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(
        summary="List paper games",
        operation_id="paper_games_list",
        parameters=[
            OpenApiParameter("of", str, enum=["me", "everyone"], default="me"),
            *(GAME, PAGE, PAGE_SIZE),
        ],
        responses={200: shape(Page[RecordedGame])},
    )
    def get(self, request: Request) -> Response:
        """Your own, the latest first. A designer may ask for everyone's."""
        whose = request.GET.get("of", "me")
        if whose not in ("me", "everyone"):
            raise InputError("invalid_request", "`of` is `me` or `everyone`.")
        if whose == "everyone" and not is_designer(request.user):
            raise PermissionDenied("Only a designer may list everyone's games.")
        games = own_games(viewer_of(request)) if whose == "me" else all_games()
        return page_response(
            request,
            of_requested_game(games, request),
            lambda page: [recorded_game(game, request) for game in page],
        )

    @extend_schema(
        summary="Record a paper game",
        parameters=[GAME, RELEASE],
        request=NewPaperGameSerializer,
        responses={201: shape(RecordedGame), 200: shape(RecordedGame)},
        examples=[request_example("Against a deck that is not on the site", _NEW_GAME)],
    )
    def post(self, request: Request) -> Response:
        """You and the designers can read the record. Everyone sees it counted.

        A repeated `key` gives the first record with 200, or 409 if the details differ.
        """
        fields = read_body(request, NewPaperGameSerializer)
        name = fields.get("release") or request.GET.get("release")
        release = open_release(request.GET.get("game"), name)
        entry = _changed(Entry((), None), fields)
        game, is_new = record_game(entry, release, viewer_of(request), fields.get("key", ""))
        body = recorded_game(game, request)
        return Response(body, 201 if is_new else 200, headers={"Location": body.url})


class PaperGameDetail(APIView):
    @extend_schema(summary="Read a paper game", responses=shape(RecordedGame))
    def get(self, request: Request, id: UUID) -> Response:
        """For its author and designers."""
        return Response(recorded_game(find_game(request, id), request))

    @extend_schema(
        summary="Correct a paper game",
        request=PaperCorrectionSerializer,
        responses=shape(RecordedGame),
        examples=[request_example("The other deck won", {"winner": 1})],
    )
    def patch(self, request: Request, id: UUID) -> Response:
        """For its author. What is left out stays, and `card_notes` replaces all of them."""
        game = find_game(request, id)
        fields = read_body(request, PaperCorrectionSerializer)
        notes = tuple((note.card, note.text) for note in game.card_notes.all())
        was = Entry((None, None), game.winner, game.route, game.first, game.turns)
        entry = _changed(replace(was, notes=game.notes, card_notes=notes), fields)
        release = fields.get("release", game.release)
        correct_game(game, entry, release, viewer_of(request))
        return self.get(request, id)

    @extend_schema(summary="Delete a paper game", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """For its author and designers. Its notes go with it."""
        find_game(request, id).delete()
        return Response(status=204)


class PaperResultsView(APIView):
    @extend_schema(
        summary="People's results in a release, or for one deck",
        parameters=[GAME, RELEASE, OpenApiParameter("deck", str, description="A slug or SLUG@N.")],
        responses=shape(PaperResults),
    )
    def get(self, request: Request) -> Response:
        """A pair's `bots` comes from your own latest report on the same lists and cards."""
        viewer = viewer_of(request)
        if slug := request.GET.get("deck"):
            return Response(results_of(requested_deck(request, slug), viewer))
        return Response(results_in(release_for(request), viewer))


class ResultsBesideReport(APIView):
    @extend_schema(
        summary="People's results beside a matchup or a round robin",
        responses=shape(PaperResults),
    )
    def get(self, request: Request, id: UUID) -> Response:
        """They are counted afresh, and the report itself never changes."""
        viewer = viewer_of(request)
        return Response(results_beside(find_simulation(id, viewer), viewer))


class CardNotes(APIView):
    permission_classes = [IsDesigner]

    @extend_schema(
        operation_id="card_notes_list",
        summary="List players' notes on cards",
        parameters=[GAME, RELEASE, CARD, PAGE, PAGE_SIZE],
        responses={200: shape(Page[NoteRow])},
    )
    def get(self, request: Request) -> Response:
        """For designers. They come from every release, the latest first."""
        release = release_for(request)
        notes, viewer = card_notes(release, request.GET.get("card")), viewer_of(request)
        return page_response(request, notes, lambda page: note_rows(page, release, viewer))


@rate_limit("downloads")
class CardNotesFile(FileView):
    permission_classes = [IsDesigner]

    @extend_schema(
        summary="Download the notes on cards as a spreadsheet",
        operation_id="card_notes_download",
        parameters=[OpenApiParameter("kind", str, "path", enum=SHEET_KINDS), GAME, RELEASE, CARD],
        responses=file_answers(*(CONTENT_TYPES[kind] for kind in SHEET_KINDS)),
    )
    def get(self, request: Request, kind: str) -> HttpResponse:
        """For designers. Text that could be read as a formula begins with an apostrophe."""
        return notes_file(release_for(request), request.GET.get("card"), viewer_of(request), kind)
