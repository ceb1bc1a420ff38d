"""Merges a living sheet with the draft: its renamed, edited, new and deleted rows."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from msgspec import structs

from cards.draft.editing.batch import CardEdit
from cards.draft.editing.draft_changes import DraftChanges
from cards.files.importing.matching import Matcher
from cards.files.importing.merging import WHOLE_CARD, Difference, ExportBases, Merge
from cards.files.importing.overlay import Overlay
from cards.files.importing.remembered_sheets import RememberedSheet, SheetRow, all_sheets
from cards.files.importing.request import ImportRequest
from cards.files.importing.sync.cells import MergedRow, RowMerge, remembered_row
from cards.files.importing.sync.deleted_rows import Fate, fates
from cards.files.importing.sync.pairing import Pairing, likely_renames
from cards.files.reading.rows import CardFile, CardRow, some_of
from cards.names import name_key
from cards.pools.draft_state import DraftCard
from cards.pools.resolved import ResolvedPool


class Sync:
    """One import of a living sheet. `layers` are the sheet's own and then those above it."""

    def __init__(
        self,
        request: ImportRequest,
        sheet: RememberedSheet,
        draft: ResolvedPool,
        stored: Mapping[str, DraftCard],
        layers: Sequence[str],
    ) -> None:
        self.sheet, self._request, self._draft, self._stored = sheet, request, draft, stored
        self._layers, self._layer = layers, layers[0]
        self._same = set(map(name_key, request.same))
        self._merged: dict[str, MergedRow] = {}
        # The remembered rows that the file does not show, and that stay as they are.
        self._unseen: dict[str, SheetRow] = {}
        # By slug, the rows' names that were taken for new names of cards, and for former ones.
        self.renamed: Mapping[str, str] = {}
        self.recognised: Mapping[str, str] = {}
        # By slug, for each deleted row.
        self.fates: dict[str, Fate] = {}
        self.notices: list[str] = []

    def rows(self, file: CardFile, matcher: Matcher, merge: Merge) -> dict[str, CardRow]:
        """Return the file's rows by slug, with only the cells that are to be written."""
        matched = self._matched(file, matcher)
        old = self.sheet.rows
        export = ExportBases(file, self._draft)
        moved = {
            s: row for s, row in matched.items() if s not in old or old[s].digest != row.digest
        }
        bases = export.of_rows(moved)
        matched |= export.with_sources(moved, bases)
        for slug, row in matched.items():
            if slug not in old and (slug in bases or not old or slug not in self._draft.cards):
                self._add_first(slug, row, merge.rows({slug: row}, bases).get(slug))
            else:
                self._add_later(slug, row, merge)
        self._note_lost_columns(matched)
        self._note_retired(slug for slug in matched if slug not in old)
        # A row that is at fault is not among the file's, and must not be shown as deleted.
        if not (file.faults or matcher.faults):
            self._settle_deleted(matched, matcher)
        return {slug: merged.row for slug, merged in self._merged.items()}

    def _matched(self, file: CardFile, matcher: Matcher) -> dict[str, CardRow]:
        request = self._request
        listed = {row.slug for row in file.rows}
        absent = {slug: row for slug, row in self.sheet.rows.items() if slug not in listed}
        self._unseen = _hidden_among(absent, file)
        given = {*request.rename.values(), *request.same.values()}
        spoken_for = {*self._unseen, *map(matcher.card_called, given)}
        pairing = Pairing(
            file.rows,
            {slug: row for slug, row in self.sheet.rows.items() if slug not in spoken_for},
            self._draft,
            decided=set(map(name_key, [*request.rename, *request.same])),
            denied=set(map(name_key, request.new)),
        )
        file.rows, self.renamed, self.recognised = pairing.rows, pairing.renamed, pairing.recognised
        return matcher.match(file)

    def _add_first(self, slug: str, row: CardRow, written: CardRow | None) -> None:
        """Add a row that has no base but perhaps an export's, so that its cells simply count."""
        base = remembered_row(
            row, SheetRow(is_added=slug not in self._draft.cards), self._draft.game
        )
        if written:
            self._merged[slug] = MergedRow(written, base)
            self._undo_other_sheets_deletion(slug)
        else:
            self._unseen[slug] = base

    def _add_later(self, slug: str, row: CardRow, merge: Merge) -> None:
        card, old = self._draft.cards.get(slug), self.sheet.rows.get(slug)
        if card is None:
            assert old is not None
            self._add_lost(slug, row, old, merge)
            return
        is_renamed = row.values.get("name") not in (None, card.name)
        base = old or SheetRow(card.name if is_renamed else row.typed_name)
        if name_key(row.typed_name) in self._same:
            base = structs.replace(base, name=row.typed_name)
        overrides = self._stored[slug].state.overrides
        self._merged[slug] = RowMerge(merge, card, self._layers, overrides).merged(row, base)
        if old is None or old.is_deleted:
            self._undo_other_sheets_deletion(slug)

    def _add_lost(self, slug: str, row: CardRow, old: SheetRow, merge: Merge) -> None:
        """Add a row whose card was taken out of the draft on the site."""
        base = remembered_row(row, old, self._draft.game)
        is_edited = old.is_deleted or (base.name, base.cells) != (old.name, old.cells)
        cell = Difference(row.place, slug, row.name, WHOLE_CARD, True, False, False)
        if merge.sheet_wins(cell, is_edited, is_changed=not old.is_deleted):
            whole = replace(row, values={"name": row.name, **base.cells})
            self._merged[slug] = MergedRow(whole, structs.replace(base, written={}, is_added=True))
        else:
            self._unseen[slug] = base

    def _undo_other_sheets_deletion(self, slug: str) -> None:
        """Bring back a card that was retired only because its row moved here from another sheet."""
        card = self._draft.cards.get(slug)
        for sheet in self._other_sheets if card and card.record.values.get("retired") else ():
            if (
                slug in sheet.rows
                and "retired" in sheet.rows[slug].written.keys() - sheet.rows[slug].cells.keys()
            ):
                self._merged[slug].taken_back.append((sheet.layer, "retired"))

    @cached_property
    def _other_sheets(self) -> list[RememberedSheet]:
        return [one for one in all_sheets(self._request.game) if one.name != self.sheet.name]

    def _note_lost_columns(self, rows: Mapping[str, CardRow]) -> None:
        lost = {
            field
            for slug, merged in self._merged.items()
            for field in merged.base.cells.keys() - rows[slug].columns - {*merged.base.implied}
        }
        if labels := ", ".join(sorted(map(self._draft.game.label_of, lost))):
            self.notices.append(
                f"The sheet no longer has a column for: {labels}. The cards keep those values. "
                "To drop them, keep the column and empty its cells."
            )

    def _note_retired(self, slugs: Iterable[str]) -> None:
        staying = [
            card.name
            for slug in slugs
            if (card := self._draft.cards.get(slug)) and card.record.values.get("retired")
            if (merged := self._merged.get(slug)) and "retired" not in merged.base.cells
            if all(field != "retired" for _, field in merged.taken_back)
        ]
        if staying:
            advice = "To bring one back, untick Retired in its editor."
            self.notices.append(f"These have a row, but stay retired: {some_of(staying)}. {advice}")

    def _settle_deleted(self, rows: Mapping[str, CardRow], matcher: Matcher) -> None:
        present = rows.keys() | self._unseen.keys()
        absent = {slug: row for slug, row in self.sheet.rows.items() if slug not in present}
        absent = {slug: row for slug, row in absent.items() if slug in self._draft.cards}
        deleted = {slug: row for slug, row in absent.items() if not row.is_deleted}
        self._unseen |= {slug: row for slug, row in absent.items() if row.is_deleted}
        if not deleted:
            return
        elsewhere = {
            slug for one in self._other_sheets for slug, r in one.rows.items() if not r.is_deleted
        }
        kept = set(map(matcher.card_called, self._request.keep))
        self.fates = fates(deleted, self._draft, self._stored, self._layer, kept, elsewhere)
        new = [row for slug, row in rows.items() if slug not in self._draft.cards]
        new = [row for row in new if not matcher.is_said_to_be_new(row)]
        for row, slugs in likely_renames(new, deleted):
            matcher.suggest(row, slugs)
        if len(deleted) > max(len(rows), 2):
            self.notices.append(
                f"Most of the sheet's rows are gone: {len(deleted):,}. If this is another file, "
                "import it under another name."
            )

    def take_back(self, overlay: Overlay) -> None:
        """Take out of the layers what is about to be written afresh, and retire cards."""
        for slug, merged in self._merged.items():
            for layer, field in merged.taken_back:
                overlay.take_back(slug, field, layer)
        for slug in self.retired:
            if not overlay.showing(slug, "retired"):
                overlay.put(slug, "retired", True, self._layer)

    def other_edits(self, name_of: Callable[[str], str | None]) -> Iterator[CardEdit]:
        """Yield the removals, and the edits that free a former name which a row now takes."""
        for slug, fate in self.fates.items():
            if fate is Fate.REMOVED:
                held = self._stored[slug].state.overrides[self._layer].values
                yield CardEdit(slug=slug, layer=self._layer, reset=list(held), names=[])
        named = (slug for slug, merged in self._merged.items() if "name" in merged.row.values)
        taken = {name_key(name_of(slug) or ""): slug for slug in named}
        for slug, card in self._stored.items() if taken else ():
            names = card.state.names
            free = [n for n in names if n.language or taken.get(name_key(n.name), slug) == slug]
            if len(free) < len(names) and self.fates.get(slug) is not Fate.REMOVED:
                yield CardEdit(slug=slug, layer=self._layer, names=free)

    @property
    def retired(self) -> list[str]:
        return [slug for slug, fate in self.fates.items() if fate is Fate.RETIRED]

    @property
    def accounted_for(self) -> set[str]:
        """The cards that the sheet knows of, although the file shows no row for them."""
        return {*self.fates, *self._unseen}

    @property
    def has_news(self) -> bool:
        """Whether the sheet differs from what is remembered of it, even if the draft does not."""
        old = self.sheet.rows
        bases = ((slug, merged.base) for slug, merged in self._merged.items())
        is_same = all(s in old and _typed(old[s]) == _typed(base) for s, base in bases)
        is_same &= all(old.get(slug) == base for slug, base in self._unseen.items())
        is_moved = self._request.source not in ("", self.sheet.source)
        return not is_same or is_moved or bool(set(self.fates.values()) - {Fate.NEEDED})

    def rows_after(self, overlay: Overlay, changes: DraftChanges) -> dict[str, SheetRow]:
        """Return the rows to remember, with what the import has written for each."""
        rows = {slug: merged.base for slug, merged in self._merged.items()} | self._unseen
        for slug, fate in self.fates.items():
            if fate is not Fate.REMOVED:
                rows[slug] = structs.replace(
                    self.sheet.rows[slug], is_deleted=fate is not Fate.NEEDED
                )
        changes.load(overlay.laid)
        for slug in overlay.laid.keys() & rows.keys() & changes.cards.keys():
            entry = changes.state(slug).overrides.get(self._layer)
            held = entry.values if entry else {}
            fields = (overlay.laid[slug] & held.keys()) - {*self._draft.game.computed_fields}
            written = rows[slug].written | {field: held[field] for field in sorted(fields)}
            rows[slug] = structs.replace(rows[slug], written=written)
        return rows


def _hidden_among(absent: Mapping[str, SheetRow], file: CardFile) -> dict[str, SheetRow]:
    """Return the rows that are still in the file, but hidden or filtered out.

    A hidden tab may be a backup, so it speaks only for the rows that were last seen on it.
    """
    hidden = set(map(name_key, file.hidden_names))
    on_tab = {tab: set(map(name_key, names)) for tab, names in file.hidden_tabs.items()}
    return {
        slug: row
        for slug, row in absent.items()
        for key in filter(None, map(name_key, (row.name, row.id, slug)))
        if key in hidden or key in on_tab.get(row.tab, ())
    }


def _typed(row: SheetRow) -> tuple[object, ...]:
    return row.name, row.id, row.digest, row.is_deleted
