"""Keeps one spelling of the words that designers are free to choose, such as a family or a set."""

from difflib import get_close_matches

from cards.pools.resolved import ResolvedPool


class Spellings:
    """The words that a pool's cards have in some fields, and any that were typed since."""

    def __init__(self, pool: ResolvedPool, *fields: str) -> None:
        values = (card.record.values[field] for card in pool.cards.values() for field in fields)
        words = (word for v in values for word in (v if isinstance(v, list) else [v]) if word)
        self._by_key: dict[str, str] = {word.casefold(): word for word in words}

    def __contains__(self, word: str) -> bool:
        return word.casefold() in self._by_key

    @property
    def words(self) -> list[str]:
        return sorted(self._by_key.values())

    def of(self, word: str) -> str:
        """Return a word's first spelling, so that letter case makes no second word."""
        return self._by_key.setdefault(word.casefold(), word)

    def near(self, word: str) -> str | None:
        keys = get_close_matches(word.casefold(), self._by_key, n=1, cutoff=0.8)
        return self._by_key[keys[0]] if keys else None
