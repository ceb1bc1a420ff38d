"""Puts on the workbench what a batch says of cards."""

from collections.abc import Collection

from msgspec.structs import replace

from cards.draft.editing import checks
from cards.draft.editing.batch import Batch, CardEdit
from cards.draft.editing.faults import fault_from
from cards.draft.editing.new_cards import identify
from cards.draft.editing.part_edits import writable_layer
from cards.draft.editing.workbench import Workbench
from cards.names import name_key
from cards.plugins.game import Values
from cards.pools.draft_state import CardState, Entry
from cards.pools.layering import flatten
from cards.pools.resolved import OtherName
from engine.core.errors import InputError
from engine.core.schema import DefinitionError


def empty_layers(bench: Workbench, names: Collection[str]) -> set[str]:
    """Gives the slugs of the cards that the layers held."""
    layers = {writable_layer(bench, name) for name in names}
    slugs = bench.load_layers(layers)
    for slug in slugs:
        state = bench.state(slug)
        kept = {layer: entry for layer, entry in state.overrides.items() if layer not in layers}
        bench.states[slug] = replace(state, overrides=kept)
    return slugs


def edit_cards(bench: Workbench, batch: Batch, reason: str) -> list[str]:
    """Gives each edit's slug. An edit that is at fault is left out."""
    slugs = identify(bench, batch.cards)
    refused = {fault.edit for fault in bench.faults}
    for index, (slug, edit) in enumerate(zip(slugs, batch.cards, strict=True)):
        layer = writable_layer(bench, edit.layer) if edit.values or edit.confirm else edit.layer
        before = bench.state(slug) if slug in bench.cards else None
        try:
            if index not in refused:
                _edit_card(bench, slug, edit, layer, reason)
        except InputError as error:
            if before is not None:
                bench.states[slug] = before
            bench.faults.append(fault_from(error, slug, index))
    for slug in bench.states:
        _settle(bench, slug)
    return slugs


def _edit_card(bench: Workbench, slug: str, edit: CardEdit, layer: str, reason: str) -> None:
    if slug not in bench.cards:
        raise bench.before.no_such_card(slug)
    state = _without(bench, slug, layer, edit.reset) if edit.reset else bench.state(slug)
    state = _with_values(state, layer, checks.checked_values(bench.game, slug, edit.values), reason)
    if edit.names is not None:
        state = replace(state, names=checks.checked_names(slug, edit.names))
    if edit.printings is not None:
        state = replace(state, printings=checks.checked_printings(slug, edit.printings))
    bench.states[slug] = state
    if edit.confirm:
        state = _with_values(state, layer, _confirmed(bench, slug, edit.confirm), reason)
    if edit.drop_proposals is not None:
        state = replace(state, proposals_dropped=edit.drop_proposals)
    bench.states[slug] = state


def _with_values(state: CardState, layer: str, values: Values, reason: str) -> CardState:
    if not values:
        return state
    entry = Entry(state.overrides.get(layer, Entry({})).values | values, reason)
    return replace(state, overrides=state.overrides | {layer: entry})


def _without(bench: Workbench, slug: str, layer: str, fields: Collection[str]) -> CardState:
    checks.check_fields(bench.game, slug, fields)
    state, layer = bench.state(slug), _existing_layer(bench, layer)
    overrides = dict(state.overrides)
    entry = overrides.pop(layer, Entry({}))
    if kept := {field: value for field, value in entry.values.items() if field not in fields}:
        overrides[layer] = replace(entry, values=kept)
    return replace(state, overrides=overrides)


def _existing_layer(bench: Workbench, name: str) -> str:
    layers = bench.layers
    known = writable_layer(bench, name)
    bench.layers = layers
    return known


def _confirmed(bench: Workbench, slug: str, fields: Collection[str]) -> Values:
    game = bench.game
    checks.check_fields(game, slug, fields)
    definition = flatten(game, bench.stack(slug)).parse(game.parse_format(bench.format_values))
    resolved = game.definition_to_json(definition)
    values = {field: game.confirmed(field, resolved) for field in fields}
    for field, value in values.items():
        if value is None:
            raise DefinitionError(f"{slug}.{field}", "it has no value to confirm.")
    return values


def _settle(bench: Workbench, slug: str) -> None:
    """What follows from all of a card's edits together."""
    card, state = bench.cards[slug], bench.states[slug]
    # A new reason for the same values is no change.
    same = {
        layer: entry
        for layer, entry in card.state.overrides.items()
        if layer in state.overrides and state.overrides[layer].values == entry.values
    }
    bench.states[slug] = state = replace(state, overrides=state.overrides | same)
    if state.proposals_dropped and not card.state.proposals_dropped:
        # An invented card would go with its proposals. It can be confirmed or retired instead.
        dropped = bool(card.proposal) and flatten(bench.game, bench.stack(slug)).exists
        bench.states[slug] = replace(state, proposals_dropped=dropped)
    _keep_former_name(bench, slug)


def _keep_former_name(bench: Workbench, slug: str) -> None:
    before, state = bench.before.cards.get(slug), bench.state(slug)
    if before is None or state == bench.cards[slug].state:
        return
    stack = bench.stack(slug)
    if before.name_key not in map(name_key, stack.names) and flatten(bench.game, stack).exists:
        bench.states[slug] = replace(
            state, names=tuple(sorted([*state.names, OtherName(before.name)]))
        )
