"""The records that the draft's API routes answer with."""

import datetime
from collections.abc import Sequence
from typing import Annotated, Any, Self
from uuid import UUID

from msgspec import Meta, Struct

from cards.catalog.history import HistoryStep
from cards.draft.editing.batch import FAULTS_LISTED, Fault, Hidden, Preview
from cards.draft.editing.service import Applied
from cards.models import Change
from cards.plugins.game import Values
from cards.pools.differences import FieldChange, compare_pools
from cards.pools.draft_settings import RULING
from cards.pools.draft_state import CardOverride, LayerSummary
from cards.pools.resolved import OtherName, Printing
from cards.web.shapes import about

_Revision = Annotated[int, about("Send it back as `based_on`.")]
_Card = Annotated[Values, Meta(extra_json_schema={"$ref": "#/components/schemas/Card"})]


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
    card: Annotated[_Card | None, about("Null while no layer that is on names it.")]
    artwork: str | None
    unchecked_abilities: Annotated[bool, about("The rulebook's play under another wording.")]
    proposals_dropped: bool
    overrides: Annotated[list[CardOverride], about("Lowest first.")]
    names: Sequence[OtherName]
    printings: Sequence[Printing]
    rulings: list[DraftRuling]


class Artwork(Struct):
    artwork: Annotated[str | None, about("The hash of the card's picture.")]
    image_url: Annotated[str, about("The card's face in the draft.")]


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


def _differences(changes: Sequence[FieldChange]) -> list[DraftDifference]:
    return [
        DraftDifference(c.field, c.before.value, c.after.value, c.before.source, c.after.source)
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
        return cls(change, step.was_there, step.is_there, _differences(step.differences))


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
