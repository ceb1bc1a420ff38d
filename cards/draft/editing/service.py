"""Previewing and applying changes to the draft.

A change is worked out with no lock held, since a large one takes minutes. The lock is taken only
to write it, and if another change came first, it is worked out again.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from django.db import transaction

from cards.draft.editing import part_edits
from cards.draft.editing.batch import Batch, Fault, Hidden, Preview
from cards.draft.editing.card_edits import edit_cards, empty_layers
from cards.draft.editing.checks import checked_text
from cards.draft.editing.conflicts import check_based_on
from cards.draft.editing.demonstration import follow_demonstration_cards
from cards.draft.editing.faults import refusal
from cards.draft.editing.released import keep_released_cards
from cards.draft.editing.resolving import hidden_values, resolve
from cards.draft.editing.workbench import Workbench
from cards.draft.editing.writing import Writer
from cards.models import Catalog, Change
from cards.plugins.registry import find_game
from cards.pools.draft_settings import LAYERS
from cards.pools.resolved import ResolvedPool
from cards.pools.store import keep_in_memory
from engine.core.errors import ConflictError, InputError

# A change that others keep overtaking is given up after this many tries and seconds.
_LEAST_TRIES = 3
_LEAST_SECONDS = 30


@dataclass(frozen=True)
class Applied:
    # None if there was nothing to change.
    change: Change | None
    pool: ResolvedPool
    revision: int
    # The card of each edit in `Batch.cards`.
    slugs: Sequence[str] = ()
    hidden: Sequence[Hidden] = ()


@dataclass(frozen=True)
class Pending:
    """A change that has been worked out on a workbench, and is not yet written."""

    # Unsaved.
    change: Change
    pool: ResolvedPool
    slugs: Sequence[str] = ()
    hidden: Sequence[Hidden] = ()
    # Writes whatever must stand or fall with the change. It runs even if the draft stays as it is.
    write_also: Callable[[], None] | None = None


def preview(batch: Batch) -> Preview:
    """Writes nothing. Cards at fault are listed; a fault in anything else is raised."""
    return _work(_new_bench(batch.game), batch, "")


def apply(batch: Batch, author: Any, reason: str) -> Applied:
    """`author` is a user, or None for the command line."""
    return commit(batch.game, lambda bench: prepare(bench, batch, author, reason))


def commit(game: str, work_out: Callable[[Workbench], Pending]) -> Applied:
    """Writes what `work_out` makes of the latest draft. That may rerun, so it must not write."""
    patience = time.monotonic() + _LEAST_SECONDS
    for tries in count(1):
        bench = _new_bench(game)
        try:
            pending = work_out(bench)
        except (InputError, LookupError):
            # It may have read some rows before another change, and some after.
            if bench.is_current():
                raise
        else:
            if applied := _write_if_current(bench, pending):
                return applied
        if tries >= _LEAST_TRIES and time.monotonic() > patience:
            break
    message = "The draft kept changing while this was worked out, so nothing was saved. Try again."
    raise ConflictError("draft_moved", message)


def prepare(bench: Workbench, batch: Batch, author: Any, reason: str) -> Pending:
    """Works a batch out for `commit`, or refuses it."""
    change = Change(author=author, reason=checked_text(reason, "The reason"), kind=batch.kind)
    result = _work(bench, batch, change.reason)
    if batch.based_on is not None:
        # Writing to a layer that is new changes the layers too, but overwrites nobody's work.
        about_layers = batch.layers or batch.layer_order is not None
        parts = [key for key in bench.changed_parts if key != LAYERS or about_layers]
        check_based_on(bench, batch.based_on, parts)
    if result.faults:
        raise refusal(result.faults)
    return Pending(change, result.pool, result.slugs, result.hidden)


def _new_bench(game: str) -> Workbench:
    return Workbench(Catalog.objects.get(game=find_game(game).slug))


def _work(bench: Workbench, batch: Batch, reason: str) -> Preview:
    part_edits.edit_format(bench, batch.format)
    part_edits.edit_layers(bench, batch)
    emptied = empty_layers(bench, batch.replace_layers)
    slugs = edit_cards(bench, batch, reason)
    keep_released_cards(bench, may_retire=emptied)
    part_edits.edit_rulings(bench, batch)
    part_edits.edit_starters(bench, batch)
    pool = bench.before if bench.changes_nothing else resolve(bench)
    follow_demonstration_cards(bench, pool)
    hidden = hidden_values(bench)
    faults = _placed(bench.faults, slugs)
    unchanged, revision = bench.changes_nothing, bench.catalog.revision
    return Preview(
        bench.before, pool, slugs, faults, hidden, set(bench.edited), unchanged, revision
    )


def _placed(faults: list[Fault], slugs: list[str]) -> list[Fault]:
    """A fault that showed only in the resolved card is put down to the card's last edit."""
    last_edit = {slug: index for index, slug in enumerate(slugs)}
    placed = (replace(f, edit=last_edit.get(f.slug)) if f.edit is None else f for f in faults)
    return sorted(dict.fromkeys(placed), key=lambda f: len(slugs) if f.edit is None else f.edit)


def _write_if_current(bench: Workbench, pending: Pending) -> Applied | None:
    if not bench.is_current():
        return None
    writer = None if bench.changes_nothing else Writer(bench, pending.pool, pending.change)
    with transaction.atomic():
        # Without `no_key`, PostgreSQL would hold up every new deck, which refers to this row.
        Catalog.objects.select_for_update(no_key=True).get(game=bench.catalog.game)
        if not bench.is_current():
            return None
        if writer:
            writer.write()
        if pending.write_also:
            pending.write_also()
    change, pool = (
        (pending.change, keep_in_memory(pending.pool)) if writer else (None, bench.before)
    )
    return Applied(change, pool, bench.catalog.revision, pending.slugs, pending.hidden)
