"""Which cards make which tokens."""

from collections import defaultdict
from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.resolved import PoolCard, ResolvedPool, cached_per_pool
from engine.animalia.cards.effects import Trophy
from engine.animalia.cards.pool import CardPool
from engine.animalia.cards.terms import terms_in
from engine.animalia.cards.wording import tokens_made


def pool_of_basics(pool: ResolvedPool) -> CardPool:
    """Return a pool of the Basics, without their abilities, which would bring tokens along."""
    basics = (card for card in pool.cards.values() if card.record.values.get("basic"))
    return CardPool(
        (replace(ANIMALIA.definition_of(card), abilities=None) for card in basics),
        ANIMALIA.format_of(pool),
    )


class TokenIndex:
    """The tokens that each card makes, by slug. A Resource also makes what its Basics do."""

    def __init__(self, pool: ResolvedPool) -> None:
        cards = pool.cards.values()
        self._trophies = [c.slug for c in cards if c.record.values.get("type") == "trophy"]
        self._by_abilities: dict[bytes, list[str]] = {}
        basics = {kind: pool.cards[b.slug] for kind, b in pool_of_basics(pool).basics.items()}
        self.made_by: dict[str, list[str]] = {}
        self.makers: dict[str, list[str]] = defaultdict(list)
        for card in cards:
            values = card.record.values
            types = () if values.get("basic") else values.get("resource_types") or ()
            self._add(card, [card, *(basics[kind] for kind in types if kind in basics)])

    def reachable_from(self, slugs: Iterable[str]) -> set[str]:
        """Return the tokens that these cards make, and those that the tokens make in turn."""
        found: set[str] = set()
        waiting = list(slugs)
        while waiting:
            new = set(self.made_by.get(waiting.pop(), ())) - found
            found |= new
            waiting += new
        return found

    def _add(self, card: PoolCard, owners: list[PoolCard]) -> None:
        for token in dict.fromkeys(token for owner in owners for token in self._tokens(owner)):
            self.made_by.setdefault(card.slug, []).append(token)
            self.makers[token].append(card.slug)

    def _tokens(self, card: PoolCard) -> list[str]:
        # Parsing is the slow part, so it is kept for abilities that mention a token or a trophy.
        written = msgspec.json.encode(card.record.values.get("abilities"))
        if b"token" not in written and b"trophy" not in written:
            return []
        if written not in self._by_abilities:
            abilities = ANIMALIA.definition_of(card).abilities
            scores = any(isinstance(term, Trophy) for term in terms_in(abilities))
            self._by_abilities[written] = tokens_made(abilities) + self._trophies[:1] * scores
        return self._by_abilities[written]


token_index = cached_per_pool(TokenIndex)
