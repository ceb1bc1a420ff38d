"""Reverts a change, with the later changes that depend on it, as one new change.

Later work that does not depend on it is kept.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from cards.draft.editing.batch import Fault
from cards.draft.editing.checks import checked_text
from cards.draft.editing.draft_changes import DraftChanges
from cards.draft.editing.edits import (
    keep_released_cards,
    read_wordings,
    released_cards,
    retired,
    writable_layer,
)
from cards.draft.editing.history import (
    ABSENT,
    CardDelta,
    LaterChanges,
    changes_since,
    conflict_error,
    deltas_between,
    state_as_dict,
    state_from_dict,
    states_of,
)
from cards.draft.editing.resolving import resolve
from cards.draft.editing.service import Applied, Pending, commit
from cards.models import Change
from cards.names import name_key
from cards.plugins.game import Values
from cards.pools.draft_settings import LAYERS
from cards.pools.draft_state import CardState, LayerState, find_change, reverted_changes
from cards.pools.layering import flatten
from cards.pools.resolved import ResolvedPool
from engine.core.errors import ConflictError, InputError
from engine.core.wording import listing

_MOST_NAMED = 5
_CONFLICT = "revert_conflict"


@dataclass(frozen=True)
class RevertPlan:
    """A revert that has been worked out, and is not written."""

    change: Change
    # The later changes that must be reverted with it, oldest first.
    dependents: Sequence[Change]
    draft: DraftChanges
    # The draft as the revert would leave it.
    pool: ResolvedPool


def revert(
    game: str,
    change_id: UUID | str,
    author: Any,
    reason: str = "",
    *,
    with_dependents: bool = False,
    based_on: int | None = None,
) -> Applied:
    """Take a change back by making a new one. What is back already is left alone.

    If later changes depend on it, the refusal lists them as `dependents`. `with_dependents`
    reverts them too, unless the draft has moved on from `based_on`, where they were listed.
    """
    reason = checked_text(reason, "The reason")

    def work_out(draft: DraftChanges) -> Pending:
        plan = plan_revert(draft, change_id)
        if plan.dependents and not (with_dependents and based_on in (None, draft.catalog.revision)):
            raise _dependents_error(plan)
        change = Change(
            author=author,
            reason=reason,
            kind=Change.Kind.REVERT,
            summary=_summary(plan),
            reverts=plan.change,
            also_reverts=[dependent.number for dependent in plan.dependents],
        )
        return Pending(change, plan.pool, notes=list(notes_on(plan)))

    return commit(game, work_out)


def notes_on(plan: RevertPlan) -> Iterator[str]:
    """Yield sentences on the cards that the revert does not fully restore, with the cause."""
    draft = plan.draft
    if draft.changes_nothing:
        return
    retired: list[str] = []
    kept: list[str] = []
    for row in plan.change.cards.select_related("card"):
        slug, (before, after) = row.card.slug, states_of(row)
        if before != after and deltas_between(before, draft.state(slug)):
            card = plan.pool.cards.get(slug)
            is_retired = card and card.definition.retired and not row.digest_before
            (retired if is_retired else kept).append(card.name if card else draft.name_of(slug))
    if retired:
        yield f"Retired instead of removed, having been in a release: {_first_few(retired)}."
    if kept:
        yield f"Later changes to {_first_few(kept)} do not depend on it, and are kept."


def plan_revert(draft: DraftChanges, change_id: UUID | str) -> RevertPlan:
    """Work out what reverting a change takes and does. Nothing is written."""
    change = find_change(draft.game.slug, change_id)
    if change.number in reverted_changes(draft.game.slug):
        return RevertPlan(change, [], draft, draft.before)
    dependents: list[Change] = []
    # Each dependent may have dependents of its own.
    while True:
        try:
            return RevertPlan(change, dependents, draft, _Undo(draft, change, dependents).run())
        except _DependentsFoundError as error:
            dependents = sorted([*dependents, *error.changes], key=lambda one: one.number)
            draft.reset()


def _dependents_error(plan: RevertPlan) -> ConflictError:
    """Return the refusal that lists the changes which must be reverted too."""
    draft, ids = plan.draft, {str(change.uuid) for change in plan.dependents}
    since = plan.dependents[0].number - 1
    slugs = [slug for slug, card in draft.cards.items() if card.pk]
    settings = {key for change in plan.dependents for key in change.parts}
    later = [entry for entry in changes_since(draft, since, slugs, settings) if entry["id"] in ids]
    dependents = _dependents_in_words(plan)
    lead = f"Later work depends on this change, which can only be reverted with {dependents}."
    error = conflict_error(draft, _CONFLICT, lead, later)
    error.details["dependents"] = [
        {"id": str(change.uuid), "revision": change.number, "summary": change.summary}
        for change in plan.dependents
    ]
    return error


def _summary(plan: RevertPlan) -> str:
    summary = f"Reverted change {plan.change.number}"
    summary += "" if plan.change.reverts_id else f" ({plan.change.summary})"
    return f"{summary}, with {_dependents_in_words(plan)}" if plan.dependents else summary


def _dependents_in_words(plan: RevertPlan) -> str:
    numbers = [str(change.number) for change in plan.dependents]
    return f"change{'s' if len(numbers) > 1 else ''} {_first_few(numbers)}"


def _first_few(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listing([*names[:_MOST_NAMED], f"{more:,} more"] if more > 1 else list(names))


class _DependentsFoundError(Exception):
    """Raised when these later changes must be reverted too."""

    def __init__(self, changes: Collection[Change]) -> None:
        self.changes = changes


class _Undo:
    """Records in `draft` the opposite of a change and its dependents."""

    def __init__(self, draft: DraftChanges, first: Change, dependents: Collection[Change]) -> None:
        self.draft, self.first = draft, first
        self.changes = {first, *dependents}
        self.later = LaterChanges(first)
        self.blocking: set[Change] = set()
        # The cards and settings that are no longer as one of the changes left them.
        self.moved_cards: set[str] = set()
        self.moved_settings: set[str] = set()

    def run(self) -> ResolvedPool:
        """Return the resulting pool. A ConflictError means that reverting more would not help."""
        draft = self.draft
        newest_first = sorted(self.changes, key=lambda change: -change.number)
        for change in newest_first:
            self._undo(change)
        self._require(self.blocking)
        if self.moved_cards or self.moved_settings:
            later = changes_since(draft, self.first.number, self.moved_cards, self.moved_settings)
            raise conflict_error(draft, _CONFLICT, "Reverting this would undo later work.", later)
        _restore_needed_layers(draft)
        keep_released_cards(draft, may_retire=draft.states)
        read_wordings(draft, None)
        for change in newest_first:
            if LAYERS in change.parts:
                _remove_created_layers(draft, *change.parts[LAYERS])
        return self._resolve()

    def _require(self, changes: set[Change]) -> None:
        """Stop unless all these changes are among those being undone."""
        if others := changes - self.changes:
            raise _DependentsFoundError(others)

    def _undo(self, change: Change) -> None:
        draft, layers_after = self.draft, self.draft.layers
        rows = change.cards.select_related("card").only(
            "card__slug", "change", "state_before", "state_after"
        )
        states = {row.card.slug: states_of(row) for row in rows}
        draft.load(states)
        self.later.load(states)
        for key, pair in change.parts.items():
            self._undo_setting(change, key, *pair)
        created = {slug for slug, pair in states.items() if _creates(draft, slug, *pair)}
        released = set(released_cards(draft, created))
        self.blocking |= self.later.listing_cards(created - released, change)
        for slug, (before, after) in states.items():
            if slug in released:
                draft.states[slug] = retired(draft, draft.state(slug))
                continue
            if draft.state(slug) != after:
                built_on = self._built_on(change, slug, (before, after), layers_after)
                self.blocking.update(built_on)
            self._undo_card(change, slug, before, after)

    def _undo_setting(self, change: Change, key: str, before: Any, after: Any) -> None:
        if key == LAYERS:
            if not _revert_layers(self.draft, dict(before), dict(after)):
                self.moved_settings.add(key)
                self.blocking |= self.later.reordering_layers(change)
        elif (now := self.draft.setting(key)) != before:
            if now != after:
                self.moved_settings.add(key)
            self.blocking |= self.later.to_setting(key, change)
            self.draft.set_setting(key, before)

    def _undo_card(self, change: Change, slug: str, before: CardState, after: CardState) -> None:
        now = self.draft.state(slug)
        values, later = state_as_dict(now), self.later.deltas_on(slug, change)
        deltas = [d for d in deltas_between(before, after) if values.get(d.key, ABSENT) != d.before]
        for delta in deltas:
            since = CardDelta(delta.key, delta.after, values.get(delta.key, ABSENT))
            if since.before != since.after and not since.is_automatic(self.draft.game):
                self.moved_cards.add(slug)
            # Even if the value is the same again: it is then the later author's.
            self.blocking.update(other for other, done in later if done.key == delta.key)
            values[delta.key] = delta.before
        if not deltas:
            return
        state = self.draft.states[slug] = state_from_dict(values, _reasons(before, after, now))
        if _creates(self.draft, slug, state, now) and deltas_between(before, state):
            # The card would lose its last name, and later work would leave the draft with it.
            self.moved_cards.add(slug)
            self.blocking.update(other for other, done in later if _field_of(done) == "name")

    def _built_on(
        self,
        change: Change,
        slug: str,
        states: tuple[CardState, CardState],
        layers_after: list[LayerState],
    ) -> Iterator[Change]:
        """Find the later edits of a card that were made to suit what the change did to it."""
        draft, (before, after) = self.draft, states
        old = _values(draft, slug, before, draft.layers)
        new = _values(draft, slug, after, layers_after)
        # A layer that is switched makes a difference with no delta, and a hidden delta makes none.
        fields = {field for field in old | new if old.get(field) != new.get(field)}
        fields |= {_field_of(delta) for delta in deltas_between(before, after)}
        tied = draft.game.tied_fields(fields, old, new)
        is_new = _creates(draft, slug, before, after)
        standing = {delta.key for delta in deltas_between(after, draft.state(slug))}
        for other, delta in self.later.deltas_on(slug, change):
            if delta.key in standing and (is_new or _field_of(delta) in tied):
                yield other

    def _resolve(self) -> ResolvedPool:
        draft = self.draft
        try:
            pool = resolve(draft)
        except InputError as error:
            self._require(self.later.to_the_format(self.first))
            causes = [error.message]
        else:
            if not draft.faults:
                return pool
            self.later.load(fault.slug for fault in draft.faults)
            self._require(
                {change for fault in draft.faults for change in self._likely_cause(fault)}
            )
            causes = [f"{draft.name_of(fault.slug)}: {fault.message}" for fault in draft.faults]
        message = " ".join(["Reverting this would leave the draft invalid.", *causes[:3]])
        raise conflict_error(draft, _CONFLICT, message, [])

    def _likely_cause(self, fault: Fault) -> list[Change]:
        """Find the latest change that may cause a fault. If it remains, the next is tried."""
        if fault.code == "name_taken":
            suspects = self._taking_names_of(fault.slug)
        else:
            deltas = self.later.deltas_on(fault.slug, self.first)
            deltas = [(change, delta) for change, delta in deltas if change not in self.changes]
            same_field = [change for change, delta in deltas if _field_of(delta) == fault.field]
            suspects = same_field or [change for change, _ in deltas]
        return sorted(set(suspects) - self.changes, key=lambda change: change.number)[-1:]

    def _taking_names_of(self, slug: str) -> list[Change]:
        names = set(map(name_key, self.draft.stack(slug).names))
        return [
            change
            for card in self.draft.before.cards.values()
            if card.slug != slug and names & set(map(name_key, [card.name, *card.other_names]))
            for change, delta in self.later.deltas_on(card.slug, self.first)
            if name_key(_name_given(delta)) in names
        ]


def _field_of(delta: CardDelta) -> str:
    return delta.key.item if delta.key.kind == "field" else ""


def _name_given(delta: CardDelta) -> str:
    if delta.after and delta.key.kind == "name":
        return delta.key.group
    is_name = delta.key.kind == "printing" or _field_of(delta) == "name"
    return delta.after if is_name and delta.after else ""


def _values(draft: DraftChanges, slug: str, state: CardState, layers: list[LayerState]) -> Values:
    return flatten(draft.game, replace(draft.cards[slug], state=state).stack(layers)).values


def _creates(draft: DraftChanges, slug: str, before: CardState, after: CardState) -> bool:
    """Return whether the card first has a name in `after`, even in a layer that is off."""
    card = draft.cards[slug]

    def is_named(state: CardState) -> bool:
        return any(entry.values.get("name") for entry in state.overrides.values())

    return not (card.base or card.proposal or is_named(before)) and is_named(after)


def _reasons(before: CardState, after: CardState, now: CardState) -> dict[str, str]:
    """Return each layer's reason. An override that was written again keeps its later one."""
    later = {n: entry for n, entry in now.overrides.items() if entry != after.overrides.get(n)}
    return {n: entry.reason for n, entry in (now.overrides | before.overrides | later).items()}


def _revert_layers(draft: DraftChanges, before: dict[str, bool], after: dict[str, bool]) -> bool:
    """Undo a change to the layers. Return False if they were reordered since."""
    now = dict(draft.layers)
    now |= {name: on for name, on in before.items() if name in now and after.get(name, on) != on}
    common = [name for name in before if name in after and name in now]
    order = list(now)
    if common != (reordered := [name for name in after if name in common]):
        if [name for name in now if name in common] not in (common, reordered):
            return False
        former = iter(common)
        order = [next(former) if name in common else name for name in now]
    layers = [LayerState(name, now[name]) for name in order]
    for place, (name, enabled) in enumerate(before.items()):
        if name not in after and name.lower() not in map(str.lower, now):
            layers.insert(place, LayerState(name, enabled))
    draft.layers = layers
    return True


def _restore_needed_layers(draft: DraftChanges) -> None:
    """Recreate each layer that was removed once it was empty, and gets its values back."""
    for name in sorted({name for state in draft.states.values() for name in state.overrides}):
        if (known := writable_layer(draft, name)) != name:
            message = f"The layer {name} has since been replaced by one named {known}."
            raise conflict_error(draft, _CONFLICT, message, [])


def _remove_created_layers(draft: DraftChanges, before: list[Any], after: list[Any]) -> None:
    for name in dict(after).keys() - dict(before).keys():
        slugs = {*draft.load_layers([name]), *draft.states}
        if not any(name in draft.state(slug).overrides for slug in slugs):
            draft.layers = [layer for layer in draft.layers if layer.name != name]
