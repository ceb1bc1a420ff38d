from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar
from uuid import UUID

import msgspec
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.catalog.fields import cards_json
from cards.catalog.history import recent_changes
from cards.draft import api_answers, api_requests
from cards.draft.editing import reverts, service
from cards.draft.editing.batch import Batch
from cards.draft.editing.faults import faults_json
from cards.models import DRAFT, Ruling
from cards.plugins.registry import find_game
from cards.pools import draft_queries
from cards.pools.differences import compare_pools
from cards.pools.draft_access import draft_is_closed, may_read_draft
from cards.pools.lookup import open_release
from cards.web.access import IsDesignerOrReadOnly
from cards.web.api import Body, checked, page_response, read_body
from cards.web.openapi import GAME, PAGE, PAGE_SIZE, SLUG, request_example
from cards.web.rates import rate_limit

F = TypeVar("F", bound=Callable[..., Response])

_ID = OpenApiParameter(
    "id", UUID, "path", examples=[OpenApiExample("An id", "0b0f8c1e-6d0a-4a3e-9a55-3f6f2a7c9d10")]
)
_NEW_CARD = {"name": "Sea Otter", "type": "animalia", "cost": "2[Kelp]", "yield": {"Small": 1}}
_RULING = {"cards": ["orca"], "text": "Its cost is paid all at once.", "reason": "Often asked."}
_BATCH = {"cards": [{"slug": "orca", "confirm": ["damage"]}, {"values": _NEW_CARD}]}
_WHY = {"reason": "After the playtest.", "based_on": 0}


def _bodiless(
    name: str, summary: str, answer: Any, *parameters: OpenApiParameter
) -> Callable[[F], F]:
    return extend_schema(
        operation_id=f"draft_{name}",
        summary=summary,
        parameters=[*parameters, GAME],
        responses=answer,
    )


def _writes(
    name: str,
    summary: str,
    body: type[Body],
    example: dict[str, Any],
    *parameters: OpenApiParameter,
    answer: Any = api_answers.AppliedSerializer,
) -> Callable[[F], F]:
    return extend_schema(
        operation_id=f"draft_{name}",
        summary=summary,
        description="Needs a designer's token.",
        parameters=[*parameters, GAME],
        request=body,
        responses=answer,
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
        return find_game(self.request.query_params.get("game")).slug

    def apply(self, batch: Batch, data: dict[str, Any], status: int = 200) -> Response:
        batch = replace(batch, game=self.game, based_on=data.get("based_on"))
        applied = service.apply(batch, self.request.user, data["reason"])
        return Response(
            api_answers.AppliedSerializer(applied).data, status if applied.change else 200
        )


class Draft(DraftView):
    @_bodiless("read", "Read the draft's revision, format and layers", api_answers.DraftSerializer)
    def get(self, request: Request) -> Response:
        state: dict[str, Any] = {
            "game": self.game,
            "revision": draft_queries.draft_revision(self.game),
        }
        pool = open_release(self.game, DRAFT).pool
        state |= {"pool_hash": pool.hash, "format": pool.format_values}
        return Response(
            api_answers.DraftSerializer(state | {"layers": draft_queries.layers(self.game)}).data
        )

    @_writes(
        "update",
        "Change the format or the layers",
        api_requests.DraftPatchSerializer,
        {"format": {"victory_target": 30}, "layers": [{"name": "trial", "enabled": False}]} | _WHY,
    )
    def patch(self, request: Request) -> Response:
        data = read_body(request, api_requests.DraftPatchSerializer)
        return self.apply(api_requests.whole_batch(data), data)


class Cards(DraftView):
    @_writes(
        "cards_create",
        "Add a card",
        api_requests.NewCardSerializer,
        {"values": _NEW_CARD, "reason": "Kelp decks need an early animal."},
        answer={201: api_answers.AppliedSerializer, 200: api_answers.AppliedSerializer},
    )
    def post(self, request: Request) -> Response:
        data = read_body(request, api_requests.NewCardSerializer)
        return self.apply(Batch(cards=[api_requests.card_edit(data)]), data, 201)


class Card(DraftView):
    @_bodiless(
        "cards_read", "Read a card with its overrides", api_answers.DraftCardSerializer, SLUG
    )
    def get(self, request: Request, slug: str) -> Response:
        revision, state = (
            draft_queries.draft_revision(self.game),
            draft_queries.card_state(self.game, slug),
        )
        draft = open_release(self.game, DRAFT)
        card = draft.pool.cards.get(slug)
        overrides = draft_queries.card_overrides(self.game, slug)
        rulings = Ruling.objects.filter(cards__catalog=self.game, cards__slug=slug)
        return Response(
            {
                "revision": revision,
                "card": card and cards_json(request, draft, [card])[0],
                "artwork": (card and card.record.artwork) or None,
                "unchecked_abilities": bool(card and card.has_unchecked_abilities),
                "proposals_dropped": state.proposals_dropped,
                "overrides": api_answers.OverrideSerializer(overrides, many=True).data,
                "names": msgspec.to_builtins(state.names),
                "printings": msgspec.to_builtins(state.printings),
                "rulings": api_answers.DraftRulingSerializer(
                    rulings.prefetch_related("cards"), many=True
                ).data,
            }
        )

    @_writes(
        "cards_update",
        "Edit a card",
        api_requests.CardPatchSerializer,
        {"values": {"damage": 6}, "names": [{"name": "Schwertwal", "language": "de"}]} | _WHY,
        SLUG,
    )
    def patch(self, request: Request, slug: str) -> Response:
        data = read_body(request, api_requests.CardPatchSerializer)
        return self.apply(Batch(cards=[api_requests.card_edit(data, slug)]), data)


class CardHistory(DraftView):
    @_bodiless(
        "cards_history",
        "Read a card's last 50 changes",
        api_answers.HistoryEntrySerializer(many=True),
        SLUG,
    )
    def get(self, request: Request, slug: str) -> Response:
        draft_queries.card_state(self.game, slug)  # Refuses an unknown card.
        history = recent_changes(self.game, slug)
        return Response(api_answers.HistoryEntrySerializer(history, many=True).data)


class Rulings(DraftView):
    @_writes(
        "rulings_create",
        "Add a ruling",
        api_requests.NewRulingSerializer,
        _RULING,
        answer={201: api_answers.AppliedSerializer},
    )
    def post(self, request: Request) -> Response:
        data = read_body(request, api_requests.NewRulingSerializer)
        return self.apply(Batch(rulings=[api_requests.ruling_edit(data)]), data, 201)


class OneRuling(DraftView):
    @_writes(
        "rulings_update", "Rewrite a ruling", api_requests.RulingPutSerializer, _WHY | _RULING, _ID
    )
    def put(self, request: Request, id: UUID) -> Response:
        data = read_body(request, api_requests.RulingPutSerializer)
        return self.apply(Batch(rulings=[replace(api_requests.ruling_edit(data), id=id)]), data)

    @_bodiless(
        "rulings_delete",
        "Remove a ruling",
        {200: api_answers.AppliedSerializer},
        _ID,
        OpenApiParameter(
            "reason", str, required=True, examples=[OpenApiExample("Why", "Outdated")]
        ),
    )
    def delete(self, request: Request, id: UUID) -> Response:
        data = checked(
            api_requests.Reasoned(data={"reason": request.query_params.get("reason", "")})
        )
        return self.apply(Batch(remove_rulings=[id]), data)


class Changes(DraftView):
    @_bodiless(
        "changes_list",
        "List the draft's changes, newest first",
        api_answers.DraftChangePageSerializer,
        PAGE,
        PAGE_SIZE,
    )
    def get(self, request: Request) -> Response:
        context = {"reverted": draft_queries.reverted_changes(self.game)}
        return page_response(
            request,
            draft_queries.changes(self.game),
            lambda page: api_answers.LoggedChangeSerializer(page, many=True, context=context).data,
        )

    @_writes(
        "changes_create",
        "Make several edits as one change",
        api_requests.BatchSerializer,
        _BATCH | _WHY,
    )
    def post(self, request: Request) -> Response:
        data = read_body(request, api_requests.BatchSerializer)
        return self.apply(api_requests.whole_batch(data), data)


@rate_limit("previews")
class ChangePreview(DraftView):
    @_writes(
        "changes_preview",
        "See what a change would do",
        api_requests.BatchPreviewSerializer,
        _BATCH,
        answer=api_answers.DraftPreviewSerializer,
    )
    def post(self, request: Request) -> Response:
        batch = api_requests.whole_batch(read_body(request, api_requests.BatchPreviewSerializer))
        result = service.preview(replace(batch, game=self.game))
        found = compare_pools(result.before, result.pool)
        answer = {
            "revision": result.revision,
            "changes_nothing": result.changes_nothing,
            "faults": faults_json(result.faults),
            "added": [card.slug for card in found.added],
            "removed": [card.slug for card in found.removed],
            "changed": found.changed,
            "format": found.format,
            "hidden": result.hidden,
        }
        return Response(api_answers.DraftPreviewSerializer(answer).data)


class Revert(DraftView):
    @_writes(
        "changes_revert",
        "Revert a change",
        api_requests.RevertSerializer,
        {"reason": "Too strong."},
        _ID,
        answer=api_answers.RevertedSerializer,
    )
    def post(self, request: Request, id: UUID) -> Response:
        given = read_body(request, api_requests.RevertSerializer)
        reverted = reverts.revert(self.game, id, request.user, **given)
        return Response(api_answers.RevertedSerializer(reverted).data)
