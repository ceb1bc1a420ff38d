"""The API routes of paper games, people's results and notes on cards."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.files.export import CONTENT_TYPES
from cards.pools.lookup import open_release, release_for
from cards.web.access import IsDesigner, is_designer
from cards.web.downloads import FileView
from cards.web.forms import read_body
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
from cards.web.shapes import shape
from decks.lab.simulations import find_simulation
from decks.library.loading import requested_deck
from decks.paper import schema
from decks.paper.card_notes import SHEET_KINDS, NoteRow, card_notes, note_rows, notes_file
from decks.paper.finding import all_games, find_game, of_requested_game, own_games
from decks.paper.recording import Entry, correct_game, record_game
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
        responses={200: shape(Page[schema.RecordedGame])},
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
            lambda page: [schema.recorded_game(game, request) for game in page],
        )

    @extend_schema(
        summary="Record a paper game",
        parameters=[GAME, RELEASE],
        request=schema.NewPaperGameSerializer,
        responses={201: shape(schema.RecordedGame), 200: shape(schema.RecordedGame)},
        examples=[request_example("Against a deck that is not on the site", _NEW_GAME)],
    )
    def post(self, request: Request) -> Response:
        """You and the designers can read the record. Everyone sees it counted.

        A repeated `key` gives the first record with 200, or 409 if the details differ.
        """
        fields = read_body(request, schema.NewPaperGameSerializer)
        name = fields.get("release") or request.GET.get("release")
        release = open_release(request.GET.get("game"), name)
        entry = _changed(Entry((), None), fields)
        game, is_new = record_game(entry, release, viewer_of(request), fields.get("key", ""))
        body = schema.recorded_game(game, request)
        return Response(body, 201 if is_new else 200, headers={"Location": body.url})


class PaperGameDetail(APIView):
    @extend_schema(
        summary="Read a paper game",
        responses={200: shape(schema.RecordedGame)},
    )
    def get(self, request: Request, id: UUID) -> Response:
        """For its author and designers."""
        return Response(schema.recorded_game(find_game(request, id), request))

    @extend_schema(
        summary="Correct a paper game",
        request=schema.PaperCorrectionSerializer,
        responses={200: shape(schema.RecordedGame)},
        examples=[request_example("The other deck won", {"winner": 1})],
    )
    def patch(self, request: Request, id: UUID) -> Response:
        """For its author. What is left out stays, and `card_notes` replaces all of them."""
        game = find_game(request, id)
        fields = read_body(request, schema.PaperCorrectionSerializer)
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
        responses={200: shape(PaperResults)},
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
        responses={200: shape(PaperResults)},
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
