"""The JSON that the draft's API routes take and give.

A request's fields are named as those of `Batch`, `CardEdit` and `RulingEdit` are.
"""

import datetime
from collections.abc import Sequence
from typing import Annotated, Any, Self
from uuid import UUID

from msgspec import Struct
from rest_framework import serializers as s

from cards.catalog.card_json import Card
from cards.catalog.history import HistoryStep
from cards.draft.editing.batch import (
    DEFAULT_LAYER,
    FAULTS_LISTED,
    CardEdit,
    Fault,
    Hidden,
    Preview,
)
from cards.draft.editing.service import Applied
from cards.faces.artwork import artwork_file
from cards.models import Change, Ruling
from cards.plugins.game import Values
from cards.pools.differences import FieldChange, compare_pools
from cards.pools.draft_settings import RULING
from cards.pools.draft_state import CardOverride, LayerState, LayerSummary
from cards.pools.resolved import ARTWORK, OtherName, Printing
from cards.web.forms import Body
from cards.web.shapes import about

_Revision = Annotated[int, about("Send it back as `based_on`.")]


def _optional_strings(help_text: str) -> s.ListField:
    return s.ListField(child=s.CharField(), required=False, help_text=help_text)


class WithReason(Body):
    reason = s.CharField(help_text="Why. The history shows it.")


class WithRevision(WithReason):
    based_on = s.IntegerField(
        min_value=0,
        help_text="The `revision` that you read. If the same thing has changed since: 409.",
    )


class OtherNameSerializer(Body):
    name = s.CharField()
    language = s.CharField(allow_blank=True, default="", help_text="Such as `de`. Empty: none.")

    def validate(self, attrs: dict[str, Any]) -> OtherName:
        return OtherName(**attrs)


class PrintingSerializer(Body):
    set_code = s.CharField()
    number = s.CharField()
    name = s.CharField(allow_blank=True, default="", help_text="If it prints another name.")

    def validate(self, attrs: dict[str, Any]) -> Printing:
        return Printing(**attrs)


class LayerSwitchSerializer(Body):
    name = s.CharField()
    enabled = s.BooleanField(default=True)

    def validate(self, attrs: dict[str, Any]) -> LayerState:
        return LayerState(**attrs)


class CardFields(Body):
    layer = s.CharField(default=DEFAULT_LAYER, help_text="Created on top if it is new.")
    values = s.DictField(required=False, help_text="A card's fields. Null makes one unknown.")
    names = OtherNameSerializer(many=True, required=False, help_text="Replaces designers' list.")
    printings = PrintingSerializer(many=True, required=False, help_text="Replaces the list.")

    def validate_values(self, values: dict[str, Any]) -> dict[str, Any]:
        if (picture := values.get(ARTWORK)) is not None and not artwork_file(str(picture)):
            raise s.ValidationError("`artwork` is not the hash of an uploaded picture.")
        return values


class CardChanges(CardFields):
    reset = _optional_strings("Fields that the layer stops overriding.")
    confirm = _optional_strings(
        "Fields whose proposed, partial or unchecked value becomes the designer's."
    )
    drop_proposals = s.BooleanField(required=False, help_text="False brings them back.")


class NewCardSerializer(CardFields, WithReason):
    values = s.DictField(help_text="The card's fields, `name` among them.")


class CardPatchSerializer(CardChanges, WithRevision):
    pass


class CardEditSerializer(CardChanges):
    slug = s.CharField(required=False, help_text="Without it, the card is new.")

    def validate(self, attrs: dict[str, Any]) -> CardEdit:
        return CardEdit(**attrs)


class RulingFields(Body):
    cards = s.ListField(child=s.CharField(), min_length=1, help_text="Slugs.")
    text = s.CharField()
    kind = s.CharField(default=Ruling.Kind.CLARIFICATION.value, help_text="Or `erratum`.")
    date = s.DateField(required=False, help_text="Today, for a new ruling.")


class NewRulingSerializer(RulingFields, WithReason):
    pass


class RulingPutSerializer(RulingFields, WithRevision):
    pass


class DraftFields(Body):
    format = s.DictField(required=False, help_text="Numbers and whole word lists. Null resets one.")
    layers = LayerSwitchSerializer(many=True, required=False, help_text="To create or switch.")
    layer_order = _optional_strings("Every designer's layer, lowest first.")


class DraftPatchSerializer(DraftFields, WithRevision):
    pass


class BatchFields(DraftFields):
    cards = CardEditSerializer(many=True, required=False)
    replace_layers = _optional_strings("Layers to empty before the cards are edited.")


class BatchSerializer(BatchFields, WithRevision):
    pass


class BatchPreviewSerializer(BatchFields):
    reason = s.CharField(required=False, help_text="Ignored.")
    based_on = s.IntegerField(required=False, help_text="Ignored.")


class RevertSerializer(WithReason):
    with_dependents = s.BooleanField(
        default=False, help_text="Also revert the later changes that a 409 lists as `dependents`."
    )
    based_on = s.IntegerField(
        min_value=0,
        required=False,
        help_text="The `revision` of that 409. If the draft has moved since, you get a new list.",
    )


class Draft(Struct):
    game: str
    revision: _Revision
    pool_hash: str
    format: Values
    layers: Annotated[list[LayerSummary], about("Lowest first.")]


class DraftRuling(Struct):
    id: UUID
    cards: list[str]
    kind: str
    date: datetime.date
    text: str


class DraftCard(Struct):
    revision: _Revision
    card: Annotated[Card | None, about("Null while no layer that is on names it.")]
    artwork: str | None
    unchecked_abilities: Annotated[
        bool, about("Its abilities were not checked against its wording.")
    ]
    proposals_dropped: bool
    overrides: Annotated[list[CardOverride], about("Lowest first.")]
    names: Sequence[OtherName]
    printings: Sequence[Printing]
    rulings: list[DraftRuling]


class Artwork(Struct):
    artwork: Annotated[str | None, about("The hash of the card's picture.")]
    image_url: Annotated[str, about("The card's face in the draft.")]
    warnings: Annotated[list[str], about("Why the picture will not print well.")]


class DraftChange(Struct):
    id: UUID
    revision: int
    kind: Annotated[str, about("`edit`, `import` or `revert`.")]
    summary: str
    author: str
    created: datetime.datetime
    reason: str
    reverts: UUID | None
    also_reverts: Annotated[list[int], about("The `revision` of each dependent reverted with it.")]

    @classmethod
    def of(cls, change: Change, **more: Any) -> Self:
        return cls(
            id=change.uuid,
            revision=change.number,
            kind=change.kind,
            summary=change.summary,
            author=change.author_name,
            created=change.created,
            reason=change.reason,
            reverts=change.reverts.uuid if change.reverts else None,
            also_reverts=change.also_reverts,
            **more,
        )


class LoggedChange(DraftChange):
    reverted_by: Annotated[UUID | None, about("The id of its revert, while that stands.")]


class DraftDifference(Struct):
    field: str
    before: Any
    after: Any
    source_before: str
    source_after: str
    text_before: Annotated[str, about("The value in words, as pages show it.")]
    text_after: str


def _differences(changes: Sequence[FieldChange]) -> list[DraftDifference]:
    return [
        DraftDifference(
            c.field,
            c.before.value,
            c.after.value,
            c.before.source,
            c.after.source,
            c.before.text,
            c.after.text,
        )
        for c in changes
    ]


class HistoryEntry(Struct):
    change: DraftChange
    was_in_draft: bool
    is_in_draft: bool
    differences: list[DraftDifference]

    @classmethod
    def of(cls, step: HistoryStep) -> Self:
        assert step.change
        change = DraftChange.of(step.change)
        return cls(change, bool(step.before), bool(step.after), _differences(step.differences))


class AppliedChange(Struct):
    revision: int
    change: Annotated[DraftChange | None, about("Null: nothing had to change.")]
    cards: Annotated[Sequence[str], about("The slug of each card sent.")]
    rulings: Annotated[list[str], about("The ids of the rulings that changed.")]
    hidden: Annotated[Sequence[Hidden], about("Saved values that do not show.")]

    @classmethod
    def of(cls, applied: Applied, **more: Any) -> Self:
        keys = applied.change.parts if applied.change else ()
        rulings = [key.removeprefix(RULING) for key in keys if key.startswith(RULING)]
        change = DraftChange.of(applied.change) if applied.change else None
        return cls(applied.revision, change, applied.slugs, rulings, applied.hidden, **more)


class RevertedChange(AppliedChange):
    notes: Annotated[Sequence[str], about("Which cards do not return to how they were, and why.")]


class PreviewedCard(Struct):
    card: str
    differences: list[DraftDifference]


class DraftPreview(Struct):
    revision: int
    changes_nothing: bool
    faults: Annotated[Sequence[Fault], about("With any, the batch would be refused.")]
    added: list[str]
    removed: list[str]
    changed: list[PreviewedCard]
    format: list[DraftDifference]
    hidden: Sequence[Hidden]

    @classmethod
    def of(cls, preview: Preview) -> Self:
        found = compare_pools(preview.before, preview.pool)
        return cls(
            revision=preview.revision,
            changes_nothing=preview.changes_nothing,
            faults=preview.faults[:FAULTS_LISTED],
            added=[card.slug for card in found.added],
            removed=[card.slug for card in found.removed],
            changed=[PreviewedCard(c.after.slug, _differences(c.fields)) for c in found.changed],
            format=_differences(found.format),
            hidden=preview.hidden,
        )
