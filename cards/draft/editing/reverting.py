"""Puts on the workbench the opposite of a change. Later work that does not depend on it is kept."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from cards.draft.editing.batch import Fault
from cards.draft.editing.conflicts import changes_since, conflict
from cards.draft.editing.later_work import LaterWork
from cards.draft.editing.part_edits import writable_layer
from cards.draft.editing.released import keep_released_cards, released_cards, retired
from cards.draft.editing.resolving import resolve
from cards.draft.editing.steps import ABSENT, Step, state_from, states_of, steps_between, things_of
from cards.draft.editing.workbench import Workbench
from cards.models import Change
from cards.names import name_key
from cards.plugins.game import Values
from cards.pools.draft_settings import LAYERS
from cards.pools.draft_state import CardState, LayerState
from cards.pools.layering import flatten
from cards.pools.resolved import ResolvedPool
from engine.core.errors import ConflictError, InputError


class LaterWorkError(ConflictError):
    """A revert cannot go ahead unless these later changes are reverted with it."""

    def __init__(self, changes: Collection[Change]) -> None:
        super().__init__("revert_conflict", "Later work depends on this change.")
        self.changes = changes


def take_back(
    bench: Workbench, change: Change, dependents: Collection[Change] = ()
) -> ResolvedPool:
    """Undo a change and its `dependents` on the workbench, and return the pool that comes of it.

    Raises LaterWorkError if further changes depend on these, and a plain ConflictError if
    reverting more would not help.
    """
    return _Undoing(bench, change, dependents).run()


class _Undoing:
    def __init__(self, bench: Workbench, first: Change, dependents: Collection[Change]) -> None:
        self.bench, self.first = bench, first
        self.changes = {first, *dependents}
        self.later = LaterWork(first)
        self.in_the_way: set[Change] = set()
        # The cards and parts that are no longer as one of the changes left them.
        self.moved_cards: set[str] = set()
        self.moved_parts: set[str] = set()

    def run(self) -> ResolvedPool:
        bench = self.bench
        newest_first = sorted(self.changes, key=lambda change: -change.number)
        for change in newest_first:
            self._undo(change)
        self._stop_for(self.in_the_way)
        if self.moved_cards or self.moved_parts:
            later = changes_since(bench, self.first.number, self.moved_cards, self.moved_parts)
            raise conflict(bench, "revert_conflict", "Reverting this would undo later work.", later)
        _restore_needed_layers(bench)
        keep_released_cards(bench, may_retire=bench.states)
        for change in newest_first:
            if LAYERS in change.parts:
                _remove_created_layers(bench, *change.parts[LAYERS])
        return self._resolve()

    def _stop_for(self, changes: set[Change]) -> None:
        if others := changes - self.changes:
            raise LaterWorkError(others)

    def _undo(self, change: Change) -> None:
        bench, layers_after = self.bench, self.bench.layers
        rows = change.cards.select_related("card").only(
            "card__slug", "change", "state_before", "state_after"
        )
        states = {row.card.slug: states_of(row) for row in rows}
        bench.load(states)
        self.later.load(states)
        for key, pair in change.parts.items():
            self._undo_part(change, key, *pair)
        created = {slug for slug, pair in states.items() if _creates(bench, slug, *pair)}
        released = set(released_cards(bench, created))
        self.in_the_way |= self.later.listing_cards(created - released, change)
        for slug, (before, after) in states.items():
            if slug in released:
                bench.states[slug] = retired(bench, bench.state(slug))
                continue
            if bench.state(slug) != after:
                built_on = self._built_on(change, slug, (before, after), layers_after)
                self.in_the_way.update(built_on)
            self._undo_card(change, slug, before, after)

    def _undo_part(self, change: Change, key: str, before: Any, after: Any) -> None:
        if key == LAYERS:
            if not _revert_layers(self.bench, dict(before), dict(after)):
                self.moved_parts.add(key)
                self.in_the_way |= self.later.reordering_layers(change)
        elif (now := self.bench.part(key)) != before:
            if now != after:
                self.moved_parts.add(key)
            self.in_the_way |= self.later.to_part(key, change)
            self.bench.set_part(key, before)

    def _undo_card(self, change: Change, slug: str, before: CardState, after: CardState) -> None:
        now = self.bench.state(slug)
        things, later = things_of(now), self.later.steps_on(slug, change)
        steps = [s for s in steps_between(before, after) if things.get(s.thing, ABSENT) != s.before]
        for step in steps:
            if things.get(step.thing, ABSENT) != step.after:
                self.moved_cards.add(slug)
            # Even if the value is the same again: it is then the later author's.
            self.in_the_way.update(other for other, done in later if done.thing == step.thing)
            things[step.thing] = step.before
        if not steps:
            return
        state = self.bench.states[slug] = state_from(things, _reasons(before, after, now))
        if _creates(self.bench, slug, state, now) and steps_between(before, state):
            # The card would lose its last name, and later work would leave the draft with it.
            self.moved_cards.add(slug)
            self.in_the_way.update(other for other, done in later if _field_of(done) == "name")

    def _built_on(
        self,
        change: Change,
        slug: str,
        states: tuple[CardState, CardState],
        layers_after: list[LayerState],
    ) -> Iterator[Change]:
        """Find the later edits of a card that were made to suit what the change did to it."""
        bench, (before, after) = self.bench, states
        old = _values(bench, slug, before, bench.layers)
        new = _values(bench, slug, after, layers_after)
        # A layer that is switched makes a difference with no step, and a hidden step makes none.
        fields = {field for field in old | new if old.get(field) != new.get(field)}
        fields |= {_field_of(step) for step in steps_between(before, after)}
        tied = bench.game.tied_fields(fields, old, new)
        is_new = _creates(bench, slug, before, after)
        standing = {step.thing for step in steps_between(after, bench.state(slug))}
        for other, step in self.later.steps_on(slug, change):
            if step.thing in standing and (is_new or _field_of(step) in tied):
                yield other

    def _resolve(self) -> ResolvedPool:
        bench = self.bench
        try:
            pool = resolve(bench)
        except InputError as error:
            self._stop_for(self.later.to_the_format(self.first))
            causes = [error.message]
        else:
            if not bench.faults:
                return pool
            self.later.load(fault.slug for fault in bench.faults)
            self._stop_for({change for fault in bench.faults for change in self._causing(fault)})
            causes = [f"{bench.name_of(fault.slug)}: {fault.message}" for fault in bench.faults]
        message = " ".join(["Reverting this would leave the draft invalid.", *causes[:3]])
        raise conflict(bench, "revert_conflict", message, [])

    def _causing(self, fault: Fault) -> list[Change]:
        """Find the latest change that may cause a fault. If it remains, the next is tried."""
        if fault.code == "name_taken":
            suspects = self._taking_names_of(fault.slug)
        else:
            steps = self.later.steps_on(fault.slug, self.first)
            steps = [(change, step) for change, step in steps if change not in self.changes]
            same_field = [change for change, step in steps if _field_of(step) == fault.field]
            suspects = same_field or [change for change, _ in steps]
        return sorted(set(suspects) - self.changes, key=lambda change: change.number)[-1:]

    def _taking_names_of(self, slug: str) -> list[Change]:
        names = set(map(name_key, self.bench.stack(slug).names))
        return [
            change
            for card in self.bench.before.cards.values()
            if card.slug != slug and names & set(map(name_key, [card.name, *card.other_names]))
            for change, step in self.later.steps_on(card.slug, self.first)
            if name_key(_name_given(step)) in names
        ]


def _field_of(step: Step) -> str:
    return step.thing.item if step.thing.kind == "field" else ""


def _name_given(step: Step) -> str:
    if step.after and step.thing.kind == "name":
        return step.thing.group
    is_name = step.thing.kind == "printing" or _field_of(step) == "name"
    return step.after if is_name and step.after else ""


def _values(bench: Workbench, slug: str, state: CardState, layers: list[LayerState]) -> Values:
    return flatten(bench.game, replace(bench.cards[slug], state=state).stack(layers)).values


def _creates(bench: Workbench, slug: str, before: CardState, after: CardState) -> bool:
    """Whether the card first has a name in `after`. A layer that is switched off counts."""
    card = bench.cards[slug]

    def is_named(state: CardState) -> bool:
        return any(entry.values.get("name") for entry in state.overrides.values())

    return not (card.base or card.proposal or is_named(before)) and is_named(after)


def _reasons(before: CardState, after: CardState, now: CardState) -> dict[str, str]:
    """A layer's entry that was written again since keeps its later reason."""
    later = {n: entry for n, entry in now.overrides.items() if entry != after.overrides.get(n)}
    return {n: entry.reason for n, entry in (now.overrides | before.overrides | later).items()}


def _revert_layers(bench: Workbench, before: dict[str, bool], after: dict[str, bool]) -> bool:
    now = dict(bench.layers)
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
    bench.layers = layers
    return True


def _restore_needed_layers(bench: Workbench) -> None:
    """A layer that was removed once it was empty comes back with its values."""
    for name in sorted({name for state in bench.states.values() for name in state.overrides}):
        if (known := writable_layer(bench, name)) != name:
            message = f"The layer {name} has since been replaced by one named {known}."
            raise conflict(bench, "revert_conflict", message, [])


def _remove_created_layers(bench: Workbench, before: list[Any], after: list[Any]) -> None:
    for name in dict(after).keys() - dict(before).keys():
        slugs = {*bench.load_layers([name]), *bench.states}
        if not any(name in bench.state(slug).overrides for slug in slugs):
            bench.layers = [layer for layer in bench.layers if layer.name != name]
