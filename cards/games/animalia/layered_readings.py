"""Applies the readings that layers hold to a card that is being resolved.

The reader's abilities are stored only in its reading, beside the wording. So they come and go with
that wording, whichever layer is switched, replaced or reverted.
"""

from collections.abc import Iterable

from cards.plugins.game import DESCRIBED, Values
from cards.pools.layering import FlatCard, Patch
from cards.sources import GAPS, PROPOSAL, PROPOSALS_LAYER
from engine.animalia.cards.reading import WORD_FIELDS

# What a described token plays with until a wording or a designer says more.
TOKEN_DEFAULTS: Values = {"corpse_value": 0, "yield": {}}
_WHY_PROPOSED = "The wording that describes this token leaves it out."


def apply_reading(card: FlatCard) -> None:
    """Give the card what its wording was read as, once the designers' layers are applied."""
    if card.values.get(DESCRIBED):
        _complete_token(card)
    card.overwrite({DESCRIBED: None, "reading": None}, "")
    if card.stack.base and (reading := reading_in(card.stack.base.values)):
        card.values["reading"] = reading
    patch = deciding_patch(card.stack.patches, card.values.get("free_text"))
    if patch is None:
        return
    reading = card.values["reading"] = patch.values["reading"]
    if reading["by"] == "reader":
        card.overwrite({"abilities": reading.get("abilities", [])}, patch.layer)
    for field in filter(reading.get, WORD_FIELDS):
        own = card.values.get(field, [])
        added = [word for word in reading[field] if word not in own]
        if added or card.sources.get(field) in GAPS:
            card.overwrite({field: [*own, *added]}, patch.layer)


def deciding_patch(patches: Iterable[Patch], wording: str | None) -> Patch | None:
    """Return the highest patch with a reading of this wording. A designer's beats the reader's."""
    found = [p for p in patches if wording and reading_in(p.values).get("wording") == wording]
    own = [patch for patch in found if patch.values["reading"]["by"] != "reader"]
    return (own or found)[-1] if found else None


def reading_in(values: Values) -> Values:
    return values.get("reading") or {}


def _complete_token(token: FlatCard) -> None:
    if unstated := {f: value for f, value in TOKEN_DEFAULTS.items() if f not in token.values}:
        token.overwrite(unstated, PROPOSAL)
        token.reasons[PROPOSALS_LAYER] = _WHY_PROPOSED
