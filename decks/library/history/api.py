"""The API routes for revisions, comparisons, forks and changed cards."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.pools.lookup import release_for
from cards.web.forms import Body, read_body
from cards.web.openapi import PAGE, PAGE_SIZE, request_example
from cards.web.paging import Page, page_response
from cards.web.rates import rate_limit
from cards.web.shapes import shape
from decks.library import saving
from decks.library.api import as_saved, created, deck_page, own_deck
from decks.library.details import NOTE_LENGTH
from decks.library.history import schema
from decks.library.history.timeline import Span, spans, steps
from decks.library.listing import listed_forks
from decks.library.loading import deck_given, requested_deck, visible_deck
from decks.library.parameters import COMPARED, REVISION, SCOPE
from decks.library.schema import Deck
from decks.models import NAME_LENGTH, Visibility
from decks.viewers import viewer_of


class NoteSerializer(Body):
    note = s.CharField(max_length=NOTE_LENGTH, allow_blank=True, help_text="Empty to remove it.")


class SeenRevisionSerializer(Body):
    revision = s.IntegerField(
        required=False, help_text="The latest that you have seen. A later list is a 409."
    )


class RestorationSerializer(SeenRevisionSerializer):
    note = s.CharField(max_length=NOTE_LENGTH, required=False, allow_blank=True)


class NewForkSerializer(Body):
    name = s.CharField(max_length=NAME_LENGTH, required=False)
    visibility = s.ChoiceField(Visibility.values, default=Visibility.PRIVATE.value)


NOTE = request_example("A note", {"note": "Won three of four games"})
SEEN = request_example("Unless it has been saved since", {"revision": 4})
FORK = request_example("Under a new name", {"name": "Faster whales"})


@extend_schema(parameters=SCOPE)
class HistoryView(APIView):
    permission_classes = [IsAuthenticatedOrReadOnly]


class Comparison(HistoryView):
    @extend_schema(
        operation_id="decks_compare",
        summary="Compare two decks or revisions",
        parameters=COMPARED,
        responses=shape(schema.DeckComparison),
    )
    def get(self, request: Request) -> Response:
        """What to put in and take out to turn the first into the second."""
        before, after = (
            deck_given(request, request.query_params.get(side, "")) for side in ("from", "to")
        )
        return Response(schema.comparison_record(before, after, request))


class Revisions(HistoryView):
    @extend_schema(
        operation_id="decks_revisions_list",
        summary="List a deck's revisions",
        parameters=[PAGE, PAGE_SIZE],
        responses=shape(Page[schema.Revision]),
    )
    def get(self, request: Request, slug: str) -> Response:
        """Newest first. Only its owner sees those from before it was last opened wider."""
        deck, viewer = requested_deck(request, slug), viewer_of(request)

        def to_json(page: list[Span]) -> object:
            return [schema.revision_record(step, request) for step in steps(deck, viewer, page)]

        return page_response(request, spans(deck, viewer), to_json)


class RevisionDetail(HistoryView):
    @extend_schema(summary="Read a revision", responses=shape(schema.Revision))
    def get(self, request: Request, slug: str, number: int) -> Response:
        """For its verdict, read the deck with `?revision=`."""
        return Response(_revision(request, slug, number))

    @extend_schema(
        summary="Write a revision's note",
        request=NoteSerializer,
        responses=shape(schema.Revision),
        examples=[NOTE],
    )
    def patch(self, request: Request, slug: str, number: int) -> Response:
        """The rest of a revision never changes."""
        own_deck(request, f"{slug}@{number}")
        note = read_body(request, NoteSerializer)["note"]
        saving.write_note(slug, number, viewer_of(request), note)
        return Response(_revision(request, slug, number))


@rate_limit("saves", "POST")
class Restoration(HistoryView):
    @extend_schema(
        summary="Restore a revision",
        request=RestorationSerializer,
        responses=shape(Deck),
        examples=[SEEN],
    )
    def post(self, request: Request, slug: str, number: int) -> Response:
        """Saves its list as a new revision. The name, visibility and other details stay."""
        old = own_deck(request, f"{slug}@{number}")
        fields = read_body(request, RestorationSerializer)
        based_on = fields.pop("revision", None)
        saving.restore_revision(old, viewer_of(request), based_on=based_on, **fields)
        return Response(as_saved(request, slug))


@rate_limit("saves", "POST")
class Forks(HistoryView):
    @extend_schema(
        operation_id="decks_forks_list",
        summary="List a deck's forks",
        parameters=[PAGE, PAGE_SIZE],
        responses=shape(Page[Deck]),
    )
    def get(self, request: Request, slug: str) -> Response:
        """The public ones and your own."""
        deck = requested_deck(request, slug)
        return deck_page(request, listed_forks(deck, release_for(request), viewer_of(request)))

    @extend_schema(
        summary="Fork a deck",
        parameters=[REVISION],
        request=NewForkSerializer,
        responses={201: shape(Deck)},
        examples=[FORK],
    )
    def post(self, request: Request, slug: str) -> Response:
        """Your own copy of its list, tags, description and pin, without its history."""
        source = visible_deck(request, slug)
        fields = read_body(request, NewForkSerializer)
        return created(request, saving.fork_deck(source, viewer_of(request), **fields))


class Changes(HistoryView):
    @extend_schema(
        summary="Which of a deck's cards changed",
        parameters=[REVISION],
        responses=shape(schema.DeckCardChanges),
    )
    def get(self, request: Request, slug: str) -> Response:
        """Since each was put in or last marked as seen, in the release that the deck opens in."""
        return Response(schema.changes_record(visible_deck(request, slug)))


class ChangesSeen(HistoryView):
    @extend_schema(
        summary="Mark the cards' changes as seen",
        request=SeenRevisionSerializer,
        responses=shape(Deck),
        examples=[SEEN],
    )
    def post(self, request: Request, slug: str) -> Response:
        """Only in the deck's own release: the one that it is pinned to, or else the default."""
        deck = own_deck(request, slug)
        based_on = read_body(request, SeenRevisionSerializer).get("revision")
        saving.accept_card_changes(deck, viewer_of(request), based_on=based_on)
        return Response(as_saved(request, slug))


def _revision(request: Request, slug: str, number: int) -> schema.Revision:
    deck = requested_deck(request, f"{slug}@{number}")
    [step] = steps(deck, viewer_of(request), [Span(number, number)])
    return schema.revision_record(step, request)
