"""Tells which remembered row each row of a sheet is, also when it has a new name.

A name counts before an id, because ids that were filled down shift when rows are sorted or added.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace

import msgspec

from cards.files.importing.remembered_sheets import Rows, SheetRow
from cards.files.importing.shipped import ShippedValues
from cards.files.reading.identity import CardIdentifier, ImportedCard, RowIdentity, is_row_number
from cards.files.reading.rows import CardRow
from cards.names import name_key
from cards.plugins.game import Values
from cards.pools.resolved import ResolvedPool

# Each new row is held against each deleted one, so this many pairs are looked at for a question.
_MOST_PAIRS = 50_000
_MOST_SUGGESTED = 3
# Rows with fewer cells are often equal by chance.
_TELLING_CELLS = 3


class SheetIdentifier(CardIdentifier):
    """Finds a row's card by the name that the sheet used for it, whatever it is called now."""

    def __init__(
        self, pool: ResolvedPool, known_ids: Mapping[str, str], rows: Rows, shipped: ShippedValues
    ) -> None:
        super().__init__(pool, {} if rows else known_ids)
        self._rows, self._shipped = rows, shipped
        # A row that is still there wins over a deleted one of the same name.
        ordered = sorted(rows.items(), key=lambda pair: not pair[1].is_deleted)
        self._ids = {row.id: slug for slug, row in ordered if row.id}
        tokens = {slug for slug, card in pool.cards.items() if card.is_token}
        self._names = {(name_key(row.name), slug in tokens): slug for slug, row in ordered}

    def identify(self, naming: RowIdentity) -> tuple[ImportedCard, str | None]:
        by_name = naming.name and (self._rows or is_row_number(naming.id))
        return super().identify(naming._replace(id="") if by_name else naming)

    def _existing(self, naming: RowIdentity) -> ImportedCard | None:
        if naming.slug:
            return super()._existing(naming)
        if known := self._with_slug(self._ids.get(naming.id) or self._slug_named(naming)):
            return known
        found = super()._existing(naming)
        # The sheet had another name for that card. `Pairing` decides if this is its row.
        return None if found and naming.name and found.slug in self._rows else found

    def _slug_named(self, naming: RowIdentity) -> str:
        key = name_key(naming.name)
        kinds = (False, True) if naming.token is None else (naming.token,)
        return next(filter(None, (self._names.get((key, kind)) for kind in kinds if key)), "")

    def _with_slug(self, slug: str) -> ImportedCard | None:
        """Return a card without what this sheet gave it, so that a row reads as it first would."""
        is_first = slug not in self._by_slug
        subject = super()._with_slug(slug)
        if subject and is_first and slug in self._rows:
            for field, value in self._rows[slug].written.items():
                if field not in ("name", "token") and subject.values.get(field) == value:
                    subject.values[field] = self._shipped.value(slug, field)
        return subject


def cells_of(row: CardRow) -> Values:
    return {field: value for field, value in row.values.items() if field != "name"}


class Pairing:
    """Gives a card to the rows whose names mislead. The result is in `rows`."""

    def __init__(
        self,
        rows: Sequence[CardRow],
        remembered: Rows,
        draft: ResolvedPool,
        decided: Collection[str],
        denied: Collection[str],
    ) -> None:
        """Pair the rows.

        `decided` has the keys of the names whose cards the designer has given, and `denied` those
        that are said to be no other name of any card.
        """
        self.rows, self._remembered, self._draft = list(rows), remembered, draft
        self._live = {slug: row for slug, row in remembered.items() if not row.is_deleted}
        self._columns = frozenset().union(*{row.columns for row in rows})
        # By slug, the names that are taken for renames.
        self.renamed: dict[str, str] = {}
        # By slug, the former names that are taken for cards which the sheet did not have.
        self.recognised: dict[str, str] = {}
        self._open = {at for at, row in enumerate(rows) if name_key(row.typed_name) not in decided}
        self._open -= {at for at in self._open if rows[at].slug and "slug" in rows[at].headers}
        self._check_former_names(denied)
        self._open -= {at for at in self._open if name_key(rows[at].typed_name) in denied}
        self._follow_passed_names()
        self._pair_new_rows()

    def _give(self, at: int, slug: str) -> None:
        row = self.rows[at]
        values = row.values | {"name": row.typed_name or row.name}
        self.rows[at] = replace(row, slug=slug, name=values["name"], is_new=False, values=values)
        self.renamed[slug] = values["name"]
        self._open.discard(at)

    def _check_former_names(self, denied: Collection[str]) -> None:
        """Make a new card of a row that has another card's former name, but not its type."""
        for at in self._open:
            row = self.rows[at]
            card, key = self._draft.cards.get(row.slug or ""), name_key(row.typed_name)
            if not card or card.slug in self._remembered or "name" in row.values or not key:
                continue
            card_type = card.record.values["type"]
            if key in denied or row.values.get("type", card_type) != card_type:
                values = row.values | {"name": row.typed_name}
                self.rows[at] = replace(
                    row, slug=None, name=row.typed_name, is_new=True, values=values
                )
            else:
                self.recognised[card.slug] = row.typed_name

    def _follow_passed_names(self) -> None:
        """Pair the rows that have taken each other's names, as in a swap.

        Such a row is believed only if the card that had its name turns up in another row.
        """
        claims = self._claims()
        holders = {row.slug: at for at, row in enumerate(self.rows) if row.slug}
        while True:
            claimed = set(claims.values())
            doubtful = [
                at
                for at, slug in claims.items()
                if (slug in holders and holders[slug] not in claims)
                or (self.rows[at].slug in self._remembered and self.rows[at].slug not in claimed)
            ]
            if not doubtful:
                break
            for at in doubtful:
                del claims[at]
        for at, slug in claims.items():
            self._give(at, slug)

    def _claims(self) -> dict[int, str]:
        """Return by row the card that its cells or its id speak for, against its name."""
        digests = Counter(row.digest for row in self._live.values())
        by_digest = {r.digest: slug for slug, r in self._live.items() if digests[r.digest] == 1}
        by_id = {row.id: slug for slug, row in self._live.items() if row.id}
        claims = {}
        for at in self._open:
            row = self.rows[at]
            named, cells = self._remembered.get(row.slug or ""), cells_of(row)
            if named and named.digest == row.digest:
                continue
            slug = by_digest.get(row.digest) if len(cells) >= _TELLING_CELLS else None
            if not slug and (named or row.is_new) and (slug := by_id.get(row.id)):
                is_nearer = _share(cells, self._live[slug].cells) > _share(
                    cells, named.cells if named else {}
                )
                slug = slug if is_nearer else None
            if slug and slug != row.slug:
                claims[at] = slug
        counts = Counter(claims.values())
        return {at: slug for at, slug in claims.items() if counts[slug] == 1}

    def _pair_new_rows(self) -> None:
        """Give each new row the card of a missing one that has its name, its cells or its id."""

        def named(row: CardRow) -> Hashable:
            return name_key(row.name), bool(row.values.get("token"))

        def if_live(key: Callable[[SheetRow], Hashable]) -> Callable[[str], list[Hashable]]:
            return lambda slug: [key(self._live[slug])] if slug in self._live else []

        self._pair(named, lambda slug: self._names(slug, former=False))
        self._pair(lambda row: cells_of(row) and row.digest, if_live(lambda old: old.digest))
        self._pair(lambda row: _key(cells_of(row), row.name), if_live(self._key_in_these_columns))
        self._pair(lambda row: row.id, if_live(lambda old: old.id))
        self._pair(named, lambda slug: self._names(slug, former=True))

    def _pair(
        self, of_new: Callable[[CardRow], object], of_old: Callable[[str], list[Hashable]]
    ) -> None:
        """Pair the new and the missing rows that alone have some key."""
        ours, theirs = defaultdict(list), defaultdict(list)
        for at in sorted(self._open):
            row = self.rows[at]
            if row.is_new and (key := of_new(row)):
                ours[key].append(at)
        for slug in self._remembered.keys() - {row.slug for row in self.rows} if ours else ():
            for key in of_old(slug):
                theirs[key].append(slug)
        for key, (at, *twins) in ours.items():
            if not twins and len(theirs[key]) == 1 and theirs[key][0] not in self.renamed:
                self._give(at, theirs[key][0])

    def _names(self, slug: str, former: bool) -> list[Hashable]:
        card = self._draft.cards.get(slug)
        present = [self._remembered[slug].name, *([card.name] if card else [])]
        known = card.other_names if former and card else present
        return [(key, bool(card and card.is_token)) for key in {*map(name_key, known)}]

    def _key_in_these_columns(self, old: SheetRow) -> bytes:
        cells = {f: v for f, v in old.cells.items() if f in self._columns or f in old.implied}
        return _key(cells, old.name)


def _key(cells: Values, name: str) -> bytes:
    """Return what is equal for two rows that differ only in their names, also in their text."""
    if name and (text := cells.get("free_text")):
        cells = cells | {"free_text": text.replace(name, "~")}
    return msgspec.json.encode(cells, order="sorted") if cells else b""


def likely_renames(
    new: Sequence[CardRow], deleted: Mapping[str, SheetRow]
) -> Iterator[tuple[CardRow, list[str]]]:
    """Yield each new row that has most cells in common with deleted ones, and their slugs."""
    for row in new[: _MOST_PAIRS // len(deleted)] if deleted else ():
        cells = cells_of(row)
        shares = {slug: _share(cells, old.cells) for slug, old in deleted.items()}
        likely = sorted((slug for slug in shares if shares[slug] > 0.5), key=lambda s: -shares[s])
        if likely:
            yield row, likely[:_MOST_SUGGESTED]


def _share(one: Values, other: Values) -> float:
    same = sum(field in other and other[field] == value for field, value in one.items())
    return same / (len(one.keys() | other.keys()) or 1)
