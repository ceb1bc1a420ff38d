"""Reverting a change together with the later changes that depend on it, as one new change."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from cards.draft.editing.checks import checked_text
from cards.draft.editing.conflicts import changes_since, conflict
from cards.draft.editing.restored_wordings import mark_wordings_stale, unchecked_restored_wordings
from cards.draft.editing.reverting import LaterWorkError, take_back
from cards.draft.editing.service import Applied, Pending, commit
from cards.draft.editing.steps import states_of, steps_between
from cards.draft.editing.workbench import Workbench
from cards.models import Catalog, Change
from cards.plugins.registry import find_game
from cards.pools.draft_queries import find_change, reverted_changes
from cards.pools.resolved import ResolvedPool
from engine.core.errors import ConflictError
from engine.core.wording import listing

_MOST_NAMED = 5


@dataclass(frozen=True)
class RevertPlan:
    change: Change
    # The later changes that must be reverted with it, oldest first.
    dependents: Sequence[Change]
    bench: Workbench
    # The draft as the revert would leave it.
    pool: ResolvedPool


@dataclass(frozen=True)
class Reverted(Applied):
    # Sentences on the cards that do not return to how they were before the change.
    notes: Sequence[str] = ()


def plan_revert(game: str, change_id: UUID | str) -> RevertPlan:
    """Work out what reverting a change takes and does. Nothing is written."""
    return _plan(Workbench(Catalog.objects.get(game=find_game(game).slug)), change_id)


def revert(
    game: str,
    change_id: UUID | str,
    author: Any,
    reason: str = "",
    *,
    with_dependents: bool = False,
    based_on: int | None = None,
) -> Reverted:
    """Take a change back by making a new one. What is back already is left alone.

    If later changes depend on it, the refusal lists them as `dependents`. `with_dependents`
    reverts them too, unless the draft has moved on from `based_on`, where they were listed.
    """
    reason = checked_text(reason, "The reason")
    notes: list[str] = []

    def work_out(bench: Workbench) -> Pending:
        plan = _plan(bench, change_id)
        if plan.dependents and not (with_dependents and based_on in (None, bench.catalog.revision)):
            raise _offer(plan)
        notes[:] = notes_on(plan)
        change = Change(
            author=author,
            reason=reason,
            kind=Change.Kind.REVERT,
            summary=_summary(plan),
            reverts=plan.change,
            also_reverts=[dependent.number for dependent in plan.dependents],
        )
        stale = unchecked_restored_wordings(bench, plan.pool)
        return Pending(
            change, plan.pool, write_also=lambda: mark_wordings_stale(bench.game.slug, stale)
        )

    applied = commit(game, work_out)
    return Reverted(applied.change, applied.pool, applied.revision, notes=notes)


def notes_on(plan: RevertPlan) -> Iterator[str]:
    """Name the cards that the revert does not return to how they were, with the cause."""
    bench = plan.bench
    if bench.changes_nothing:
        return
    retired: list[str] = []
    kept: list[str] = []
    for row in plan.change.cards.select_related("card"):
        slug, (before, after) = row.card.slug, states_of(row)
        if before != after and steps_between(before, bench.state(slug)):
            card = plan.pool.cards.get(slug)
            is_retired = card and card.definition.retired and not row.digest_before
            (retired if is_retired else kept).append(card.name if card else bench.name_of(slug))
    if retired:
        yield f"Retired instead of removed, having been in a release: {_some(retired)}."
    if kept:
        yield f"Later changes to {_some(kept)} do not depend on it, and are kept."


def _plan(bench: Workbench, change_id: UUID | str) -> RevertPlan:
    change = find_change(bench.game.slug, change_id)
    if change.number in reverted_changes(bench.game.slug):
        return RevertPlan(change, [], bench, bench.before)
    dependents: list[Change] = []
    # Each dependent may have dependents of its own.
    while True:
        try:
            return RevertPlan(change, dependents, bench, take_back(bench, change, dependents))
        except LaterWorkError as error:
            dependents = sorted([*dependents, *error.changes], key=lambda one: one.number)
            _clear(bench)


def _clear(bench: Workbench) -> None:
    bench.states.clear()
    bench.faults.clear()
    for key in bench.changed_parts:
        bench.set_part(key, bench.part_before(key))


def _offer(plan: RevertPlan) -> ConflictError:
    bench, ids = plan.bench, {str(change.uuid) for change in plan.dependents}
    since = plan.dependents[0].number - 1
    slugs = [slug for slug, card in bench.cards.items() if card.pk]
    parts = {key for change in plan.dependents for key in change.parts}
    told = [entry for entry in changes_since(bench, since, slugs, parts) if entry["id"] in ids]
    lead = f"Later work depends on this change, which can only be reverted with {_numbers(plan)}."
    error = conflict(bench, "revert_conflict", lead, told)
    error.details["dependents"] = [
        {"id": str(change.uuid), "revision": change.number, "summary": change.summary}
        for change in plan.dependents
    ]
    return error


def _summary(plan: RevertPlan) -> str:
    summary = f"Reverted change {plan.change.number}"
    summary += "" if plan.change.reverts_id else f" ({plan.change.summary})"
    return f"{summary}, with {_numbers(plan)}" if plan.dependents else summary


def _numbers(plan: RevertPlan) -> str:
    numbers = [str(change.number) for change in plan.dependents]
    return f"change{'s' if len(numbers) > 1 else ''} {_some(numbers)}"


def _some(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listing([*names[:_MOST_NAMED], f"{more:,} more"] if more > 1 else list(names))
