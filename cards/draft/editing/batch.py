"""The records that describe an edit of the draft, its preview and its faults."""

import datetime
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Annotated
from uuid import UUID

import msgspec

from cards.plugins.game import Values
from cards.plugins.registry import DEFAULT_GAME
from cards.pools.draft_state import LayerState as LayerState
from cards.pools.resolved import OtherName, Printing, ResolvedPool
from cards.pools.store import Starter
from cards.web.shapes import about
from engine.core.errors import InputError, NotFoundError
from engine.core.schema import DefinitionError

DEFAULT_LAYER = "edits"
_FAULTS_IN_MESSAGE = 3
FAULTS_LISTED = 200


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
    """A new ruling or, with an id, the whole new content of an existing one."""

    id: UUID | None = None
    cards: Sequence[str]
    text: str
    kind: str = "clarification"
    date: datetime.date | None = None


@dataclass(frozen=True, kw_only=True)
class Batch:
    """A set of edits that is applied whole or not at all. A card's edits apply in their order."""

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
    # Replaces all that an earlier guide brought: see `cards.pools.rulings.stored_guide`.
    guide: Values | None = None
    # Each is added to the draft's starters, or replaces the one with its slug.
    starters: Sequence[Starter] = ()
    # "edit" or "import", for the history.
    kind: str = "edit"
    # The draft's revision that the author saw. A later change to the same key is a conflict.
    based_on: int | None = None


class Fault(msgspec.Struct, frozen=True, rename={"slug": "card"}):
    """A reason why a card cannot be saved as the batch leaves it."""

    slug: str
    field: Annotated[str, about("A JSON name, or empty for the card as a whole.")]
    message: str
    code: str = "invalid_definition"
    # None if the card suffers from another card's edit.
    edit: Annotated[int | None, about("Its place among the cards sent, from 0.")] = None


class Hidden(msgspec.Struct, frozen=True, rename={"slug": "card"}):
    """A value that is saved, but is covered by a higher layer or is in one that is off."""

    slug: str
    field: str
    layer: str
    by: Annotated[str, about("The higher layer that sets it, or its own if that is off.")]


@dataclass(frozen=True)
class Preview:
    """What applying a batch would do."""

    before: ResolvedPool
    # A card with a fault is here as it was before.
    pool: ResolvedPool
    # The card of each edit in `Batch.cards`.
    slugs: Sequence[str]
    faults: Sequence[Fault]
    hidden: Sequence[Hidden]
    changes_nothing: bool
    revision: int


def fault_from(error: InputError, slug: str, edit: int | None = None) -> Fault:
    """Convert an error about one card to a fault, naming the field where the error does."""
    if not isinstance(error, DefinitionError):
        return Fault(slug, "", error.message, error.code, edit)
    path = error.path.removeprefix(slug).lstrip(".")
    field = re.split(r"[.\[]", path)[0]
    message = error.reason if path == field else f"{path}: {error.reason}"
    return Fault(slug, field, message, error.code, edit)


def refusal(faults: Sequence[Fault]) -> InputError:
    """Return the one error that refuses a batch for these faults."""
    lines = [
        f"{'.'.join(filter(None, [f.slug, f.field]))}: {f.message}"
        for f in faults[:_FAULTS_IN_MESSAGE]
    ]
    if len(faults) > _FAULTS_IN_MESSAGE:
        lines.append(f"And {len(faults) - _FAULTS_IN_MESSAGE:,} more.")
    kind = NotFoundError if faults[0].code == "unknown_card" else InputError
    errors = msgspec.to_builtins(faults[:FAULTS_LISTED])
    return kind(faults[0].code, "\n".join(lines), errors=errors)
