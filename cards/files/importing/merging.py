"""Merges a file with the draft three ways, cell by cell, against the base that the file came from.

A cell that only the file changed is an edit. One that only the draft changed is kept. Where both
did, the designer chooses. Nothing here depends on where the base was found.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from cards.files.importing.request import DRAFT_SIDE, SHEET_SIDE, ImportRequest
from cards.files.importing.shipped import GAPS, ShippedValues, is_same
from cards.files.reading.rows import CardRow, Place
from cards.plugins.game import Values
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.sources import RESERVED_SOURCES

# In place of a card's slug, and of a field.
FORMAT = "format"
WHOLE_CARD = "card"


class Version(NamedTuple):
    """Some or all of a card's fields, as they once were."""

    values: Values
    sources: Mapping[str, str] = {}


# What a row said before it was edited. Where that is not certain, all that it may have said.
Base = Sequence[Version]


@dataclass(frozen=True)
class Difference:
    """A cell in which the file and the draft differ, and which is not simply the file's edit."""

    place: Place
    slug: str
    name: str
    field: str
    sheet: Any
    draft: Any
    # False if only the draft changed it.
    is_conflict: bool
    # The side whose value holds. None for a conflict that is still open.
    choice: str | None = None
    # The source of the file's value, if that is one of our stand-ins.
    stand_in: str = ""

    @property
    def key(self) -> str:
        return f"{self.slug}.{self.field}"


class Merge:
    def __init__(
        self,
        request: ImportRequest,
        draft: ResolvedPool,
        shipped: ShippedValues,
        emptied: Collection[str],
    ) -> None:
        """`emptied` are the layers that the import replaces."""
        self._request, self._draft, self._shipped = request, draft, shipped
        self._emptied = emptied
        self.differences: list[Difference] = []

    @property
    def open_conflicts(self) -> list[Difference]:
        return [one for one in self.differences if one.choice is None]

    def rows(self, rows: Mapping[str, CardRow], bases: Mapping[str, Base]) -> dict[str, CardRow]:
        """By slug, the rows with only the cells that are to be written."""
        merged = {}
        for slug, row in rows.items():
            base, card = bases.get(slug), self._draft.cards.get(slug)
            if base and card:
                merged[slug] = self._row(row, card, base)
            elif not base or self._brings_back(slug, row, base):
                merged[slug] = row
        return merged

    def format(self, place: Place, values: Values, bases: Sequence[Values]) -> Values:
        """The settings that are to be written. Of a list, the words that are to be added."""
        merged = {}
        for name, sheet in values.items():
            draft, former = self._draft.format_values[name], [base[name] for base in bases]
            if isinstance(sheet, list):
                merged[name] = [word for word in sheet if not any(word in old for old in former)]
            elif sheet != draft:
                cell = Difference(place, FORMAT, "Format", name, sheet, draft, False)
                if self._sheet_wins(cell, sheet not in former, draft not in former):
                    merged[name] = sheet
        return merged

    def _row(self, row: CardRow, card: PoolCard, base: Base) -> CardRow:
        seen = len(self.differences)
        values = {f: v for f, v in row.values.items() if self._takes(row, f, card, base)}
        sources = dict(row.sources)
        for cell in self.differences[seen:]:
            if cell.choice == SHEET_SIDE and cell.stand_in:
                # The field becomes unknown, so that our proposal fills it as a proposal again.
                values[cell.field] = None
                del sources[cell.field]
        return replace(row, values=values, sources=sources)

    def _takes(self, row: CardRow, field: str, card: PoolCard, base: Base) -> bool:
        versions = [version for version in base if field in version.values]
        if not versions or self._is_replaced(card, field):
            return True
        sheet, draft = row.values[field], card.record.values.get(field)
        is_edited = _is_edited(row, field, versions)
        if is_same(field, sheet, draft):
            # Without sources, a row that repeats a value confirms it.
            return is_edited or not row.sources
        # One stand-in that gave way to another is nobody's work.
        if card.sources.get(field) in GAPS and all(v.sources.get(field) in GAPS for v in versions):
            return is_edited
        is_changed = not any(is_same(field, draft, v.values[field]) for v in versions)
        cell = Difference(row.place_of(field), card.slug, card.name, field, sheet, draft, False)
        if self._shipped.is_untouched_gap(card.slug, row, field):
            cell = replace(cell, stand_in=row.sources[field])
            return is_changed and self._sheet_wins(cell, is_edited=False, is_changed=True)
        return self._sheet_wins(cell, is_edited, is_changed)

    def _brings_back(self, slug: str, row: CardRow, base: Base) -> bool:
        """For a card that has left the draft since."""
        if self._request.replace:
            return True
        is_edited = any(_is_edited(row, field, base) for field in row.values)
        cell = Difference(row.place, slug, row.name, WHOLE_CARD, True, False, False)
        return self._sheet_wins(cell, is_edited, is_changed=True)

    def _is_replaced(self, card: PoolCard, field: str) -> bool:
        """A replaced layer gets every cell of the file, except over another layer's value."""
        if not self._request.replace:
            return False
        return card.sources.get(field) in (None, *RESERVED_SOURCES, *self._emptied)

    def _sheet_wins(self, cell: Difference, is_edited: bool, is_changed: bool) -> bool:
        """If neither side seems to have moved, one did and the base cannot tell which."""
        if is_edited and not is_changed:
            return True
        is_conflict = is_edited or not is_changed
        usual = self._request.prefer if is_conflict else DRAFT_SIDE
        choice = self._request.choices.get(cell.key, usual)
        self.differences.append(replace(cell, is_conflict=is_conflict, choice=choice))
        return choice == SHEET_SIDE


def _is_edited(row: CardRow, field: str, base: Base) -> bool:
    """Taking a stand-in's mark out of the row's sources confirms it, which is an edit too."""
    value = row.values[field]
    is_own = value is not None and row.sources.get(field) not in GAPS
    return not any(
        is_same(field, value, old.values.get(field))
        and not (is_own and old.sources.get(field) in GAPS)
        for old in base
    )
