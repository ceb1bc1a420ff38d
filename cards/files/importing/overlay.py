"""Lays rows over a copy of the designers' layers, keeping only the cells that say something."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from cards.draft.editing.batch import Hidden
from cards.files.importing.shipped import ShippedValues, is_same, unmarked
from cards.files.reading.dialect import CARD_FILES
from cards.files.reading.rows import CardRow
from cards.plugins.game import DESCRIBED, Values
from cards.pools.resolved import ARTWORK, ResolvedPool
from cards.sources import GAPS, PROPOSAL

# By slug, then by layer.
Overrides = Mapping[str, Mapping[str, Values]]

# These say which card a row means. A layer that repeats them does not mean to pin them.
_IDENTITY = ("name", "token")
_ABSENT: Any = object()


class Overlay:
    """A copy of the designers' layers with the imported rows laid over it."""

    def __init__(
        self,
        draft: ResolvedPool,
        shipped: ShippedValues,
        stored: Overrides,
        layers: Sequence[str],
        emptied: Collection[str],
    ) -> None:
        """Start from the stored layers. `layers` are those switched on, lowest first."""
        self._draft, self._shipped, self._stored, self._emptied = draft, shipped, stored, emptied
        game = draft.game
        self._typed_fields = {f for t in game.type_labels for f in game.sourced_fields({"type": t})}
        self._blanks = CARD_FILES.of(game).blanks
        self._from_top = list(reversed(layers))
        self._down_from = {layer: self._from_top[i:] for i, layer in enumerate(self._from_top)}
        self._cards: dict[str, dict[str, Values]] = {}
        # By slug: the fields for which the draft's resolved value no longer speaks.
        self._moved: dict[str, set[str]] = defaultdict(set)
        # By slug and layer: the fields for which the files give a value of the designer's own.
        self.stated: dict[str, dict[str, dict[str, None]]] = defaultdict(dict)
        # By slug: those fields, and the others that were put into a layer.
        self.laid: dict[str, set[str]] = defaultdict(set)
        self.edited_proposals = 0

    def lay(self, slug: str, row: CardRow, layer: str) -> None:
        self._keep_what_no_file_holds(slug, row, layer)
        old_type = self.showing(slug, "type")
        applies = self._draft.game.sourced_fields({"type": row.values.get("type") or old_type})
        stated = self.stated[slug].setdefault(layer, {})
        proposed = self._shipped.left_undescribed(slug, row)
        for field, value in row.values.items():
            if field in proposed or (row.sources and self._is_as_exported(slug, row, field)):
                continue
            if field not in applies and self._are_blank(field, value, self.showing(slug, field)):
                continue
            if self._lay_cell(slug, row, field, layer):
                stated[field] = None
                self.laid[slug].add(field)
        if old_type and row.values.get("type") not in (None, old_type):
            self._clear_fields_of(old_type, slug, applies, layer)
        if proposed and "name" in self._layers_of(slug).get(layer, ()):
            self.put(slug, DESCRIBED, True, layer)
        if not row.sources:
            self._fill_blanks(slug, row, layer)

    def put(self, slug: str, field: str, value: Any, layer: str) -> None:
        self._layers_of(slug).setdefault(layer, {})[field] = value
        self._moved[slug].add(field)
        self.laid[slug].add(field)

    def take_back(self, slug: str, field: str, layer: str) -> None:
        if self._layers_of(slug).get(layer, {}).pop(field, _ABSENT) is not _ABSENT:
            self._moved[slug].add(field)

    def showing(self, slug: str, field: str) -> Any:
        """Return the value that the card would have, even if that is a stand-in."""
        self._layers_of(slug)
        if field not in self._moved[slug] and (card := self._draft.cards.get(slug)):
            return card.record.values.get(field)
        value = self._real(slug, field, self._from_top)
        return self._shipped.proposal(slug, field) if value is None else value

    def differences(self, slug: str) -> Iterator[tuple[str, Values]]:
        """Yield each layer with the values that must be written to it."""
        stored = self._stored.get(slug, {})
        for layer, values in self._layers_of(slug).items():
            old = {} if layer in self._emptied else stored.get(layer, {})
            if new := {f: value for f, value in values.items() if old.get(f, _ABSENT) != value}:
                yield layer, new

    def taken_back(self, slug: str) -> Iterator[tuple[str, list[str]]]:
        """Yield each layer with the fields that it must lose."""
        layers = self._layers_of(slug)
        for layer, old in self._stored.get(slug, {}).items():
            if layer not in self._emptied and (lost := sorted(old.keys() - layers[layer].keys())):
                yield layer, lost

    def hidden(self) -> Iterator[Hidden]:
        for slug, by_layer in self.stated.items():
            layers = self._cards[slug]
            for layer, fields in by_layer.items() if len(layers) > 1 else ():
                for field in fields:
                    top = next(one for one in self._from_top if field in layers.get(one, ()))
                    if layers[top][field] != layers[layer][field]:
                        yield Hidden(slug, field, layer, by=top)

    def value_in(self, slug: str, layer: str, field: str) -> Any:
        return self._cards[slug][layer][field]

    def _are_blank(self, field: str, *values: Any) -> bool:
        """Return whether values say nothing, in a field that the card's type lacks.

        Lists often give every card every field, so an Event comes with a Damage of 0.
        In a field that any card may have or lack, such as a copy limit, 0 is a value.
        """
        is_optional = field not in self._typed_fields
        return not any(value or (is_optional and type(value) is int) for value in values)

    def _is_as_exported(self, slug: str, row: CardRow, field: str) -> bool:
        """Return whether a cell of our export only repeats what shows, from whichever layer."""
        if self._shipped.is_untouched_gap(slug, row, field):
            return True
        card = self._draft.cards.get(slug)
        if card is None or field in self._moved[slug] or card.sources.get(field) in GAPS:
            return False
        return bool(card.record.values.get(field) == row.values[field])

    def _lay_cell(self, slug: str, row: CardRow, field: str, layer: str) -> bool:
        """Put a cell into the layer if it says something. Return whether the layer has it."""
        value = row.values[field]
        if field in _IDENTITY and self._only_identifies(slug, field, value):
            return False
        if is_same(field, self._layers_of(slug).get(layer, {}).get(field, _ABSENT), value):
            return True
        if self._is_said_already(slug, field, value, layer):
            return False
        if field == "abilities" and is_same(field, value, self._shipped.proposal(slug, field)):
            value = unmarked(value)
        self.edited_proposals += row.sources.get(field) == PROPOSAL
        self.put(slug, field, value, layer)
        return True

    def _only_identifies(self, slug: str, field: str, value: Any) -> bool:
        real = self._real(slug, field, self._from_top)
        card = self._draft.cards.get(slug)
        # A layer file may still use the name that an earlier file of the same import replaced.
        is_renamed = any("name" in fields for fields in self.stated[slug].values())
        is_former = card is not None and is_renamed and value in (card.name, *card.other_names)
        return bool(value == real or (field == "name" and is_former))

    def _is_said_already(self, slug: str, field: str, value: Any, layer: str) -> bool:
        """Return whether the rulebook gives this value already.

        A lower layer may change, so a value that only it has is still kept.
        """
        layers = self._layers_of(slug)
        if any(field in layers.get(lower, ()) for lower in self._down_from[layer]):
            return value is None and self._real(slug, field, self._down_from[layer]) is None
        return is_same(field, self._shipped.fact(slug, field), value)

    def _real(self, slug: str, field: str, from_top: Sequence[str]) -> Any:
        layers = self._layers_of(slug)
        for layer in from_top:
            if field in layers.get(layer, ()):
                return layers[layer][field]
        return self._shipped.fact(slug, field)

    def _fill_blanks(self, slug: str, row: CardRow, layer: str) -> None:
        """Give the card what goes without saying for its type, such as a Resource's free cost."""
        for field, value in self._blanks.get(row.values.get("type") or "", {}).items():
            if field not in row.values and self.showing(slug, field) is None:
                self.put(slug, field, value, layer)

    def _clear_fields_of(
        self, old_type: str, slug: str, applies: Collection[str], layer: str
    ) -> None:
        """Clear the fields that a card's new type lacks, as an Event lacks Damage."""
        for field in self._draft.game.sourced_fields({"type": old_type}):
            known = self._real(slug, field, self._down_from[layer])
            is_set = known is not None or self._shipped.known_part(slug, field) is not None
            if is_set and field not in applies and field not in self.stated[slug][layer]:
                self.put(slug, field, None, layer)

    def _keep_what_no_file_holds(self, slug: str, row: CardRow, layer: str) -> None:
        """Keep in a replaced layer a listed card's picture, and the name of a card it made."""
        if layer not in self._emptied:
            return
        old = self._stored.get(slug, {}).get(layer, {})
        is_nameless = self.showing(slug, "name") is None
        for field in (ARTWORK, *(_IDENTITY if is_nameless else ())):
            if field in old and field not in row.values:
                self.put(slug, field, old[field], layer)

    def _layers_of(self, slug: str) -> dict[str, Values]:
        if slug not in self._cards:
            self._cards[slug] = {}
            for layer, values in self._stored.get(slug, {}).items():
                if layer in self._emptied:
                    self._moved[slug].update(values)
                else:
                    self._cards[slug][layer] = dict(values)
        return self._cards[slug]
