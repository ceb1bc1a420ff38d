"""Records a batch's edits of cards and settings in memory. Nothing is stored yet."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace as with_fields
from itertools import count
from uuid import UUID, uuid4

from anyascii import anyascii
from django.utils import timezone
from msgspec.structs import replace

from cards.draft.editing import checks
from cards.draft.editing.batch import Batch, CardEdit, Fault, RulingEdit, fault_from
from cards.draft.editing.draft_changes import DraftChanges
from cards.models import DRAFT, Ruling
from cards.names import SLUG, fold, name_key
from cards.plugins.game import DESCRIBED, Values
from cards.plugins.registry import READERS
from cards.pools.draft_settings import FORMAT, GUIDE, RULING, STARTER
from cards.pools.draft_state import CardState, DraftCard, LayerEntry, LayerState
from cards.pools.layering import flatten
from cards.pools.resolved import OtherName
from cards.pools.store import load_pool, starters_to_json
from cards.sources import PROPOSALS_LAYER, RESERVED_SOURCES
from engine.core.errors import InputError, NotFoundError
from engine.core.schema import DefinitionError

_LAYER_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,49}")
# Fixed words of addresses that stand where a card's slug does, and a few that may come to.
ROUTE_WORDS = frozenset(
    {"autocomplete", "batch", "collection", "export", "food-web", "gaps", "glossary", "help"}
    | {"images", "named", "new", "preview", "random", "search", "syntax"}
)
_LONGEST_STEM = 80


def record_batch(draft: DraftChanges, batch: Batch, reason: str) -> list[str]:
    """Record all of a batch's edits in `draft`, and return the slug of each card edit."""
    _edit_format(draft, batch.format)
    _edit_layers(draft, batch)
    emptied = _empty_layers(draft, batch.replace_layers)
    slugs = _edit_cards(draft, batch, reason)
    keep_released_cards(draft, may_retire=emptied)
    named = [with_fields(edit, slug=slug) for slug, edit in zip(slugs, batch.cards, strict=True)]
    read_wordings(draft, with_fields(batch, cards=named))
    _edit_rulings(draft, batch)
    for starter in starters_to_json(batch.starters):
        draft.set_setting(STARTER + starter["slug"], checks.as_stored(starter, "starter"))
    return slugs


def read_wordings(draft: DraftChanges, batch: Batch | None) -> None:
    """Add to the recorded edits what the game reads in their wordings. A revert has no batch."""
    if reader := READERS.find(draft.game):
        own = {edit.slug for edit in batch.cards} if batch else set()
        own.update(draft.edited)
        reader.on_save(draft, batch)
        draft.consequences = set(draft.edited) - own


def writable_layer(draft: DraftChanges, name: str) -> str:
    """Return the layer's stored name, creating the layer on top if it is new."""
    name = _layer_name(draft, name)
    if name not in dict(draft.layers):
        draft.layers = [*draft.layers, LayerState(name)]
    return name


def _layer_name(draft: DraftChanges, name: str) -> str:
    """Check a layer's name, and return it in the letter case of the layer that has it, if any."""
    if name.lower() in (*RESERVED_SOURCES, PROPOSALS_LAYER):
        message = f"“{name}” is reserved: it says where shipped values come from."
        raise InputError("reserved_layer", f"{message} Choose another name for the layer.")
    if not _LAYER_NAME.fullmatch(name):
        rule = "Use up to 50 letters from A to Z, digits, hyphens and underscores."
        raise InputError("invalid_layer", f"“{name}” cannot be a layer's name. {rule}")
    return next((known for known, _ in draft.layers if known.lower() == name.lower()), name)


def _edit_layers(draft: DraftChanges, batch: Batch) -> None:
    for name, enabled in batch.layers:
        known = name if name == PROPOSALS_LAYER else writable_layer(draft, name)
        draft.layers = [LayerState(n, enabled if n == known else on) for n, on in draft.layers]
    if batch.layer_order is not None:
        _reorder_layers(draft, batch.layer_order)


def _reorder_layers(draft: DraftChanges, names: Sequence[str]) -> None:
    own = {layer.name.lower(): layer for layer in draft.layers}
    shipped = own.pop(PROPOSALS_LAYER)
    order = [name.lower() for name in names if name != PROPOSALS_LAYER]
    if sorted(order) != sorted(own):
        choices = [layer.name for layer in own.values()]
        message = f"The order must name each layer once: {', '.join(choices) or 'there is none'}."
        raise InputError("invalid_layer_order", message, choices=choices)
    draft.layers = [shipped, *(own[name] for name in order)]


def _edit_format(draft: DraftChanges, values: Values) -> None:
    current = draft.game.whole_format(draft.format_values)
    if unknown := sorted(values.keys() - current.keys()):
        message = f"The format has no “{unknown[0]}”. Choose from: {', '.join(current)}."
        raise InputError("invalid_definition", message, path=f"format.{unknown[0]}")
    draft.game.parse_format({name: value for name, value in values.items() if value is not None})
    for name, value in checks.as_stored(values, "format").items():
        if value != current[name]:
            draft.set_setting(FORMAT + name, value)


def _edit_rulings(draft: DraftChanges, batch: Batch) -> None:
    for ruling in batch.rulings:
        key = _ruling_key(draft, ruling.id) if ruling.id else f"{RULING}{uuid4()}"
        usual_date = draft.setting(key)["date"] if ruling.id else timezone.localdate()
        values = _ruling_values(draft, ruling) | {"date": str(ruling.date or usual_date)}
        draft.set_setting(key, values)
    for uuid in batch.remove_rulings:
        draft.set_setting(_ruling_key(draft, uuid), None)
    if batch.guide is not None:
        draft.set_setting(GUIDE, batch.guide if any(batch.guide.values()) else None)


def _ruling_key(draft: DraftChanges, uuid: UUID) -> str:
    key = f"{RULING}{uuid}"
    if draft.setting(key) is None:
        raise NotFoundError("unknown_ruling", f"There is no ruling {uuid}.")
    return key


def _ruling_values(draft: DraftChanges, ruling: RulingEdit) -> Values:
    text = checks.checked_text(ruling.text, "The ruling")
    if not text or not ruling.cards:
        raise InputError("invalid_request", "A ruling needs a text and at least one card.")
    if ruling.kind not in Ruling.Kind.values:
        message = f"A ruling's kind is {' or '.join(Ruling.Kind.values)}, not “{ruling.kind}”."
        raise InputError("invalid_request", message)
    draft.load(ruling.cards)
    for slug in ruling.cards:
        if slug not in draft.cards:
            raise InputError("unknown_card", draft.before.no_such_card(slug).message)
    return {"cards": sorted(set(ruling.cards)), "kind": ruling.kind, "text": text}


def _empty_layers(draft: DraftChanges, names: Collection[str]) -> set[str]:
    """Remove these layers' overrides, and return the slugs of the cards that they held."""
    layers = {writable_layer(draft, name) for name in names}
    slugs = draft.load_layers(layers)
    for slug in slugs:
        state = draft.state(slug)
        kept = {layer: entry for layer, entry in state.overrides.items() if layer not in layers}
        draft.states[slug] = replace(state, overrides=kept)
    return slugs


def _edit_cards(draft: DraftChanges, batch: Batch, reason: str) -> list[str]:
    """Record the card edits and return their slugs. One that is at fault is left out."""
    slugs = _assign_slugs(draft, batch.cards)
    refused = {fault.edit for fault in draft.faults}
    for index, (slug, edit) in enumerate(zip(slugs, batch.cards, strict=True)):
        layer = writable_layer(draft, edit.layer) if edit.values or edit.confirm else edit.layer
        before = draft.state(slug) if slug in draft.cards else None
        try:
            if index not in refused:
                _edit_card(draft, slug, edit, layer, reason)
        except InputError as error:
            if before is not None:
                draft.states[slug] = before
            draft.faults.append(fault_from(error, slug, index))
    named = {
        (name_key(name), _is_token(draft, slug, edit))
        for slug, edit in zip(slugs, batch.cards, strict=True)
        if isinstance(name := edit.values.get("name"), str)
    }
    for slug in draft.states:
        _finish_card(draft, slug)
        _keep_former_name(draft, slug, named)
    return slugs


def _edit_card(draft: DraftChanges, slug: str, edit: CardEdit, layer: str, reason: str) -> None:
    if slug not in draft.cards:
        raise draft.before.no_such_card(slug)
    state = _without_fields(draft, slug, layer, edit.reset) if edit.reset else draft.state(slug)
    state = _with_values(state, layer, checks.checked_values(draft.game, slug, edit.values), reason)
    if edit.names is not None:
        state = replace(state, names=checks.checked_names(slug, edit.names))
    if edit.printings is not None:
        state = replace(state, printings=checks.checked_printings(slug, edit.printings))
    draft.states[slug] = state
    if edit.confirm:
        state = _with_values(state, layer, _confirmed_values(draft, slug, edit.confirm), reason)
    if edit.drop_proposals is not None:
        state = replace(state, proposals_dropped=edit.drop_proposals)
    draft.states[slug] = state


def _with_values(state: CardState, layer: str, values: Values, reason: str) -> CardState:
    if not values:
        return state
    entry = LayerEntry(state.overrides.get(layer, LayerEntry({})).values | values, reason)
    return replace(state, overrides=state.overrides | {layer: entry})


def _without_fields(
    draft: DraftChanges, slug: str, layer: str, fields: Collection[str]
) -> CardState:
    checks.check_fields(draft.game, slug, {*fields} - {DESCRIBED})
    state, layer = draft.state(slug), _layer_name(draft, layer)
    overrides = dict(state.overrides)
    entry = overrides.pop(layer, LayerEntry({}))
    if kept := {field: value for field, value in entry.values.items() if field not in fields}:
        overrides[layer] = replace(entry, values=kept)
    return replace(state, overrides=overrides)


def _confirmed_values(draft: DraftChanges, slug: str, fields: Collection[str]) -> Values:
    game = draft.game
    checks.check_fields(game, slug, fields)
    definition = flatten(game, draft.stack(slug)).parse(game.parse_format(draft.format_values))
    resolved = game.definition_to_json(definition)
    values = {field: game.confirmed(field, resolved) for field in fields}
    for field, value in values.items():
        if value is None:
            raise DefinitionError(f"{slug}.{field}", "it has no value to confirm.")
    return values


def _finish_card(draft: DraftChanges, slug: str) -> None:
    """Apply what follows from all of a card's edits together."""
    card, state = draft.cards[slug], draft.states[slug]
    # A new reason for the same values is no change.
    same = {
        layer: entry
        for layer, entry in card.state.overrides.items()
        if layer in state.overrides and state.overrides[layer].values == entry.values
    }
    draft.states[slug] = state = replace(state, overrides=state.overrides | same)
    if state.proposals_dropped and not card.state.proposals_dropped:
        # An invented card would go with its proposals. It can be confirmed or retired instead.
        dropped = bool(card.proposal) and draft.has_card(slug)
        draft.states[slug] = replace(state, proposals_dropped=dropped)


def _is_token(draft: DraftChanges, slug: str, edit: CardEdit) -> bool:
    before = draft.before.cards.get(slug)
    return bool(edit.values.get("token", before and before.is_token))


def _keep_former_name(draft: DraftChanges, slug: str, taken: Collection[tuple[str, bool]]) -> None:
    """Add a renamed card's old name to its other names, unless the batch gives it to a card."""
    before, state = draft.before.cards.get(slug), draft.state(slug)
    if before is None or state == draft.cards[slug].state:
        return
    if (before.name_key, before.is_token) in taken:
        return
    if before.name_key not in map(name_key, draft.stack(slug).names) and draft.has_card(slug):
        names = sorted([*state.names, OtherName(before.name)])
        draft.states[slug] = replace(state, names=tuple(names))


def _assign_slugs(draft: DraftChanges, edits: Sequence[CardEdit]) -> list[str]:
    """Return each edit's slug, choosing those of new cards, and load the cards."""
    slugs = [edit.slug for edit in edits]
    draft.load(slugs)
    new = [index for index, edit in enumerate(edits) if edit.new or not edit.slug]
    if not new:
        return slugs
    draft.load(set(draft.catalog.cards.values_list("slug", flat=True)) - draft.before.cards.keys())
    taken = set(draft.before.cards)
    # Given slugs first, then cards before tokens, so that the order of the edits does not matter.
    for index in sorted(new, key=lambda i: (not edits[i].slug, bool(edits[i].values.get("token")))):
        slugs[index] = _new_slug(draft, edits[index], index, taken)
        taken.add(slugs[index])
    return slugs


def _new_slug(draft: DraftChanges, edit: CardEdit, index: int, taken: set[str]) -> str:
    name = edit.values.get("name")
    name = name if isinstance(name, str) else ""
    choices = [edit.slug] if edit.slug else slug_choices(name, bool(edit.values.get("token")))
    free = (s for s in choices if s not in taken and _may_reuse(draft.cards.get(s), name))
    slug = next(free, "")
    if not SLUG.fullmatch(slug) or slug in ROUTE_WORDS:
        message = f"“{edit.slug}” is taken, reserved or not lower-case words with hyphens."
        draft.faults.append(Fault(edit.slug, "slug", message, "invalid_slug", index))
        return edit.slug
    if "name" not in edit.values:
        draft.faults.append(Fault(slug, "name", "A new card needs a name.", edit=index))
    draft.cards.setdefault(slug, DraftCard(slug))
    return slug


def _may_reuse(absent: DraftCard | None, name: str) -> bool:
    """Return whether a new card may take the slug of a card that is out of the draft.

    That card keeps its slug for when it comes back under its name.
    """
    if absent is None or (absent.state == CardState() and not absent.proposal):
        return True
    stored = [entry.values for entry in absent.state.overrides.values()]
    stored += [absent.proposal.values] if absent.proposal else []
    return name_key(name) in {name_key(values.get("name") or "") for values in stored}


def slug_choices(name: str, token: bool) -> Iterator[str]:
    """Yield slugs for a new card, best first and without end.

    A slug is the name in lower-case ASCII, whatever its script. A token that finds its name
    taken gets `-token`.
    """
    words = re.findall(r"[a-z0-9]+", fold(anyascii(name)))
    stem = "-".join(words)[:_LONGEST_STEM].strip("-") or "card"
    if stem not in ROUTE_WORDS:
        yield stem
    if token or stem in ROUTE_WORDS:
        stem += "-token" if token else "-card"
        yield stem
    yield from (f"{stem}-{number}" for number in count(2))


def keep_released_cards(draft: DraftChanges, may_retire: Collection[str]) -> None:
    """Stop the edits from removing a card that was in a release.

    Those in `may_retire` stay as they were, retired. Losing any other is a fault.
    """
    # A layer that is switched off still holds its cards, and gives them back.
    layers = [layer._replace(enabled=True) for layer in draft.layers]
    saved = (slug for slug in draft.edited if draft.cards[slug].pk)
    vanishing = {slug for slug in saved if not draft.has_card(slug, layers)}
    for slug in released_cards(draft, vanishing):
        if slug in may_retire:
            draft.states[slug] = retired(draft, draft.cards[slug].state)
        else:
            message = "It was in a release, so it cannot be removed. Retire it instead."
            draft.faults.append(Fault(slug, "name", message, "card_was_released"))


def released_cards(draft: DraftChanges, slugs: set[str]) -> list[str]:
    """Return those of the slugs that are in some published release."""
    unreleased = set(slugs)
    releases = draft.catalog.releases.exclude(name=DRAFT).order_by("-pk")
    for pool_hash in dict.fromkeys(releases.values_list("pool", flat=True)) if slugs else ():
        if unreleased:
            unreleased -= load_pool(pool_hash).cards.keys()
    return sorted(slugs - unreleased)


def retired(draft: DraftChanges, state: CardState) -> CardState:
    """Return a card's state with `retired` set in the highest layer that holds the card."""
    holding = [layer for layer in draft.layers if layer.name in state.overrides]
    if not holding:
        return state
    top = max(reversed(holding), key=lambda layer: layer.enabled).name
    entry = replace(state.overrides[top], values=state.overrides[top].values | {"retired": True})
    return replace(state, overrides=state.overrides | {top: entry})
