"""Puts on the workbench the opposite of a change. Later work on other things is kept."""

from typing import Any

from cards.editing.conflicts import changes_since, conflict
from cards.editing.part_edits import writable_layer
from cards.editing.parts import LAYERS
from cards.editing.released import keep_released_cards
from cards.editing.steps import ABSENT, state_from, states_of, steps_between, things_of
from cards.editing.workbench import Workbench
from cards.models import Change
from cards.releases.draft import CardState, LayerState
from cards.releases.layering import flatten


def take_back(bench: Workbench, change: Change) -> None:
    rows = change.cards.select_related("card").only(
        "card__slug", "change", "state_before", "state_after"
    )
    states = {row.card.slug: states_of(row) for row in rows}
    bench.load(states)
    parts = [key for key, pair in change.parts.items() if not _revert_part(bench, key, *pair)]
    slugs = [slug for slug, pair in states.items() if not _revert_card(bench, slug, *pair)]
    if slugs or parts:
        later = changes_since(bench, change.number, slugs, parts)
        raise conflict(bench, "revert_conflict", "Reverting this would undo later work.", later)
    _restore_needed_layers(bench)
    keep_released_cards(bench, may_retire=states)
    if LAYERS in change.parts:
        _remove_created_layers(bench, *change.parts[LAYERS])


def _revert_card(bench: Workbench, slug: str, before: CardState, after: CardState) -> bool:
    now = bench.state(slug)
    things = things_of(now)
    for step in steps_between(before, after):
        if things.get(step.thing, ABSENT) not in (step.after, step.before):
            return False
        things[step.thing] = step.before
    if things_of(state := state_from(things, _reasons(before, after, now))) == things_of(now):
        return True
    bench.states[slug] = state
    return now == after or state == before or _is_named(bench, slug)


def _reasons(before: CardState, after: CardState, now: CardState) -> dict[str, str]:
    """A layer's entry that was written again since keeps its later reason."""
    later = {n: entry for n, entry in now.overrides.items() if entry != after.overrides.get(n)}
    return {n: entry.reason for n, entry in (now.overrides | before.overrides | later).items()}


def _is_named(bench: Workbench, slug: str) -> bool:
    """If it is not, later edits of the card would be lost with it."""
    layers = [layer._replace(enabled=True) for layer in bench.layers]
    return flatten(bench.game, bench.stack(slug, layers)).exists


def _revert_part(bench: Workbench, key: str, before: Any, after: Any) -> bool:
    if key == LAYERS:
        return _revert_layers(bench, dict(before), dict(after))
    if bench.part(key) not in (before, after):
        return False
    bench.set_part(key, before)
    return True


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
