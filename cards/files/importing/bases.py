"""Finds what an export said before it was edited.

An export names each card's definition by its digest. A site keeps every definition that it ever
had, long after the pool is gone, so each row finds its base whatever became of the other rows.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from cards.files.importing.merging import Base, Version
from cards.files.reading.dialect import EXPORTED_FROM
from cards.files.reading.rows import CardFile, CardRow
from cards.models import Catalog, Change, ChangedCard, Pool
from cards.plugins.game import Values
from cards.pools.draft_settings import FORMAT
from cards.pools.resolved import PoolCard, ResolvedPool, content_hash
from cards.pools.shipped import shipped_data
from cards.pools.store import batches, load_cards, load_pool
from cards.sources import RESERVED_SOURCES


class ExportBases:
    def __init__(self, file: CardFile, draft: ResolvedPool) -> None:
        self._file, self._draft, self._game = file, draft, draft.game
        self._shipped = shipped_data(draft.game.slug).pool
        self._fields = {column.field for column in file.columns}
        # A JSON export from before cards were named by digest has only this to go by.
        self._pool = None if file.format_hash else _stored_pool(file.pool_hash)

    def of_rows(self, rows: Mapping[str, CardRow]) -> dict[str, Base]:
        """By slug. A row that did not come from an export has none."""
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
        """Deleting the column of sources edits no card, so the base's stand in for it."""
        if "sources" in self._fields:
            return rows
        return {
            slug: replace(row, sources=dict(base[0].sources)) if (base := bases.get(slug)) else row
            for slug, row in rows.items()
        }

    def of_format(self) -> list[Values]:
        if self._pool:
            return [self._pool.format_values]
        former = list(self._former_formats())
        if not self._file.format_hash:
            return former
        known = (values for values in former if content_hash(values) == self._file.format_hash)
        return [next(known, self._shipped.format_values)]

    def _exported_cards(self, rows: Mapping[str, CardRow]) -> Mapping[str, PoolCard]:
        """By their own slugs, since a row that was copied to make a new card names another."""
        if self._pool:
            return self._pool.cards
        wanted = {row.exported_from for row in rows.values() if row.exported_from}
        if not wanted:
            return {}
        present = {c.digest: c for c in self._draft.cards.values() if c.digest in wanted}
        cards = present | load_cards(wanted - present.keys(), self._game, self._draft.format)
        # In the order of the rows, so that the result never depends on the database's.
        named = filter(None, (cards.get(row.exported_from) for row in rows.values()))
        return {card.slug: card for card in named}

    def _shared_with_other_sites(self, slug: str, row: CardRow) -> Base:
        """This site never had the card as it was exported. Both began with the shipped data."""
        if shipped := self._shipped.cards.get(slug):
            return [_version(shipped)]
        return [Version(dict.fromkeys(row.values))] if slug in self._draft.cards else []

    @property
    def _is_cut_down(self) -> bool:
        """A sheet that lost all of an export's marks is still known by its first two headers."""
        if not self._fields.isdisjoint(("sources", EXPORTED_FROM)) or self._file.is_json:
            return False
        headers = {column.header for column in self._file.columns}
        return {"slug", "name"} <= headers and len(self._file.rows) > 1

    def _guessed(self, slug: str, row: CardRow, former: list[Values]) -> Base:
        """What the row's sources put down to shipped data, or else any value that the card had."""
        card, shipped = self._draft.cards[slug], self._shipped.cards.get(slug)
        if not row.sources:
            return [Version(card.record.values), *map(Version, former)]
        layered = {f for f, source in row.sources.items() if source not in RESERVED_SOURCES}
        doubtful = layered if shipped else set(row.values)
        base = [Version(_only(card.record.values, doubtful), card.sources)]
        base += [Version(_only(values, doubtful)) for values in former]
        if shipped:
            values = _only(shipped.record.values, row.values.keys() - doubtful)
            base.append(Version(values, shipped.sources))
        return base

    def _former_values(self, rows: Mapping[str, CardRow]) -> dict[str, list[Values]]:
        """By slug, the values that each change replaced, unless that change was taken back."""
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
        """The draft's after every change, the present one included, and each release's."""
        catalog = Catalog.objects.get(game=self._game.slug)
        keys = {FORMAT + name: name for name in self._draft.format_values}
        states = [catalog.format_edits]
        changes = catalog.changes.filter(parts__has_any_keys=list(keys)).order_by("-number")
        for parts in changes.values_list("parts", flat=True):
            states.append(states[-1] | {keys[k]: parts[k][0] for k in parts.keys() & keys})
        drafts = (catalog.format | {k: v for k, v in s.items() if v is not None} for s in states)
        for values in (*drafts, *catalog.releases.values_list("pool__format", flat=True)):
            yield self._game.format_to_json(self._game.parse_format(values))


def _stored_pool(pool_hash: str) -> ResolvedPool | None:
    is_stored = pool_hash and Pool.objects.filter(hash=pool_hash).exists()
    return load_pool(pool_hash) if is_stored else None


def _version(card: PoolCard) -> Version:
    return Version(card.record.values, card.sources)


def _only(values: Values, fields: Collection[str]) -> Values:
    return {field: value for field, value in values.items() if field in fields}
