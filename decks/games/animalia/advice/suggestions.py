"""The cards that would help. Each is tried in the deck before it is offered."""

from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from cards.pools.resolved import ResolvedPool
from decks.games.animalia.advice.kinds import Kind
from decks.games.animalia.advice.reach import with_copies
from decks.games.animalia.advice.supply import Supply
from decks.games.animalia.advice.wants import Want
from decks.validation.placement import copy_limit

MOST_SUGGESTIONS = 4
_TRIALS_A_WANT = 8
_TRIALS_A_DECK = 60


class Suggester:
    """Finds the cards that would help. Each is tried in the deck before it is offered."""

    def __init__(self, supply: Supply, pool: ResolvedPool) -> None:
        self._pool = pool
        self._supply = supply
        self._catalog = supply.catalog
        self._trials: dict[Kind, Supply] = {}

    def helpers(self, wants: list[Want]) -> tuple[str, ...]:
        """Return the slugs to suggest: cards that help with everything, then each in turn."""
        each = [list(islice(self._helping(want), MOST_SUGGESTIONS)) for want in wants]
        in_turn = dict.fromkeys(kind for row in zip_longest(*each) for kind in row if kind)
        ranked = sorted(in_turn, key=lambda kind: not all(self._helps(kind, w) for w in wants))
        return tuple(kind.card.slug for kind in ranked[: max(MOST_SUGGESTIONS, len(wants))])

    def _helping(self, want: Want) -> Iterator[Kind]:
        direct = list(islice(self._candidates(want), _TRIALS_A_WANT))
        # What helped earlier advice may mend the food chain further up.
        return (kind for kind in dict.fromkeys([*direct, *self._trials]) if self._helps(kind, want))

    def _helps(self, kind: Kind, want: Want) -> bool:
        trial = self._trial(kind)
        return bool(trial and kind in trial.played and want.level(trial) > want.level(self._supply))

    def _candidates(self, want: Want) -> Iterator[Kind]:
        supply, seen = self._supply, set()
        for candidate in chain.from_iterable(map(self._catalog.index.find, want.searches())):
            if candidate.slug not in seen and supply.affords(candidate.needs, want.asker.kind):
                seen.add(candidate.slug)
                kind = self._catalog.kind(candidate.slug)
                if supply.deck.get(kind, 0) < self._allowed(kind):
                    yield kind

    def _trial(self, kind: Kind) -> Supply | None:
        if kind not in self._trials and len(self._trials) < _TRIALS_A_DECK:
            self._trials[kind] = with_copies(self._supply, kind, self._allowed(kind))
        return self._trials.get(kind)

    def _allowed(self, kind: Kind) -> int:
        card_format = self._catalog.format
        size = card_format.alien_size if kind.card.type == "alien" else card_format.main_size
        limit = copy_limit(self._pool.cards[kind.card.slug], self._pool)
        return size if limit is None else min(limit, size)
