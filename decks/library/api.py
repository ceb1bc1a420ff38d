"""Listing, saving, reading, changing and deleting decks."""

from typing import Any

import msgspec
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.pools.lookup import OpenRelease, release_for
from cards.web.addresses import absolute_url
from cards.web.api import page_response, read_body
from cards.web.openapi import GAME, PAGE, PAGE_SIZE, RELEASE
from cards.web.rates import rate_limit
from decks.library import examples
from decks.library.deck_json import deck_to_json
from decks.library.examples import FIVE_SEALS
from decks.library.listing import Listing, listed_decks
from decks.library.loading import LoadedDeck, deck_from_text, requested_deck, visible_deck
from decks.library.merging import Merge
from decks.library.parameters import ENCODING, REVISION, SCOPE, SEARCH
from decks.library.parsers import DECKLIST_BODY, DecklistParser, posted_deck
from decks.library.pins import following_stated_pin, release_to_pin
from decks.library.saving import create_deck, delete_deck, update_deck
from decks.library.schema import (
    DeckChangeSerializer,
    DeckPageSerializer,
    DeckSerializer,
    ListVerdictSerializer,
    NewDeckSerializer,
)
from decks.library.search import DeckSearch
from decks.models import Deck
from decks.validation.rules import require_decks
from decks.viewers import viewer_of
from engine.core.errors import InputError


@rate_limit("saves", "POST")
@extend_schema(parameters=SCOPE)
class Decks(APIView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(
        operation_id="decks_list",
        summary="List decks",
        parameters=[*SEARCH, PAGE, PAGE_SIZE],
        responses=DeckPageSerializer,
        examples=[examples.DECKS],
    )
    def get(self, request: Request) -> Response:
        """The starters, then public decks and your own, most recently changed first."""
        release = require_decks(release_for(request))
        search = DeckSearch.read(request.query_params, release)
        return deck_page(request, listed_decks(release, viewer_of(request)).found_by(search))

    @extend_schema(
        summary="Save a deck",
        request=NewDeckSerializer,
        responses={201: DeckSerializer},
        examples=[examples.NEW_DECK, examples.NEW_DECK_SAVED],
    )
    def post(self, request: Request) -> Response:
        """An illegal deck is saved too, with its unknown cards and unreadable lines."""
        fields = read_body(request, NewDeckSerializer)
        source = deck_from_text(fields.pop("list"), _release_after(request, fields))
        if "pinned_release" not in fields:
            source = following_stated_pin(source, stay=bool(request.query_params.get("release")))
        said: dict[str, Any] = {
            "pinned_release": source.decklist.pinned_release,
            "description": source.decklist.description,
            "tags": source.decklist.tags,
        }
        return created(request, create_deck(source, viewer_of(request), **said | fields), source)


@rate_limit("saves", "PATCH")
@extend_schema(parameters=SCOPE)
class DeckDetail(APIView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(
        summary="Read a deck",
        parameters=[REVISION],
        examples=[examples.DECK],
        responses=DeckSerializer,
    )
    def get(self, request: Request, slug: str) -> Response:
        return Response(deck_to_json(visible_deck(request, slug), request))

    @extend_schema(
        summary="Change a deck",
        request=DeckChangeSerializer,
        responses=DeckSerializer,
        examples=[examples.DECK_CHANGE, examples.DECK],
    )
    def patch(self, request: Request, slug: str) -> Response:
        """Each change makes a revision. Fields that you did not change keep their saved values."""
        deck = own_deck(request, slug)
        fields = read_body(request, DeckChangeSerializer)
        release = _release_after(request, fields) if "pinned_release" in fields else deck.release
        source = deck_from_text(fields.pop("list"), release) if "list" in fields else None
        based_on = fields.pop("revision", None)
        # Only a deck that was read and sent back has a slug.
        merge = Merge(whole="slug" in request.data)
        author = viewer_of(request)
        update_deck(slug, author, based_on=based_on, merge=merge, source=source, **fields)
        return Response(_as_saved(request, slug, source))

    @extend_schema(summary="Delete a deck", responses={204: None})
    def delete(self, request: Request, slug: str) -> Response:
        own_deck(request, slug)
        delete_deck(slug, viewer_of(request))
        return Response(status=204)


def deck_page(request: Request, decks: Listing) -> Response:
    return page_response(
        request,
        decks.as_asked(request),
        lambda page: [deck_to_json(deck, request) for deck in page],
    )


def created(request: Request, deck: Deck, source: LoadedDeck | None = None) -> Response:
    address = absolute_url(request, reverse("api-deck-detail", args=[deck.slug]))
    return Response(_as_saved(request, deck.slug, source), 201, headers={"Location": address})


def own_deck(request: Request, reference: str) -> LoadedDeck:
    if "revision" in request.query_params:
        message = "?revision= is for reading. A change always starts from the latest revision."
        raise InputError("invalid_request", message)
    deck = requested_deck(request, reference)
    if not deck.is_owned_by(viewer_of(request)):
        raise PermissionDenied("This deck is not yours. Fork it, and change that.")
    return deck


def _release_after(request: Request, fields: dict[str, Any]) -> OpenRelease:
    """Where the deck will open once these fields are saved, and so where to read its list."""
    release = release_for(request)
    if request.query_params.get("release") or not fields.get("pinned_release"):
        return release
    return release_to_pin(fields["pinned_release"], release.game).open()


def _as_saved(request: Request, slug: str, source: LoadedDeck | None) -> dict[str, Any]:
    """With the verdict on the list as it was sent, whose line numbers the caller can use."""
    deck = requested_deck(request, slug)
    saved = deck_to_json(deck, request)
    # After a merge, the deck may have another list or release than the one that was sent.
    if source and (source.text, source.release.name) == (deck.text, deck.release.name):
        return saved | source.verdict.to_json()
    return saved


@rate_limit("previews")
class Validation(APIView):
    parser_classes = [DecklistParser]

    @extend_schema(
        operation_id="decks_validate",
        summary="Check a decklist",
        parameters=[GAME, RELEASE, ENCODING],
        request=DECKLIST_BODY,
        examples=[FIVE_SEALS],
        responses=ListVerdictSerializer,
    )
    def post(self, request: Request) -> Response:
        """The body is text, CSV, XLSX, JSON, .cod, .dek or .o8d, under any content type.

        The status is 200 whether the deck is legal or not. It needs no token.
        """
        deck = posted_deck(request)
        lines = msgspec.to_builtins(deck.decklist.account)
        return Response(deck.verdict.to_json() | {"lines": lines})
