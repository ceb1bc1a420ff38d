"""Merges one row of a living sheet with its card, against what the row said last time."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from msgspec import structs

from cards.files.importing.merging import Difference, Merge
from cards.files.importing.remembered_sheets import SheetRow
from cards.files.importing.shipped import is_same
from cards.files.importing.sync.pairing import cells_of
from cards.files.reading.identity import is_row_number
from cards.files.reading.rows import CardRow
from cards.plugins.game import Game, Values
from cards.pools.draft_state import LayerEntry
from cards.pools.resolved import PoolCard
from cards.sources import GAPS

_ABSENT: Any = object()


@dataclass
class MergedRow:
    """What a row does to its card."""

    # With only the cells that are to be written.
    row: CardRow
    # To be remembered. Its `written` has only the fields that are left alone.
    base: SheetRow
    # The layers and fields that lose their values first.
    taken_back: list[tuple[str, str]] = field(default_factory=list)


def remembered_row(row: CardRow, old: SheetRow, game: Game) -> SheetRow:
    """Return what a row says now. A cell whose whole column is gone says what it said before."""
    own_id = "" if is_row_number(row.id) else row.id
    name = row.typed_name or old.name
    if row.digest == old.digest:
        return structs.replace(old, name=name, id=own_id, tab=row.place.sheet, is_deleted=False)
    cells = cells_of(row)
    implied = tuple(field for field in cells if field not in row.columns)
    stand_ins = [field for field in cells if row.sources.get(field) in GAPS]
    lost = old.cells.keys() - cells.keys() - row.columns - {*old.implied}
    if (card_type := cells.get("type")) not in (None, old.cells.get("type")):
        lost = {
            name for name in lost if name in game.fields and game.fields[name].applies_to(card_type)
        }
    cells |= {field: old.cells[field] for field in sorted(lost)}
    stand_ins += [field for field in old.stand_ins if field in lost]
    said = (name, own_id, row.digest, cells, tuple(stand_ins), implied)
    return SheetRow(*said, is_added=old.is_added, tab=row.place.sheet)


class RowMerge:
    """Merges a row with a card. `layers` are the sheet's own and then those above it."""

    def __init__(
        self,
        merge: Merge,
        card: PoolCard,
        layers: Sequence[str],
        overrides: Mapping[str, LayerEntry],
    ) -> None:
        self._merge, self._card, self._layer = merge, card, layers[0]
        self._held = {layer: overrides[layer].values for layer in layers if layer in overrides}
        self._said = {f: value for values in self._held.values() for f, value in values.items()}

    def merged(self, row: CardRow, old: SheetRow) -> MergedRow:
        new = remembered_row(row, old, self._card.game)
        before, now = _with_name(old), _with_name(new)
        edited = {
            field
            for field in before.keys() | now.keys()
            if not is_same(field, before.get(field, _ABSENT), now.get(field, _ABSENT))
            or (field in old.stand_ins) != (field in new.stand_ins)
        }
        # What a row gives can follow from all its cells, so an edited one is written afresh.
        again: Collection[str] = old.written.keys() - {"name"} if edited or old.is_deleted else ()
        if "type" in edited:
            again = {*again, *new.cells}
        values: Values = {}
        left_alone: Values = {}
        taken_back = []
        for name in sorted({*before, *now, *old.written}):
            cell = now.get(name, _ABSENT)
            if name in self._card.game.computed_fields:
                layers, is_written = [], name in edited
            elif self._is_changed_on_site(name, old, before, cell):
                is_written = self._sheet_wins(row, name, cell, name in edited)
                layers = [layer for layer, held in self._held.items() if name in held]
            else:
                layers, is_written = [self._layer], name in edited or name in again
            if is_written:
                taken_back += [(layer, name) for layer in layers]
                values |= {} if cell is _ABSENT else {name: cell}
            elif name in old.written:
                # After the draft's value was chosen, the site's differs from the new cell.
                written = cell if name in edited else old.written[name]
                left_alone |= {} if written is _ABSENT else {name: written}
        base = structs.replace(new, written=left_alone)
        return MergedRow(replace(row, values=values), base, taken_back)

    def _is_changed_on_site(self, name: str, old: SheetRow, before: Values, cell: Any) -> bool:
        """Return whether the card's value is neither what the sheet gave it nor gives it now."""
        said = self._said.get(name, _ABSENT)
        if is_same(name, said, old.written.get(name, _ABSENT)) or is_same(name, said, cell):
            return False
        return name not in before or not is_same(name, said, before[name])

    def _sheet_wins(self, row: CardRow, name: str, cell: Any, is_edited: bool) -> bool:
        card, is_empty = self._card, cell is _ABSENT
        if is_empty and not is_edited:
            return False
        showing = card.record.values.get(name)
        if is_same(name, cell, showing):
            return is_edited
        difference = Difference(
            row.place_of(name),
            card.slug,
            card.name,
            name,
            None if is_empty else cell,
            showing,
            is_conflict=False,
            stand_in=source if (source := row.sources.get(name, "")) in GAPS else "",
            is_cleared=is_empty,
        )
        return self._merge.sheet_wins(difference, is_edited, is_changed=True)


def _with_name(row: SheetRow) -> Values:
    return {"name": row.name, **row.cells} if row.name else row.cells
