"""The Habitats of a pool. No list fixes them: they are whatever its cards name."""

from difflib import get_close_matches

from cards.pools.resolved import ResolvedPool


class Habitats:
    def __init__(self, pool: ResolvedPool) -> None:
        named = (card.record.values["habitat"] for card in pool.cards.values())
        self._by_key: dict[str, str] = {name.casefold(): name for name in named if name}

    def __contains__(self, habitat: str) -> bool:
        return habitat.casefold() in self._by_key

    @property
    def names(self) -> list[str]:
        return sorted(self._by_key.values())

    def spelling(self, habitat: str) -> str:
        """Return a Habitat's first spelling, so that letter case makes no second Habitat."""
        return self._by_key.setdefault(habitat.casefold(), habitat)

    def near(self, habitat: str) -> str | None:
        keys = get_close_matches(habitat.casefold(), self._by_key, n=1, cutoff=0.8)
        return self._by_key[keys[0]] if keys else None
