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

from cards.catalog.card_json import cards_json
from cards.catalog.history import recent_changes
from cards.draft import api_answers as answers
from cards.draft import api_requests as bodies
from cards.draft.editing import reverts, service
from cards.draft.editing.batch import DEFAULT_LAYER, Batch, CardEdit
from cards.faces.artwork import store_artwork
from cards.faces.images import image_path
from cards.models import DRAFT, Change, Ruling
from cards.pools import draft_state
from cards.pools.draft_access import draft_is_closed, may_read_draft
from cards.pools.lookup import open_release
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
    answer: Any = answers.AppliedChange,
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

    def apply(self, batch: Batch, data: dict[str, Any], status: int = 200) -> Response:
        batch = replace(batch, game=self.game, based_on=data.get("based_on"))
        applied = service.apply(batch, self.request.user, data["reason"])
        return Response(answers.AppliedChange.of(applied), status if applied.change else 200)


class Draft(DraftView):
    @_describe("read", "Read the draft's revision, format and layers", answers.Draft)
    def get(self, request: Request) -> Response:
        revision = draft_state.draft_revision(self.game)
        pool, layers = open_release(self.game, DRAFT).pool, draft_state.layers(self.game)
        return Response(answers.Draft(self.game, revision, pool.hash, pool.format_values, layers))

    @_describe_write(
        "update",
        "Change the format or the layers",
        bodies.DraftPatchSerializer,
        {"format": {"victory_target": 30}, "layers": [{"name": "trial", "enabled": False}]} | _WHY,
    )
    def patch(self, request: Request) -> Response:
        data = read_body(request, bodies.DraftPatchSerializer)
        return self.apply(bodies.whole_batch(data), data)


class Cards(DraftView):
    @_describe_write(
        "cards_create",
        "Add a card",
        bodies.NewCardSerializer,
        {"values": _NEW_CARD, "reason": "Kelp decks need an early animal."},
        statuses=(201, 200),
    )
    def post(self, request: Request) -> Response:
        data = read_body(request, bodies.NewCardSerializer)
        return self.apply(Batch(cards=[bodies.card_edit(data)]), data, 201)


class Card(DraftView):
    @_describe("cards_read", "Read a card with its overrides", answers.DraftCard, SLUG)
    def get(self, request: Request, slug: str) -> Response:
        revision = draft_state.draft_revision(self.game)
        state = draft_state.card_state(self.game, slug)
        draft = open_release(self.game, DRAFT)
        card = draft.pool.cards.get(slug)
        rulings = Ruling.objects.filter(cards__catalog=self.game, cards__slug=slug)
        answer = answers.DraftCard(
            revision=revision,
            card=cards_json(request, draft, [card])[0] if card else None,
            artwork=(card.record.artwork or None) if card else None,
            unchecked_abilities=bool(card and card.has_unchecked_abilities),
            proposals_dropped=state.proposals_dropped,
            overrides=draft_state.card_overrides(self.game, slug),
            names=state.names,
            printings=state.printings,
            rulings=[
                answers.DraftRuling(r.uuid, [c.slug for c in r.cards.all()], r.kind, r.date, r.text)
                for r in rulings.prefetch_related("cards")
            ],
        )
        return Response(answer)

    @_describe_write(
        "cards_update",
        "Edit a card",
        bodies.CardPatchSerializer,
        {"values": {"damage": 6}, "names": [{"name": "Schwertwal", "language": "de"}]} | _WHY,
        SLUG,
    )
    def patch(self, request: Request, slug: str) -> Response:
        data = read_body(request, bodies.CardPatchSerializer)
        return self.apply(Batch(cards=[bodies.card_edit(data, slug)]), data)


class CardHistory(DraftView):
    @_describe("cards_history", "Read a card's last 50 changes", list[answers.HistoryEntry], SLUG)
    def get(self, request: Request, slug: str) -> Response:
        draft_state.card_state(self.game, slug)  # Refuses an unknown card.
        history = recent_changes(self.game, slug)
        return Response([answers.HistoryEntry.of(step) for step in history])


class Rulings(DraftView):
    @_describe_write(
        "rulings_create", "Add a ruling", bodies.NewRulingSerializer, _RULING, statuses=(201,)
    )
    def post(self, request: Request) -> Response:
        data = read_body(request, bodies.NewRulingSerializer)
        return self.apply(Batch(rulings=[bodies.ruling_edit(data)]), data, 201)


class OneRuling(DraftView):
    @_describe_write(
        "rulings_update", "Rewrite a ruling", bodies.RulingPutSerializer, _WHY | _RULING, _ID
    )
    def put(self, request: Request, id: UUID) -> Response:
        data = read_body(request, bodies.RulingPutSerializer)
        return self.apply(Batch(rulings=[replace(bodies.ruling_edit(data), id=id)]), data)

    @_describe(
        "rulings_delete",
        "Remove a ruling",
        answers.AppliedChange,
        _ID,
        OpenApiParameter(
            "reason", str, required=True, examples=[OpenApiExample("Why", "Outdated")]
        ),
    )
    def delete(self, request: Request, id: UUID) -> Response:
        reason = request.query_params.get("reason", "")
        data = checked(bodies.WithReason(data={"reason": reason}))
        return self.apply(Batch(remove_rulings=[id]), data)


class Changes(DraftView):
    @_describe(
        "changes_list",
        "List the draft's changes, newest first",
        Page[answers.LoggedChange],
        PAGE,
        PAGE_SIZE,
    )
    def get(self, request: Request) -> Response:
        reverted = draft_state.reverted_changes(self.game)

        def logged(change: Change) -> answers.LoggedChange:
            revert = reverted.get(change.number)
            return answers.LoggedChange.of(change, reverted_by=revert.uuid if revert else None)

        changes = draft_state.changes(self.game)
        return page_response(request, changes, lambda page: [logged(change) for change in page])

    @_describe_write(
        "changes_create", "Make several edits as one change", bodies.BatchSerializer, _BATCH | _WHY
    )
    def post(self, request: Request) -> Response:
        data = read_body(request, bodies.BatchSerializer)
        return self.apply(bodies.whole_batch(data), data)


@rate_limit("previews")
class ChangePreview(DraftView):
    @_describe_write(
        "changes_preview",
        "See what a change would do",
        bodies.BatchPreviewSerializer,
        _BATCH,
        answer=answers.DraftPreview,
    )
    def post(self, request: Request) -> Response:
        batch = bodies.whole_batch(read_body(request, bodies.BatchPreviewSerializer))
        return Response(answers.DraftPreview.of(service.preview(replace(batch, game=self.game))))


class Revert(DraftView):
    @_describe_write(
        "changes_revert",
        "Revert a change",
        bodies.RevertSerializer,
        {"reason": "Too strong."},
        _ID,
        answer=answers.RevertedChange,
    )
    def post(self, request: Request, id: UUID) -> Response:
        given = read_body(request, bodies.RevertSerializer)
        reverted = reverts.revert(self.game, id, request.user, **given)
        return Response(answers.RevertedChange.of(reverted, notes=reverted.notes))


@rate_limit("previews", "PUT")
class CardArtwork(APIView):
    permission_classes = [IsDesigner]
    parser_classes = [MultiPartParser]

    @extend_schema(
        operation_id="draft_artwork_set",
        summary="Give a card a picture",
        parameters=_ARTWORK_PARAMETERS,
        request={"image/*": OpenApiTypes.BINARY},
        responses=shape(answers.Artwork),
    )
    def put(self, request: Request, slug: str) -> Response:
        """The body is a PNG, JPEG, WebP, GIF, TIFF or BMP picture, or a form with one file."""
        open_release(game_of(request), DRAFT).card(slug)
        return _set_artwork(request, slug, _store_body(request))

    @extend_schema(
        operation_id="draft_artwork_remove",
        summary="Take a card's picture off",
        parameters=_ARTWORK_PARAMETERS,
        responses={200: shape(answers.Artwork)},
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
    return Response(answers.Artwork(card.record.artwork or None, image_url))
