"""Previews and applies changes to the draft.

`apply` takes a `Batch` through these modules:

1. `edits` records it in memory, with `checks` on what was typed. The game reads its wordings.
2. `resolving` computes the new pool, and finds the cards at fault.
3. `history` refuses it if it would overwrite what others have changed meanwhile.
4. `writing` stores it as one `Change`, which `reverts` can undo.

Only the last step holds the lock, since working out a large change takes minutes. If another
change came first, the steps are repeated.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from django.db import transaction
from msgspec.structs import replace

from cards.draft.editing.batch import Batch, Fault, Hidden, Preview, refusal
from cards.draft.editing.checks import checked_text
from cards.draft.editing.demonstration import follow_demonstration_cards
from cards.draft.editing.draft_changes import DraftChanges
from cards.draft.editing.edits import record_batch
from cards.draft.editing.history import check_based_on
from cards.draft.editing.resolving import hidden_values, resolve
from cards.draft.editing.writing import Writer
from cards.models import Catalog, Change
from cards.pools.draft_settings import LAYERS
from cards.pools.resolved import ResolvedPool
from cards.pools.store import keep_in_memory
from engine.core.errors import ConflictError, InputError

# A change that others keep overtaking is given up after this many tries and seconds.
_LEAST_TRIES = 3
_LEAST_SECONDS = 30


@dataclass(frozen=True)
class Applied:
    """The result of a committed change."""

    # None if there was nothing to change.
    change: Change | None
    pool: ResolvedPool
    revision: int
    # The card of each edit in `Batch.cards`.
    slugs: Sequence[str] = ()
    hidden: Sequence[Hidden] = ()
    # Of a revert: sentences on the cards that do not return to how they were.
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Pending:
    """A change that has been worked out, and is not yet written."""

    # Unsaved.
    change: Change
    pool: ResolvedPool
    slugs: Sequence[str] = ()
    hidden: Sequence[Hidden] = ()
    notes: Sequence[str] = ()
    # Writes whatever must stand or fall with the change. It runs even if the draft stays as it is.
    write_also: Callable[[], None] | None = None


def preview(batch: Batch) -> Preview:
    """Return what a batch would do. Cards at fault are listed; any other fault is raised."""
    return _work_out_batch(DraftChanges(batch.game), batch, "")


def apply(batch: Batch, author: Any, reason: str) -> Applied:
    """Write a batch as one change. `author` is a user, or None for the command line."""
    return commit(batch.game, lambda draft: prepare(draft, batch, author, reason))


def commit(game: str, work_out: Callable[[DraftChanges], Pending]) -> Applied:
    """Write the change that `work_out` makes to the latest draft.

    `work_out` may run several times, so it must not write.
    """
    deadline = time.monotonic() + _LEAST_SECONDS
    for tries in count(1):
        draft = DraftChanges(game)
        try:
            pending = work_out(draft)
        except (InputError, LookupError):
            # It may have read some rows before another change, and some after.
            if draft.is_current():
                raise
        else:
            if applied := _write_if_current(draft, pending):
                return applied
        if tries >= _LEAST_TRIES and time.monotonic() > deadline:
            break
    message = "The draft kept changing while this was worked out, so nothing was saved. Try again."
    raise ConflictError("draft_moved", message)


def prepare(draft: DraftChanges, batch: Batch, author: Any, reason: str) -> Pending:
    """Work a batch out for `commit`, or refuse it."""
    change = Change(author=author, reason=checked_text(reason, "The reason"), kind=batch.kind)
    result = _work_out_batch(draft, batch, change.reason)
    if batch.based_on is not None:
        # Writing to a layer that is new changes the layers too, but overwrites nobody's work.
        about_layers = batch.layers or batch.layer_order is not None
        settings = [key for key in draft.changed_settings if key != LAYERS or about_layers]
        check_based_on(draft, batch.based_on, settings)
    if result.faults:
        raise refusal(result.faults)
    return Pending(change, result.pool, result.slugs, result.hidden)


def _work_out_batch(draft: DraftChanges, batch: Batch, reason: str) -> Preview:
    slugs = record_batch(draft, batch, reason)
    pool = draft.before if draft.changes_nothing else resolve(draft)
    follow_demonstration_cards(draft, pool)
    hidden = hidden_values(draft)
    faults = _attribute_faults(draft.faults, slugs)
    unchanged, revision = draft.changes_nothing, draft.catalog.revision
    return Preview(draft.before, pool, slugs, faults, hidden, unchanged, revision)


def _attribute_faults(faults: list[Fault], slugs: list[str]) -> list[Fault]:
    """Put each fault that showed only in the resolved card down to the card's last edit."""
    last_edit = {slug: index for index, slug in enumerate(slugs)}
    placed = (replace(f, edit=last_edit.get(f.slug)) if f.edit is None else f for f in faults)
    return sorted(dict.fromkeys(placed), key=lambda f: len(slugs) if f.edit is None else f.edit)


def _write_if_current(draft: DraftChanges, pending: Pending) -> Applied | None:
    """Write under the catalog's lock, or return None if another change came first."""
    if not draft.is_current():
        return None
    writer = None if draft.changes_nothing else Writer(draft, pending.pool, pending.change)
    with transaction.atomic():
        # Without `no_key`, PostgreSQL would hold up every new deck, which refers to this row.
        Catalog.objects.select_for_update(no_key=True).get(game=draft.catalog.game)
        if not draft.is_current():
            return None
        if writer:
            writer.write()
        if pending.write_also:
            pending.write_also()
    change = pending.change if writer else None
    pool = keep_in_memory(pending.pool) if writer else draft.before
    revision = draft.catalog.revision
    return Applied(change, pool, revision, pending.slugs, pending.hidden, pending.notes)
