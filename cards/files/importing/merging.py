"""Merges a file with the draft three ways, cell by cell, against the base that the file came from.

A cell that only the file changed is an edit. One that only the draft changed is kept. Where both
did, the designer chooses. Nothing here depends on where the base was found.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from cards.files.importing.request import DRAFT_SIDE, SHEET_SIDE, ImportRequest
from cards.files.importing.shipped import ShippedValues, is_same
from cards.files.reading.dialect import EXPORTED_FROM
from cards.files.reading.rows import CardFile, CardRow, Place
from cards.models import Catalog, Change, ChangedCard
from cards.plugins.game import Values
from cards.pools.draft_settings import FORMAT
from cards.pools.resolved import PoolCard, ResolvedPool, format_hash
from cards.pools.shipped import shipped_data
from cards.pools.store import batches, load_cards
from cards.sources import GAPS, RESERVED_SOURCES

# In place of a card's slug, and of a field.
FORMAT_SLUG = "format"
WHOLE_CARD = "card"


class FormerValues(NamedTuple):
    """Some or all of a card's fields, as they once were."""

    values: Values
    sources: Mapping[str, str] = {}


# What a row said before it was edited. Where that is not certain, all that it may have said.
Base = Sequence[FormerValues]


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
    # The sheet's cell is empty, so it gives no value at all.
    is_cleared: bool = False

    @property
    def key(self) -> str:
        return f"{self.slug}.{self.field}"


class Merge:
    """Decides which cells of a file are written, and collects the differences from the draft."""

    def __init__(
        self,
        request: ImportRequest,
        draft: ResolvedPool,
        shipped: ShippedValues,
        emptied: Collection[str],
    ) -> None:
        """Start a merge. `emptied` are the layers that the import replaces."""
        self._request, self._draft, self._shipped = request, draft, shipped
        self._emptied = emptied
        self.differences: list[Difference] = []

    def rows(self, rows: Mapping[str, CardRow], bases: Mapping[str, Base]) -> dict[str, CardRow]:
        """Return the rows by slug, with only the cells that are to be written."""
        merged = {}
        for slug, row in rows.items():
            base, card = bases.get(slug), self._draft.cards.get(slug)
            if base and card:
                merged[slug] = self._row(row, card, base)
            elif not base or self._brings_back(slug, row, base):
                merged[slug] = row
        return merged

    def format(self, place: Place, values: Values, bases: Sequence[Values]) -> Values:
        """Return the settings that are to be written. Of a list, the words to be added."""
        merged = {}
        for name, sheet in values.items():
            draft, former = self._draft.format_values[name], [base[name] for base in bases]
            if isinstance(sheet, list):
                merged[name] = [word for word in sheet if not any(word in old for old in former)]
            elif sheet != draft:
                cell = Difference(place, FORMAT_SLUG, "Format", name, sheet, draft, False)
                if self.sheet_wins(cell, sheet not in former, draft not in former):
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
        if field in card.game.computed_fields:
            # It follows the cells that it is about, which are merged on their own.
            return is_edited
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
            return is_changed and self.sheet_wins(cell, is_edited=False, is_changed=True)
        return self.sheet_wins(cell, is_edited, is_changed)

    def _brings_back(self, slug: str, row: CardRow, base: Base) -> bool:
        """Return whether a row restores a card that has left the draft since the export."""
        if self._request.replace:
            return True
        is_edited = any(_is_edited(row, field, base) for field in row.values)
        cell = Difference(row.place, slug, row.name, WHOLE_CARD, True, False, False)
        return self.sheet_wins(cell, is_edited, is_changed=True)

    def _is_replaced(self, card: PoolCard, field: str) -> bool:
        """Return whether `replace` overwrites this field: all but other layers' values."""
        if not self._request.replace:
            return False
        return card.sources.get(field) in (None, *RESERVED_SOURCES, *self._emptied)

    def sheet_wins(self, cell: Difference, is_edited: bool, is_changed: bool) -> bool:
        """Return whether the file's value holds, and record a difference unless it is an edit.

        If neither side seems to have moved, one did and the base cannot tell which.
        """
        if is_edited and not is_changed:
            return True
        is_conflict = is_edited or not is_changed
        usual = self._request.prefer if is_conflict else DRAFT_SIDE
        choice = self._request.choices.get(cell.key, usual)
        self.differences.append(replace(cell, is_conflict=is_conflict, choice=choice))
        return choice == SHEET_SIDE


def _is_edited(row: CardRow, field: str, base: Base) -> bool:
    """Return whether a cell differs from its base.

    Taking a stand-in's mark out of the row's sources confirms it, which is an edit too.
    """
    value = row.values[field]
    is_own = value is not None and row.sources.get(field) not in GAPS
    return not any(
        is_same(field, value, old.values.get(field))
        and not (is_own and old.sources.get(field) in GAPS)
        for old in base
    )


class ExportBases:
    """Finds what an export said before it was edited.

    An export names each card's definition by its digest. A site keeps every definition that it ever
    had, long after the pool is gone, so each row finds its base whatever became of the others.
    """

    def __init__(self, file: CardFile, draft: ResolvedPool) -> None:
        self._file, self._draft, self._game = file, draft, draft.game
        self._shipped = shipped_data(draft.game.slug).pool
        self._fields = {column.field for column in file.columns}

    def of_rows(self, rows: Mapping[str, CardRow]) -> dict[str, Base]:
        """Return each row's base by slug. A row that did not come from an export has none."""
        exported = self._exported_cards(rows)
        bases: dict[str, Base] = {}
        unmarked = {}
        for slug, row in rows.items():
            if slug in exported:
                bases[slug] = [_version(exported[slug])]
            elif row.exported_from:
                bases[slug] = self._shared_with_other_sites(slug, row)
            elif slug in self._draft.cards and (row.sources or self._is_cut_down):
                unmarked[slug] = row
        former = self._former_values(unmarked)
        return bases | {s: self._guessed(s, row, former[s]) for s, row in unmarked.items()}

    def with_sources(
        self, rows: Mapping[str, CardRow], bases: Mapping[str, Base]
    ) -> Mapping[str, CardRow]:
        """Give rows their base's sources if the file has none, so deleting them edits no card."""
        if "sources" in self._fields:
            return rows
        return {
            slug: replace(row, sources=row.sources or dict(bases[slug][0].sources))
            if bases.get(slug)
            else row
            for slug, row in rows.items()
        }

    def of_format(self) -> list[Values]:
        former = list(self._former_formats())
        if not self._file.origin.format:
            return former
        known = (v for v in former if format_hash(self._game, v) == self._file.origin.format)
        return [next(known, self._shipped.format_values)]

    def _exported_cards(self, rows: Mapping[str, CardRow]) -> Mapping[str, PoolCard]:
        """Return the exported cards by their own slugs. A copied row names another card."""
        wanted = {row.exported_from for row in rows.values() if row.exported_from}
        if not wanted:
            return {}
        present = {c.digest: c for c in self._draft.cards.values() if c.digest in wanted}
        cards = present | load_cards(wanted - present.keys(), self._game, self._draft.format)
        # In the order of the rows, so that the result never depends on the database's.
        named = filter(None, (cards.get(row.exported_from) for row in rows.values()))
        return {card.slug: card for card in named}

    def _shared_with_other_sites(self, slug: str, row: CardRow) -> Base:
        """Return the base of a card from another site. Both sites began with the shipped data."""
        if shipped := self._shipped.cards.get(slug):
            return [_version(shipped)]
        return [FormerValues(dict.fromkeys(row.values))] if slug in self._draft.cards else []

    @property
    def _is_cut_down(self) -> bool:
        """Whether the sheet is an export that lost its marks, known by its first two headers."""
        if not self._fields.isdisjoint(("sources", EXPORTED_FROM)) or self._file.is_json:
            return False
        headers = {column.header for column in self._file.columns}
        return {"slug", "name"} <= headers and len(self._file.rows) > 1

    def _guessed(self, slug: str, row: CardRow, former: list[Values]) -> Base:
        """Guess a base: the shipped values that the sources name, or else any former value."""
        card, shipped = self._draft.cards[slug], self._shipped.cards.get(slug)
        if not row.sources:
            return [FormerValues(card.record.values), *map(FormerValues, former)]
        layered = {f for f, source in row.sources.items() if source not in RESERVED_SOURCES}
        doubtful = layered if shipped else set(row.values)
        base = [FormerValues(_only(card.record.values, doubtful), card.sources)]
        base += [FormerValues(_only(values, doubtful)) for values in former]
        if shipped:
            values = _only(shipped.record.values, row.values.keys() - doubtful)
            base.append(FormerValues(values, shipped.sources))
        return base

    def _former_values(self, rows: Mapping[str, CardRow]) -> dict[str, list[Values]]:
        """Return by slug the values that each change replaced, unless it was reverted."""
        standing = ChangedCard.objects.filter(
            card__catalog=self._game.slug, change__reverts=None, change__reverted_by=None
        ).exclude(digest_before="")
        if self._is_cut_down:
            # It may be the designer's own sheet, which is free to take back what it said before.
            standing = standing.filter(change__kind=Change.Kind.EDIT)
        former = defaultdict(list)
        for slugs in batches(rows):
            found = standing.filter(card__slug__in=slugs)
            steps = list(found.values_list("digest_before", "digest_after"))
            digests = {digest for step in steps for digest in step}
            cards = load_cards(digests, self._game, self._draft.format)
            for before, after in ((cards[old], cards.get(new)) for old, new in steps):
                now = after.record.values if after else {}
                pairs = before.record.values.items()
                former[before.slug].append({f: v for f, v in pairs if now.get(f) != v})
        return former

    def _former_formats(self) -> Iterator[Values]:
        """Yield the draft's format now and after every change, and then each release's."""
        catalog = Catalog.objects.get(game=self._game.slug)
        keys = {FORMAT + name: name for name in self._draft.format_values}
        states = [catalog.format_edits]
        changes = catalog.changes.filter(parts__has_any_keys=list(keys)).order_by("-number")
        for parts in changes.values_list("parts", flat=True):
            states.append(states[-1] | {keys[k]: parts[k][0] for k in parts.keys() & keys})
        drafts = (catalog.format | {k: v for k, v in s.items() if v is not None} for s in states)
        for values in (*drafts, *catalog.releases.values_list("pool__format", flat=True)):
            yield self._game.whole_format(values)


def _version(card: PoolCard) -> FormerValues:
    return FormerValues(card.record.values, card.sources)


def _only(values: Values, fields: Collection[str]) -> Values:
    return {field: value for field, value in values.items() if field in fields}
