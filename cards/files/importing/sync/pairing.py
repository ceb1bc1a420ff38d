"""Tells which remembered row each row of a sheet is, also when it has a new name."""

from collections import defaultdict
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


class SheetIdentifier(CardIdentifier):
    """Finds a row's card by the name or id that the sheet used for it, whatever it has now."""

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
        # Row numbers shift whenever the sheet is sorted or loses a row.
        is_numbered = naming.name and is_row_number(naming.id)
        return super().identify(naming._replace(id="") if is_numbered else naming)

    def _existing(self, naming: RowIdentity) -> ImportedCard | None:
        if naming.slug:
            return super()._existing(naming)
        if known := self._with_slug(self._ids.get(naming.id) or self._slug_named(naming)):
            return known
        found = super()._existing(naming)
        # The sheet had another name or id for that card. `pair_rows` decides if this is its row.
        return None if found and naming.name and found.slug in self._rows else found

    def _slug_named(self, naming: RowIdentity) -> str:
        key = name_key(naming.name)
        kinds = (False, True) if naming.token is None else (naming.token,)
        slug = next(filter(None, (self._names.get((key, kind)) for kind in kinds)), "")
        return "" if not key or (slug and naming.id and self._rows[slug].id) else slug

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


def pair_rows(
    rows: Sequence[CardRow], absent: Rows, draft: ResolvedPool, decided: Collection[str]
) -> list[CardRow]:
    """Return the rows, with each new one that is really an `absent` one given that card.

    It is if the card has or had its name, or if the two rows are the same but for their names.
    `decided` has the keys of the names that the designer has said something about.
    """
    rows, absent = list(rows), dict(absent)
    new = {at for at, row in enumerate(rows) if row.is_new and not row.slug}
    new -= {at for at in new if name_key(rows[at].name) in decided}

    def pair(
        of_new: Callable[[CardRow], Hashable], of_old: Callable[[str], list[Hashable]]
    ) -> None:
        ours, theirs = defaultdict(list), defaultdict(list)
        for at in new:
            ours[of_new(rows[at])].append(at)
        for slug in absent if new else ():
            for key in of_old(slug):
                theirs[key].append(slug)
        for key, (at, *twins) in ours.items():
            if key and not twins and len(theirs[key]) == 1 and absent.pop(theirs[key][0], None):
                rows[at] = replace(rows[at], slug=theirs[key][0], is_new=False)
                new.remove(at)

    def names(slug: str, former: bool) -> list[Hashable]:
        card = draft.cards.get(slug)
        present = [absent[slug].name, *([card.name] if card else [])]
        known = card.other_names if former and card else present
        return [(key, bool(card and card.is_token)) for key in {*map(name_key, known)}]

    def named(row: CardRow) -> Hashable:
        return name_key(row.name), bool(row.values.get("token"))

    def if_listed(slug: str, key: Hashable) -> list[Hashable]:
        return [] if absent[slug].is_deleted else [key]

    pair(named, lambda slug: names(slug, former=False))
    pair(
        lambda row: row.digest if cells_of(row) else None,
        lambda slug: if_listed(slug, absent[slug].digest),
    )
    pair(lambda row: _key(cells_of(row)), lambda slug: if_listed(slug, _key(absent[slug].cells)))
    pair(named, lambda slug: names(slug, former=True))
    return rows


def _key(cells: Values) -> bytes:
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
