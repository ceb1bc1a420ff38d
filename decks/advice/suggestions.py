"""The cards that would help. Each is tried in the deck before it is offered."""

from collections.abc import Iterator
from itertools import chain, islice

from cards.releases.resolved import ResolvedPool
from decks.advice.kinds import Kind
from decks.advice.reach import with_copies
from decks.advice.supply import Supply
from decks.advice.wants import Want
from decks.construction.placement import copy_limit

MOST_SUGGESTIONS = 4
_TRIALS_A_WANT = 8
_TRIALS_A_DECK = 60


class Suggester:
    def __init__(self, supply: Supply, pool: ResolvedPool) -> None:
        self._pool = pool
        self._supply = supply
        self._catalog = supply.catalog
        self._trials: dict[Kind, Supply] = {}

    def helpers(self, wants: list[Want]) -> tuple[str, ...]:
        """The wants share the places, so that each gets some."""
        places = -(-MOST_SUGGESTIONS // max(len(wants), 1))
        return tuple(dict.fromkeys(slug for want in wants for slug in self._for(want, places)))

    def _for(self, want: Want, places: int) -> list[str]:
        level, found = want.level(self._supply), []
        direct = islice(self._candidates(want), _TRIALS_A_WANT)
        # What helped earlier advice may mend the food chain further up.
        for kind in chain(direct, list(self._trials)):
            trial = None if kind.card.slug in found else self._trial(kind)
            if trial and kind in trial.played and want.level(trial) > level:
                found.append(kind.card.slug)
                if len(found) == places:
                    break
        return found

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
