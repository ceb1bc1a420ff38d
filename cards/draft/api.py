"""The API routes that read and change the draft."""

from collections.abc import Callable
from dataclasses import replace
from io import BytesIO
from typing import Any, TypeVar
from uuid import UUID

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.catalog.card_json import encoded_cards
from cards.catalog.history import recent_changes
from cards.draft import schema
from cards.draft.editing import reverts, service
from cards.draft.editing.batch import DEFAULT_LAYER, Batch, CardEdit, RulingEdit
from cards.faces.artwork import artwork_warnings, store_artwork
from cards.faces.images import image_path
from cards.models import DRAFT, Change
from cards.plugins.game import Values
from cards.pools import draft_state
from cards.pools.draft_access import draft_is_closed, may_read_draft
from cards.pools.lookup import open_release
from cards.pools.rulings import editable_rulings
from cards.web.access import IsDesigner, IsDesignerOrReadOnly
from cards.web.addresses import absolute_url
from cards.web.forms import Body, checked, read_body
from cards.web.openapi import GAME, PAGE, PAGE_SIZE, SLUG, request_example
from cards.web.paging import Page, page_response
from cards.web.rates import rate_limit
from cards.web.shapes import shape
from cards.web.visit import author_of, game_of
from engine.core.errors import InputError

F = TypeVar("F", bound=Callable[..., Response])

_ID = OpenApiParameter(
    "id", UUID, "path", examples=[OpenApiExample("An id", "0b0f8c1e-6d0a-4a3e-9a55-3f6f2a7c9d10")]
)
_NEW_CARD = {"name": "Sea Otter", "type": "animalia", "cost": "2[Kelp]", "yield": {"Small": 1}}
_RULING = {"cards": ["orca"], "text": "Its cost is paid all at once.", "reason": "Often asked."}
_BATCH = {"cards": [{"slug": "orca", "confirm": ["damage"]}, {"values": _NEW_CARD}]}
_WHY = {"reason": "After the playtest.", "based_on": 0}
_ARTWORK_PARAMETERS = [
    GAME,
    OpenApiParameter("layer", str, default=DEFAULT_LAYER),
    OpenApiParameter("reason", str),
]


def _describe(
    name: str, summary: str, answer: Any, *parameters: OpenApiParameter
) -> Callable[[F], F]:
    """Return the OpenAPI description of a route that takes no body."""
    return extend_schema(
        operation_id=f"draft_{name}",
        summary=summary,
        parameters=[*parameters, GAME],
        responses={200: shape(answer)},
    )


def _describe_write(
    name: str,
    summary: str,
    body: type[Body],
    example: dict[str, Any],
    *parameters: OpenApiParameter,
    answer: Any = schema.AppliedChange,
    statuses: tuple[int, ...] = (200,),
) -> Callable[[F], F]:
    """Return the OpenAPI description of a route that takes a JSON body."""
    return extend_schema(
        operation_id=f"draft_{name}",
        summary=summary,
        description="Needs a designer's token.",
        parameters=[*parameters, GAME],
        request=body,
        responses={status: shape(answer) for status in statuses},
        examples=[request_example(summary, example)],
    )


class DraftView(APIView):
    permission_classes = [IsDesignerOrReadOnly]

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        if not may_read_draft(self.game):
            self.permission_denied(request, str(draft_is_closed()))

    @property
    def game(self) -> str:
        return game_of(self.request)

    def read(self, body: type[Body]) -> tuple[Values, Values]:
        """Split the request's body into the edit itself and the options of `apply`."""
        edit = read_body(self.request, body)
        options: Values = {name: edit.pop(name) for name in ("reason", "based_on") if name in edit}
        return edit, options

    def apply(
        self, batch: Batch, reason: str, based_on: int | None = None, status: int = 200
    ) -> Response:
        batch = replace(batch, game=self.game, based_on=based_on)
        applied = service.apply(batch, self.request.user, reason)
        return Response(schema.AppliedChange.of(applied), status if applied.change else 200)


class Draft(DraftView):
    @_describe("read", "Read the draft's revision, format and layers", schema.Draft)
    def get(self, request: Request) -> Response:
        revision = draft_state.draft_revision(self.game)
        pool, layers = open_release(self.game, DRAFT).pool, draft_state.layers(self.game)
        return Response(schema.Draft(self.game, revision, pool.hash, pool.format_values, layers))

    @_describe_write(
        "update",
        "Change the format or the layers",
        schema.DraftPatchSerializer,
        {"format": {"victory_target": 30}, "layers": [{"name": "trial", "enabled": False}]} | _WHY,
    )
    def patch(self, request: Request) -> Response:
        edit, options = self.read(schema.DraftPatchSerializer)
        return self.apply(Batch(**edit), **options)


class Cards(DraftView):
    @_describe_write(
        "cards_create",
        "Add a card",
        schema.NewCardSerializer,
        {"values": _NEW_CARD, "reason": "Kelp decks need an early animal."},
        statuses=(201, 200),
    )
    def post(self, request: Request) -> Response:
        edit, options = self.read(schema.NewCardSerializer)
        return self.apply(Batch(cards=[CardEdit(**edit)]), **options, status=201)


class Card(DraftView):
    @_describe("cards_read", "Read a card with its overrides", schema.DraftCard, SLUG)
    def get(self, request: Request, slug: str) -> Response:
        revision = draft_state.draft_revision(self.game)
        state = draft_state.card_state(self.game, slug)
        draft = open_release(self.game, DRAFT)
        card = draft.pool.cards.get(slug)
        rulings = editable_rulings(self.game, slug).prefetch_related("cards")
        answer = schema.DraftCard(
            revision=revision,
            card=encoded_cards(request, draft, [card])[0] if card else None,
            artwork=(card.record.artwork or None) if card else None,
            unchecked_abilities=bool(card and card.has_unchecked_abilities),
            proposals_dropped=state.proposals_dropped,
            overrides=draft_state.card_overrides(self.game, slug),
            names=state.names,
            printings=state.printings,
            rulings=[
                schema.DraftRuling(r.uuid, [c.slug for c in r.cards.all()], r.kind, r.date, r.text)
                for r in rulings
            ],
        )
        return Response(answer)

    @_describe_write(
        "cards_update",
        "Edit a card",
        schema.CardPatchSerializer,
        {"values": {"damage": 6}, "names": [{"name": "Schwertwal", "language": "de"}]} | _WHY,
        SLUG,
    )
    def patch(self, request: Request, slug: str) -> Response:
        edit, options = self.read(schema.CardPatchSerializer)
        return self.apply(Batch(cards=[CardEdit(slug=slug, **edit)]), **options)


class CardHistory(DraftView):
    @_describe("cards_history", "Read a card's last 50 changes", list[schema.HistoryEntry], SLUG)
    def get(self, request: Request, slug: str) -> Response:
        draft_state.card_state(self.game, slug)  # Refuses an unknown card.
        history = recent_changes(self.game, slug)
        return Response([schema.HistoryEntry.of(step) for step in history])


class Rulings(DraftView):
    @_describe_write(
        "rulings_create", "Add a ruling", schema.NewRulingSerializer, _RULING, statuses=(201,)
    )
    def post(self, request: Request) -> Response:
        edit, options = self.read(schema.NewRulingSerializer)
        return self.apply(Batch(rulings=[RulingEdit(**edit)]), **options, status=201)


class OneRuling(DraftView):
    @_describe_write(
        "rulings_update", "Rewrite a ruling", schema.RulingPutSerializer, _WHY | _RULING, _ID
    )
    def put(self, request: Request, id: UUID) -> Response:
        edit, options = self.read(schema.RulingPutSerializer)
        return self.apply(Batch(rulings=[RulingEdit(id=id, **edit)]), **options)

    @_describe(
        "rulings_delete",
        "Remove a ruling",
        schema.AppliedChange,
        _ID,
        OpenApiParameter(
            "reason", str, required=True, examples=[OpenApiExample("Why", "Outdated")]
        ),
    )
    def delete(self, request: Request, id: UUID) -> Response:
        reason = request.query_params.get("reason", "")
        options = checked(schema.WithReason(data={"reason": reason}))
        return self.apply(Batch(remove_rulings=[id]), **options)


class Changes(DraftView):
    @_describe(
        "changes_list",
        "List the draft's changes, newest first",
        Page[schema.LoggedChange],
        PAGE,
        PAGE_SIZE,
    )
    def get(self, request: Request) -> Response:
        reverted = draft_state.reverted_changes(self.game)

        def logged(change: Change) -> schema.LoggedChange:
            revert = reverted.get(change.number)
            return schema.LoggedChange.of(change, reverted_by=revert.uuid if revert else None)

        changes = draft_state.changes(self.game)
        return page_response(request, changes, lambda page: [logged(change) for change in page])

    @_describe_write(
        "changes_create", "Make several edits as one change", schema.BatchSerializer, _BATCH | _WHY
    )
    def post(self, request: Request) -> Response:
        edit, options = self.read(schema.BatchSerializer)
        return self.apply(Batch(**edit), **options)


@rate_limit("previews")
class ChangePreview(DraftView):
    @_describe_write(
        "changes_preview",
        "See what a change would do",
        schema.BatchPreviewSerializer,
        _BATCH,
        answer=schema.DraftPreview,
    )
    def post(self, request: Request) -> Response:
        edit, _ = self.read(schema.BatchPreviewSerializer)
        return Response(schema.DraftPreview.of(service.preview(Batch(game=self.game, **edit))))


class Revert(DraftView):
    @_describe_write(
        "changes_revert",
        "Revert a change",
        schema.RevertSerializer,
        {"reason": "Too strong."},
        _ID,
        answer=schema.RevertedChange,
    )
    def post(self, request: Request, id: UUID) -> Response:
        given = read_body(request, schema.RevertSerializer)
        reverted = reverts.revert(self.game, id, request.user, **given)
        return Response(schema.RevertedChange.of(reverted, notes=reverted.notes))


@rate_limit("previews", "PUT")
class CardArtwork(APIView):
    permission_classes = [IsDesigner]
    parser_classes = [MultiPartParser]

    @extend_schema(
        operation_id="draft_artwork_set",
        summary="Give a card a picture",
        parameters=_ARTWORK_PARAMETERS,
        request={"image/*": OpenApiTypes.BINARY},
        responses=shape(schema.Artwork),
    )
    def put(self, request: Request, slug: str) -> Response:
        """The body is a PNG, JPEG, WebP, GIF, TIFF or BMP picture, or a form with one file."""
        open_release(game_of(request), DRAFT).card(slug)
        return _set_artwork(request, slug, _store_body(request))

    @extend_schema(
        operation_id="draft_artwork_remove",
        summary="Take a card's picture off",
        parameters=_ARTWORK_PARAMETERS,
        responses={200: shape(schema.Artwork)},
    )
    def delete(self, request: Request, slug: str) -> Response:
        """The picture stays in the releases that have it."""
        return _set_artwork(request, slug, None)


def _store_body(request: Request) -> str:
    if not request.content_type.startswith("multipart/"):
        return store_artwork(request.stream or BytesIO())
    files = [file for _, sent in request.FILES.lists() for file in sent]
    if len(files) != 1:
        raise InputError("invalid_request", f"Send one picture: the form has {len(files)} files.")
    return store_artwork(files[0])


def _set_artwork(request: Request, slug: str, digest: str | None) -> Response:
    game, options = game_of(request), request.query_params
    layer = options.get("layer") or DEFAULT_LAYER
    batch = Batch(game=game, cards=[CardEdit(slug=slug, layer=layer, values={"artwork": digest})])
    service.apply(batch, author_of(request), options.get("reason", ""))
    draft = open_release(game, DRAFT)
    card = draft.card(slug)
    image_url = absolute_url(request, image_path(draft, card))
    warnings = [f"{card.name}: {fault}" for fault in artwork_warnings(card.record.artwork)]
    return Response(schema.Artwork(card.record.artwork or None, image_url, warnings))
