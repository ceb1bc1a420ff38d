"""What a designer asks for, and what would come of it."""

import datetime
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from uuid import UUID

from cards.plugins.game import Values
from cards.plugins.registry import DEFAULT_GAME
from cards.pools.draft_state import LayerState
from cards.pools.resolved import OtherName, Printing, ResolvedPool
from cards.pools.starters import Starter

__all__ = ["Batch", "CardEdit", "Fault", "Hidden", "LayerState", "Preview", "RulingEdit"]

DEFAULT_LAYER = "edits"


@dataclass(frozen=True, kw_only=True)
class CardEdit:
    """Changes to one card. Whatever is not mentioned stays as it is."""

    # Without a slug the card is new, and its slug comes from `values["name"]`.
    slug: str = ""
    # The card is new although a slug is given.
    new: bool = False
    layer: str = DEFAULT_LAYER
    # By JSON name, `artwork` (a picture's hash) included. None makes a field unknown.
    values: Values = field(default_factory=dict)
    # Fields that the layer stops overriding.
    reset: Collection[str] = ()
    # Fields whose value, be it proposed, partial or unchecked, becomes the designer's own.
    confirm: Collection[str] = ()
    # True drops our proposals for the card, False brings them back.
    drop_proposals: bool | None = None
    # Each replaces the designer's whole list.
    names: Sequence[OtherName] | None = None
    printings: Sequence[Printing] | None = None


@dataclass(frozen=True, kw_only=True)
class RulingEdit:
    """A new ruling, or with an id the whole new content of one."""

    id: UUID | None = None
    cards: Sequence[str]
    text: str
    kind: str = "clarification"
    date: datetime.date | None = None


@dataclass(frozen=True, kw_only=True)
class Batch:
    """Applied whole or not at all. Edits of one card take effect in their order."""

    game: str = DEFAULT_GAME
    cards: Sequence[CardEdit] = ()
    # Layers that are emptied first. A released card that only they define stays, retired.
    replace_layers: Collection[str] = ()
    # The format's numbers and whole word lists. None goes back to the shipped value.
    format: Values = field(default_factory=dict)
    # Layers to switch on or off. One that is new, here or in an edit, is created on top.
    layers: Sequence[LayerState] = ()
    # Every designer's layer, lowest first.
    layer_order: Sequence[str] | None = None
    rulings: Sequence[RulingEdit] = ()
    remove_rulings: Collection[UUID] = ()
    # Replaces all that an earlier guide brought: see `cards.pools.guides.stored_guide`.
    guide: Values | None = None
    # Each is added to the draft's starters, or replaces the one with its slug.
    starters: Sequence[Starter] = ()
    # "edit" or "import", for the history.
    kind: str = "edit"
    # The draft's revision that the author saw. A later change to the same thing is a conflict.
    based_on: int | None = None


@dataclass(frozen=True)
class Fault:
    """Why a card cannot be as the batch leaves it."""

    slug: str
    # A JSON name, or "" for the card as a whole.
    field: str
    message: str
    code: str = "invalid_definition"
    # The place in `Batch.cards` of the edit at fault. None if the card suffers from another.
    edit: int | None = None


@dataclass(frozen=True)
class Hidden:
    """A value that is saved but does not show."""

    slug: str
    field: str
    layer: str
    # The higher layer that sets the field, or `layer` itself if that is switched off.
    by: str


@dataclass(frozen=True)
class Preview:
    before: ResolvedPool
    # A card with a fault is here as it was before.
    pool: ResolvedPool
    # The card of each edit in `Batch.cards`.
    slugs: Sequence[str]
    faults: Sequence[Fault]
    hidden: Sequence[Hidden]
    # The cards that would be written to, whether or not that shows in the pool.
    edited: Collection[str]
    changes_nothing: bool
    revision: int
