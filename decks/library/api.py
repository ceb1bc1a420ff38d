"""The API routes that list, check, save, change and delete decks and starters."""

import dataclasses
from typing import Any

from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import CharField, ChoiceField, IntegerField, ListField
from rest_framework.views import APIView

from cards.models import DRAFT
from cards.pools.lookup import OpenRelease, open_release, release_for
from cards.web.access import IsDesigner
from cards.web.addresses import absolute_url
from cards.web.forms import Body, ReleaseNameField, checked, read_body
from cards.web.openapi import GAME, PAGE, PAGE_SIZE, RELEASE, Serializer, request_example
from cards.web.paging import Page, page_response
from cards.web.rates import rate_limit
from cards.web.shapes import shape
from decks.decklist import Decklist
from decks.library import schema
from decks.library.details import DESCRIPTION_LENGTH, MOST_TAGS, NOTE_LENGTH, TAG_LENGTH
from decks.library.listing import Listing, listed_decks
from decks.library.loading import UNTITLED, LoadedDeck, deck_from_text, requested_deck, visible_deck
from decks.library.merging import Merge
from decks.library.parameters import (
    DECKLIST_BODY,
    ENCODING,
    FIVE_SEALS,
    REVISION,
    SCOPE,
    SEARCH,
    DecklistParser,
    posted_deck,
)
from decks.library.pins import following_stated_pin, release_to_pin
from decks.library.saving import create_deck, delete_deck, update_deck
from decks.library.schema import deck_record, verdict_record
from decks.library.search import read_search
from decks.library.starters import StarterEdit, save_starter
from decks.models import NAME_LENGTH, Deck, Visibility
from decks.seeds import MAX_SEED, fresh_seed
from decks.validation.interface import require_decks
from decks.validation.random_decks import random_entries
from decks.viewers import viewer_of
from engine.core.errors import InputError

# Each comes with its advice, which takes a while.
DECKS_A_PAGE = 20


class NewDeckSerializer(Body):
    name = CharField(
        max_length=NAME_LENGTH, required=False, help_text="By default, the list's title."
    )
    list = CharField(allow_blank=True, trim_whitespace=False, help_text="Decklist text.")
    visibility = ChoiceField(Visibility.values, default=Visibility.PRIVATE.value)
    description = CharField(max_length=DESCRIPTION_LENGTH, required=False, allow_blank=True)
    tags = ListField(child=CharField(max_length=TAG_LENGTH), max_length=MOST_TAGS, required=False)
    pinned_release = ReleaseNameField(
        required=False, allow_null=True, help_text="A release's name. Null follows the default."
    )
    note = CharField(
        max_length=NOTE_LENGTH, required=False, allow_blank=True, help_text="On this revision."
    )

    def validate_pinned_release(self, name: str | None) -> str:
        return name or ""


class DeckChangeSerializer(NewDeckSerializer):
    # A deck that was read can be sent back whole.
    ignored = tuple(field.name for field in dataclasses.fields(schema.Deck))

    list = CharField(allow_blank=True, trim_whitespace=False, required=False)
    visibility = ChoiceField(Visibility.values, required=False)
    revision = IntegerField(
        required=False,
        help_text="The revision that you changed. A later change to the same field is a 409.",
    )


class RandomDeckQuery(Serializer):
    seed = IntegerField(
        min_value=0, max_value=MAX_SEED, required=False, help_text="Without it, a new one."
    )
    habitat = CharField(required=False, help_text="Without it, any that allows a deck.")
    boss = CharField(required=False, help_text="The name or slug of the Boss to build for.")


class StarterSerializer(Body):
    list = CharField(trim_whitespace=False, help_text="Decklist text.")
    name = CharField(max_length=NAME_LENGTH, required=False)
    notes = CharField(allow_blank=True, required=False)
    based_on = IntegerField(
        min_value=0,
        max_value=2**31 - 1,
        required=False,
        help_text="The draft's revision that you saw. A later change to this starter is a 409.",
    )


NEW_DECK = request_example(
    "A public deck",
    {"name": "Colony", "list": "66 Kelp\n4 Seal", "visibility": "public", "tags": ["budget"]},
)
DECK_CHANGE = request_example(
    "A new list, with a note", {"list": "68 Kelp\n2 Orca", "note": "Trying Orca", "revision": 1}
)
REAL_LIST = request_example(
    "A real list", {"name": "Whales", "list": "66 Kelp\n4 Minke\n3 Breeding Program"}
)
RANDOM_GAME = OpenApiParameter(
    "game", str, required=True, examples=[OpenApiExample("The Boss game", "boss")]
)


@rate_limit("saves", "POST")
@extend_schema(parameters=SCOPE)
class Decks(APIView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(
        operation_id="decks_list",
        summary="List decks",
        parameters=[*SEARCH, PAGE, PAGE_SIZE],
        responses=shape(Page[schema.Deck]),
    )
    def get(self, request: Request) -> Response:
        """The starters, then public decks and your own, most recently changed first."""
        release = require_decks(release_for(request))
        search = read_search(request.query_params, release)
        return deck_page(request, listed_decks(release, viewer_of(request)).found_by(search))

    @extend_schema(
        summary="Save a deck",
        request=NewDeckSerializer,
        responses={201: shape(schema.Deck)},
        examples=[NEW_DECK],
    )
    def post(self, request: Request) -> Response:
        """An illegal deck is saved too, with its unknown cards and unreadable lines."""
        fields = read_body(request, NewDeckSerializer)
        source = deck_from_text(fields.pop("list"), _release_after(request, fields))
        if "pinned_release" not in fields:
            source = following_stated_pin(source, stay=bool(request.query_params.get("release")))
        deck = create_deck(source, viewer_of(request), **source.decklist.details | fields)
        return created(request, deck, source)


@rate_limit("saves", "PATCH")
@extend_schema(parameters=SCOPE)
class DeckDetail(APIView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(summary="Read a deck", parameters=[REVISION], responses=shape(schema.Deck))
    def get(self, request: Request, slug: str) -> Response:
        return Response(deck_record(visible_deck(request, slug), request))

    @extend_schema(
        summary="Change a deck",
        request=DeckChangeSerializer,
        responses=shape(schema.Deck),
        examples=[DECK_CHANGE],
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
        return Response(as_saved(request, slug, source))

    @extend_schema(summary="Delete a deck", responses={204: None})
    def delete(self, request: Request, slug: str) -> Response:
        own_deck(request, slug)
        delete_deck(slug, viewer_of(request))
        return Response(status=204)


@rate_limit("previews")
class Validation(APIView):
    parser_classes = [DecklistParser]

    @extend_schema(
        operation_id="decks_validate",
        summary="Check a decklist",
        parameters=[GAME, RELEASE, ENCODING],
        request=DECKLIST_BODY,
        examples=[FIVE_SEALS],
        responses=shape(schema.ListVerdict),
    )
    def post(self, request: Request) -> Response:
        """The body is text, CSV, XLSX, ODS, JSON, .cod, .dck, .dek or .o8d, of any content type.

        The status is 200 whether the deck is legal or not. It needs no token.
        """
        deck = posted_deck(request)
        lines = deck.decklist.account
        return Response(schema.ListVerdict(**vars(verdict_record(deck)), lines=lines))


@rate_limit("previews")
class RandomDeckView(APIView):
    @extend_schema(
        operation_id="decks_random",
        summary="Deal a random legal deck",
        parameters=[RANDOM_GAME, RELEASE, RandomDeckQuery],
        responses=shape(schema.RandomDeck),
    )
    def get(self, request: Request) -> Response:
        """For the Boss game. It needs no token and saves nothing.

        If the release's cards allow no such deck, the error is `no_legal_deck`.
        """
        release = release_for(request)
        options = checked(RandomDeckQuery(data=request.query_params))
        seed = options.pop("seed", fresh_seed())
        deck = LoadedDeck(UNTITLED, Decklist(random_entries(release.pool, seed, options)), release)
        body = schema.RandomDeck(**vars(verdict_record(deck)), seed=seed, list=deck.text)
        response = Response(body)
        add_never_cache_headers(response)
        return response


class DraftStarter(APIView):
    permission_classes = [IsDesigner]

    @extend_schema(
        summary="Add or replace a starter",
        parameters=[GAME],
        request=StarterSerializer,
        responses={200: shape(schema.Deck), 201: shape(schema.Deck)},
        examples=[REAL_LIST],
    )
    def put(self, request: Request, slug: str) -> Response:
        """For designers. Read it back at `decks/{slug}/?release=draft`."""
        fields = read_body(request, StarterSerializer)
        draft = open_release(request.GET.get("game"), DRAFT)
        source = deck_from_text(fields.pop("list"), draft)
        deck = save_starter(StarterEdit(slug, source, **fields), request.user)
        body = dataclasses.replace(deck_record(deck, request), notices=source.verdict.notices)
        return Response(body, 200 if slug in draft.starters else 201)


def deck_page(request: Request, decks: Listing) -> Response:
    shown = decks.as_asked(request)
    return page_response(
        request, shown, lambda page: [deck_record(deck, request) for deck in page], DECKS_A_PAGE
    )


def created(request: Request, deck: Deck, source: LoadedDeck | None = None) -> Response:
    address = absolute_url(request, reverse("api-deck-detail", args=[deck.slug]))
    return Response(as_saved(request, deck.slug, source), 201, headers={"Location": address})


def own_deck(request: Request, reference: str) -> LoadedDeck:
    if "revision" in request.query_params:
        message = "?revision= is for reading. A change always starts from the latest revision."
        raise InputError("invalid_request", message)
    deck = requested_deck(request, reference)
    if not deck.is_owned_by(viewer_of(request)):
        raise PermissionDenied("This deck is not yours. Fork it, and change that.")
    return deck


def _release_after(request: Request, fields: dict[str, Any]) -> OpenRelease:
    """Return the release that the deck will open in once these fields are saved."""
    release = release_for(request)
    if request.query_params.get("release") or not fields.get("pinned_release"):
        return release
    return release_to_pin(fields["pinned_release"], release.game).open()


def as_saved(request: Request, slug: str, source: LoadedDeck | None = None) -> schema.Deck:
    """Return a saved deck with the verdict on the list as it was sent, which has line numbers."""
    deck = requested_deck(request, slug)
    saved = deck_record(deck, request)
    # After a merge, the deck may have another list or release than the one that was sent.
    if source and (source.text, source.release.name) == (deck.text, deck.release.name):
        return dataclasses.replace(saved, **vars(verdict_record(source)))
    return saved
