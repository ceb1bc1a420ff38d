"""Revisions, comparisons, forks and changed cards over the API."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.pools.differences import FieldChange, Side
from cards.pools.lookup import release_for
from cards.web.api import page_response, read_body
from cards.web.openapi import PAGE, PAGE_SIZE
from cards.web.rates import rate_limit
from decks.library import examples, saving
from decks.library.api import created, deck_page, own_deck
from decks.library.deck_json import deck_identity, deck_to_json
from decks.library.history import schema
from decks.library.history.changed_cards import ChangedCard, changed_cards
from decks.library.history.difference import Copies, Difference, difference
from decks.library.history.timeline import Span, Step, spans, steps
from decks.library.links import deck_given
from decks.library.listing import listed_forks
from decks.library.loading import requested_deck, visible_deck
from decks.library.parameters import COMPARED, REVISION, SCOPE
from decks.library.schema import DeckPageSerializer, DeckSerializer
from decks.viewers import viewer_of


@extend_schema(parameters=SCOPE)
class HistoryView(APIView):
    permission_classes = [IsAuthenticatedOrReadOnly]


class Comparison(HistoryView):
    @extend_schema(
        operation_id="decks_compare",
        summary="Compare two decks or revisions",
        parameters=COMPARED,
        responses=schema.DeckComparisonSerializer,
        examples=[examples.COMPARISON],
    )
    def get(self, request: Request) -> Response:
        """What to put in and take out to turn the first into the second."""
        before, after = (
            deck_given(request, request.query_params.get(side, "")) for side in ("from", "to")
        )
        found = difference(before, after)
        sides = {"from": deck_identity(before, request), "to": deck_identity(after, request)}
        unchanged = [_copies_json(row) for row in found.rows if not row.moved]
        return Response({**sides, **_difference_json(found), "unchanged": unchanged})


class Revisions(HistoryView):
    @extend_schema(
        operation_id="decks_revisions_list",
        summary="List a deck's revisions",
        parameters=[PAGE, PAGE_SIZE],
        responses=schema.RevisionPageSerializer,
        examples=[examples.REVISIONS],
    )
    def get(self, request: Request, slug: str) -> Response:
        """Newest first. Only its owner sees those from before it was last opened wider."""
        deck, viewer = requested_deck(request, slug), viewer_of(request)

        def to_json(page: list[Span]) -> object:
            return [_step_json(step, request) for step in steps(deck, viewer, page)]

        return page_response(request, spans(deck, viewer), to_json)


class RevisionDetail(HistoryView):
    @extend_schema(
        summary="Read a revision",
        responses=schema.RevisionSerializer,
        examples=[examples.ONE_REVISION],
    )
    def get(self, request: Request, slug: str, number: int) -> Response:
        """For its verdict, read the deck with `?revision=`."""
        return Response(_revision_json(request, slug, number))

    @extend_schema(
        summary="Write a revision's note",
        request=schema.NoteSerializer,
        responses=schema.RevisionSerializer,
        examples=[examples.NOTE, examples.ONE_REVISION],
    )
    def patch(self, request: Request, slug: str, number: int) -> Response:
        """The rest of a revision never changes."""
        own_deck(request, f"{slug}@{number}")
        note = read_body(request, schema.NoteSerializer)["note"]
        saving.write_note(slug, number, viewer_of(request), note)
        return Response(_revision_json(request, slug, number))


@rate_limit("saves", "POST")
class Restoration(HistoryView):
    @extend_schema(
        summary="Restore a revision",
        request=schema.RestorationSerializer,
        responses=DeckSerializer,
        examples=[examples.SEEN, examples.DECK],
    )
    def post(self, request: Request, slug: str, number: int) -> Response:
        """Saves its list as a new revision. The name, visibility and other details stay."""
        old = own_deck(request, f"{slug}@{number}")
        fields = read_body(request, schema.RestorationSerializer)
        based_on = fields.pop("revision", None)
        saving.restore_revision(old, viewer_of(request), based_on=based_on, **fields)
        return Response(deck_to_json(requested_deck(request, slug), request))


@rate_limit("saves", "POST")
class Forks(HistoryView):
    @extend_schema(
        operation_id="decks_forks_list",
        summary="List a deck's forks",
        parameters=[PAGE, PAGE_SIZE],
        responses=DeckPageSerializer,
        examples=[examples.DECKS],
    )
    def get(self, request: Request, slug: str) -> Response:
        """The public ones and your own."""
        deck = requested_deck(request, slug)
        return deck_page(request, listed_forks(deck, release_for(request), viewer_of(request)))

    @extend_schema(
        summary="Fork a deck",
        parameters=[REVISION],
        request=schema.NewForkSerializer,
        responses={201: DeckSerializer},
        examples=[examples.FORK, examples.NEW_DECK_SAVED],
    )
    def post(self, request: Request, slug: str) -> Response:
        """Your own copy of its list, tags, description and pin, without its history."""
        source = visible_deck(request, slug)
        fields = read_body(request, schema.NewForkSerializer)
        return created(request, saving.fork_deck(source, viewer_of(request), **fields))


class Changes(HistoryView):
    @extend_schema(
        summary="Which of a deck's cards changed",
        parameters=[REVISION],
        responses=schema.DeckCardChangesSerializer,
        examples=[examples.CHANGES],
    )
    def get(self, request: Request, slug: str) -> Response:
        """Since each was put in or last marked as seen, in the release that the deck opens in."""
        deck = visible_deck(request, slug)
        edited_in = (deck.revision and deck.revision.edited_in) or None
        cards = [_changed_json(change) for change in changed_cards(deck)]
        return Response({"edited_in": edited_in, "release": deck.release.name, "cards": cards})


class ChangesSeen(HistoryView):
    @extend_schema(
        summary="Mark the cards' changes as seen",
        request=schema.SeenRevisionSerializer,
        responses=DeckSerializer,
        examples=[examples.SEEN, examples.DECK],
    )
    def post(self, request: Request, slug: str) -> Response:
        """Only in the deck's own release: the one that it is pinned to, or else the default."""
        deck = own_deck(request, slug)
        based_on = read_body(request, schema.SeenRevisionSerializer).get("revision")
        saving.accept_card_changes(deck, viewer_of(request), based_on=based_on)
        return Response(deck_to_json(requested_deck(request, slug), request))


def _revision_json(request: Request, slug: str, number: int) -> dict[str, Any]:
    deck = requested_deck(request, f"{slug}@{number}")
    return _step_json(steps(deck, viewer_of(request), [Span(number, number)])[0], request)


def _step_json(step: Step, request: Request) -> dict[str, Any]:
    return deck_identity(step.deck, request) | {
        "saved": step.revision.created.isoformat(timespec="seconds"),
        "note": step.revision.note,
        "autosave": step.revision.autosave,
        "restored_from": step.revision.restored_from,
        "difference": None if step.difference is None else _difference_json(step.difference),
        "other_changes": step.other_changes,
        "list": step.deck.text,
    }


def _difference_json(found: Difference) -> dict[str, Any]:
    return {
        "cards_in": [_copies_json(row) for row in found.cards_in],
        "cards_out": [_copies_json(row) for row in found.cards_out],
        "totals": found.totals,
    }


def _copies_json(row: Copies) -> dict[str, Any]:
    return {field: getattr(row, field) for field in ("slug", "name", "zone", "before", "after")}


def _changed_json(change: ChangedCard) -> dict[str, Any]:
    card, fields = change.card, [_field_json(field) for field in change.fields]
    return {"slug": card.slug, "name": card.name, "change": change.kind, "fields": fields}


def _field_json(change: FieldChange) -> dict[str, Any]:
    def worded(side: Side) -> dict[str, Any]:
        return {"value": side.value, "text": side.marked, "source": side.source or None}

    sides = {"before": worded(change.before), "after": worded(change.after)}
    return {"field": change.field, "nature": change.nature.value, **sides}
