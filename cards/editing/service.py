"""Previewing, applying and reverting changes to the draft."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from django.db import transaction

from cards.editing import part_edits
from cards.editing.batch import Batch, Fault, Hidden, Preview
from cards.editing.card_edits import edit_cards, empty_layers
from cards.editing.checks import checked_text
from cards.editing.conflicts import check_based_on, conflict
from cards.editing.demonstration import follow_demonstration_cards
from cards.editing.faults import refusal
from cards.editing.parts import LAYERS
from cards.editing.reading import find_change
from cards.editing.released import keep_released_cards
from cards.editing.resolving import hidden_values, resolve
from cards.editing.reverting import take_back
from cards.editing.workbench import Workbench
from cards.editing.writing import write
from cards.games import find_game
from cards.models import Catalog, Change
from cards.releases.resolved import ResolvedPool
from cards.releases.store import keep_in_memory


@dataclass(frozen=True)
class Applied:
    # None if there was nothing to change.
    change: Change | None
    pool: ResolvedPool
    revision: int
    # The card of each edit in `Batch.cards`.
    slugs: Sequence[str] = ()
    hidden: Sequence[Hidden] = ()


def preview(batch: Batch) -> Preview:
    """Writes nothing. Cards at fault are listed; a fault in anything else is raised."""
    return _work(Workbench(Catalog.objects.get(game=find_game(batch.game).slug)), batch, "")


@transaction.atomic
def apply(batch: Batch, author: Any, reason: str) -> Applied:
    """`author` is a user, or None for the command line."""
    change = Change(author=author, reason=checked_text(reason, "The reason"), kind=batch.kind)
    bench = _locked_bench(batch.game)
    result = _work(bench, batch, change.reason)
    if batch.based_on is not None:
        # Writing to a layer that is new changes the layers too, but overwrites nobody's work.
        about_layers = batch.layers or batch.layer_order is not None
        parts = [key for key in bench.changed_parts if key != LAYERS or about_layers]
        check_based_on(bench, batch.based_on, parts)
    if result.faults:
        raise refusal(result.faults)
    return replace(_commit(bench, result.pool, change), slugs=result.slugs, hidden=result.hidden)


@transaction.atomic
def revert(game: str, change_id: UUID | str, author: Any, reason: str = "") -> Applied:
    """Takes a change back by making a new one. What is back already is left alone."""
    bench = _locked_bench(game)
    undone = find_change(game, change_id)
    take_back(bench, undone)
    pool = resolve(bench)
    if bench.faults:
        message = f"Later work depends on this change. {refusal(bench.faults).message}"
        raise conflict(bench, "revert_conflict", message, [])
    change = Change(author=author, kind=Change.Kind.REVERT, reverts=undone)
    change.reason = checked_text(reason, "The reason")
    change.summary = f"Reverted change {undone.number}"
    change.summary += "" if undone.reverts_id else f" ({undone.summary})"
    return _commit(bench, pool, change)


def _locked_bench(game: str) -> Workbench:
    """Changes take turns, so each sees all that came before it."""
    return Workbench(Catalog.objects.select_for_update().get(game=find_game(game).slug))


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


def _commit(bench: Workbench, pool: ResolvedPool, change: Change) -> Applied:
    if bench.changes_nothing:
        return Applied(None, bench.before, bench.catalog.revision)
    write(bench, pool, change)
    return Applied(change, keep_in_memory(pool), change.number)
