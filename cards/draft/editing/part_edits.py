"""Puts on the workbench what a batch says of layers, the format, rulings and starters."""

import re
from collections.abc import Sequence
from uuid import UUID, uuid4

from django.utils import timezone

from cards.draft.editing.batch import Batch, RulingEdit
from cards.draft.editing.checks import checked_text, plain
from cards.draft.editing.workbench import Workbench
from cards.models import Ruling
from cards.plugins.game import Values
from cards.pools.draft_settings import FORMAT, GUIDE, RULING, STARTER
from cards.pools.draft_state import LayerState
from cards.pools.starters import starters_to_json
from cards.sources import PROPOSALS_LAYER, RESERVED_SOURCES
from engine.core.errors import InputError, NotFoundError

_LAYER_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,49}")


def writable_layer(bench: Workbench, name: str) -> str:
    """The layer of that name in any letter case, created on top if there is none."""
    if name.lower() in (*RESERVED_SOURCES, PROPOSALS_LAYER):
        message = f"“{name}” is reserved: it says where shipped values come from."
        raise InputError("reserved_layer", f"{message} Choose another name for the layer.")
    if not _LAYER_NAME.fullmatch(name):
        rule = "Use up to 50 letters from A to Z, digits, hyphens and underscores."
        raise InputError("invalid_layer", f"“{name}” cannot be a layer's name. {rule}")
    for layer in bench.layers:
        if layer.name.lower() == name.lower():
            return layer.name
    bench.layers = [*bench.layers, LayerState(name)]
    return name


def edit_layers(bench: Workbench, batch: Batch) -> None:
    for name, enabled in batch.layers:
        known = name if name == PROPOSALS_LAYER else writable_layer(bench, name)
        bench.layers = [LayerState(n, enabled if n == known else on) for n, on in bench.layers]
    if batch.layer_order is not None:
        _reorder(bench, batch.layer_order)


def edit_format(bench: Workbench, values: Values) -> None:
    current = bench.game.format_to_json(bench.game.parse_format(bench.format_values))
    if unknown := sorted(values.keys() - current.keys()):
        message = f"The format has no “{unknown[0]}”. Choose from: {', '.join(current)}."
        raise InputError("invalid_definition", message, path=f"format.{unknown[0]}")
    bench.game.parse_format({name: value for name, value in values.items() if value is not None})
    for name, value in plain(values, "format").items():
        if value != current[name]:
            bench.set_part(FORMAT + name, value)


def edit_rulings(bench: Workbench, batch: Batch) -> None:
    for ruling in batch.rulings:
        key = _ruling_key(bench, ruling.id) if ruling.id else f"{RULING}{uuid4()}"
        usual_date = bench.part(key)["date"] if ruling.id else timezone.localdate()
        bench.set_part(key, _ruling(bench, ruling) | {"date": str(ruling.date or usual_date)})
    for uuid in batch.remove_rulings:
        bench.set_part(_ruling_key(bench, uuid), None)
    if batch.guide is not None:
        bench.set_part(GUIDE, batch.guide if any(batch.guide.values()) else None)


def edit_starters(bench: Workbench, batch: Batch) -> None:
    for starter in starters_to_json(batch.starters):
        bench.set_part(STARTER + starter["slug"], plain(starter, "starter"))


def _reorder(bench: Workbench, names: Sequence[str]) -> None:
    own = {layer.name.lower(): layer for layer in bench.layers}
    shipped = own.pop(PROPOSALS_LAYER)
    order = [name.lower() for name in names if name != PROPOSALS_LAYER]
    if sorted(order) != sorted(own):
        choices = [layer.name for layer in own.values()]
        message = f"The order must name each layer once: {', '.join(choices) or 'there is none'}."
        raise InputError("invalid_layer_order", message, choices=choices)
    bench.layers = [shipped, *(own[name] for name in order)]


def _ruling_key(bench: Workbench, uuid: UUID) -> str:
    key = f"{RULING}{uuid}"
    if bench.part(key) is None:
        raise NotFoundError("unknown_ruling", f"There is no ruling {uuid}.")
    return key


def _ruling(bench: Workbench, ruling: RulingEdit) -> Values:
    text = checked_text(ruling.text, "The ruling")
    if not text or not ruling.cards:
        raise InputError("invalid_request", "A ruling needs a text and at least one card.")
    if ruling.kind not in Ruling.Kind.values:
        message = f"A ruling's kind is {' or '.join(Ruling.Kind.values)}, not “{ruling.kind}”."
        raise InputError("invalid_request", message)
    bench.load(ruling.cards)
    for slug in ruling.cards:
        if slug not in bench.cards:
            raise InputError("unknown_card", bench.before.no_such_card(slug).message)
    return {"cards": sorted(set(ruling.cards)), "kind": ruling.kind, "text": text}
