"""The cards of a what-if or a table, as they are stored: a pool, and unsaved changes to it."""

from collections.abc import Iterable
from typing import Self

import msgspec

from cards.plugins.game import Values
from cards.pools.lookup import OpenRelease
from cards.pools.memo import Memo
from cards.pools.resolved import CardRecord, PoolCard, ResolvedPool, content_hash
from cards.pools.store import keep_in_memory, load_pool

# A report asks for its pool many times, and each new one is hashed and indexed again.
_tried: Memo[ResolvedPool] = Memo(2)


class TriedCards(msgspec.Struct, frozen=True):
    """A stored pool and the unsaved changes on top of it, which are stored nowhere else."""

    release: str
    pool_hash: str
    records: list[CardRecord] = []
    format: Values | None = None

    @classmethod
    def of(cls, saved: OpenRelease, tried: ResolvedPool) -> Self:
        pool = keep_in_memory(saved.pool)
        if tried.hash == pool.hash:
            return cls(saved.name, pool.hash)
        known = {card.digest for card in pool.cards.values()}
        records = [card.record for card in tried.cards.values() if card.digest not in known]
        cards = cls(saved.name, pool.hash, records, tried.format_values)
        _tried.get(content_hash(cards), lambda: tried)
        return cards

    @property
    def is_unsaved(self) -> bool:
        return self.format is not None

    def resolved(self) -> ResolvedPool:
        pool, numbers = load_pool(self.pool_hash), self.format
        if numbers is None:
            return pool
        return _tried.get(content_hash(self), lambda: pool_with(pool, self.records, numbers))

    def to_json(self) -> Values:
        hashed = self.resolved().hash
        return {"release": self.release, "pool_hash": hashed, "unsaved": self.is_unsaved}


def pool_with(pool: ResolvedPool, records: Iterable[CardRecord], numbers: Values) -> ResolvedPool:
    cards: dict[str, CardRecord | PoolCard] = dict(pool.cards)
    cards |= {record.values["slug"]: record for record in records}
    tried = ResolvedPool(pool.game, numbers, cards.values())
    if _word_lists(tried) == _word_lists(pool):
        # Parsing is slow, and no number of the format bears on it.
        for slug, old in pool.cards.items():
            if (card := tried.cards[slug]) is not old and card.record is old.record:
                card.definition = old.definition
    return tried


def _word_lists(pool: ResolvedPool) -> Values:
    return {name: one for name, one in pool.format_values.items() if not isinstance(one, int)}
