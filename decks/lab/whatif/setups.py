"""The stored setup that a comparison and an impact share."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Self

import msgspec

from cards.pools.differences import compare_pools
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import ResolvedPool
from decks.lab.core.setups import Options, PlayedDeck, Report, Setup
from decks.lab.core.tried_cards import TriedCards
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.findings import ChangedCard, ChangedValue, changed_cards
from decks.lab.whatif.pairs import Pair, opponents_of, refusal_to_play
from engine.core.wording import listing
from engine.simulation.comparison import Comparison, Side

_MOST_NAMED = 6


class Unsaved(msgspec.Struct, frozen=True):
    cards: list[ChangedCard] = []
    format: list[ChangedValue] = []

    @property
    def lines(self) -> list[str]:
        return [
            *(f"{card.name}: {card.description}" for card in self.cards),
            *map(str, self.format),
        ]


class WhatIfSetup(Setup, frozen=True, kw_only=True):
    """The setup of games before and after a change.

    `release` and `pool_hash` are of the release after, without what is unsaved.
    """

    before: TriedCards
    after: TriedCards
    unsaved: Unsaved
    field: list[Pair]
    not_in_field: list[str]

    @classmethod
    def _between(cls, contrast: Contrast, options: Options, **more: Any) -> Self:
        tried = compare_pools(contrast.saved.pool, contrast.after.pool)
        return cls.create(
            contrast.saved,
            options,
            before=TriedCards.of(contrast.before, contrast.before.pool),
            after=TriedCards.of(contrast.saved, contrast.after.pool),
            unsaved=Unsaved(changed_cards(tried), list(map(ChangedValue.of, tried.format))),
            **more,
        )

    def contrast(self) -> Contrast:
        """Return the two sides as they were stored, without their starters."""
        before = OpenRelease(self.game, self.before.release, self.before.resolved())
        saved = OpenRelease(self.game, self.release, self.pool)
        return Contrast(before, replace(saved, pool=self.after.resolved()), saved)

    @property
    def played_pool(self) -> ResolvedPool:
        return self.after.resolved()

    @property
    def played_decks(self) -> list[PlayedDeck]:
        return [pair.after for pair in (*self.pairs, *self.field)] if self.pairs else []

    @property
    def pool_hashes(self) -> list[str]:
        return [self.before.pool_hash, self.after.pool_hash]

    @property
    def pairs(self) -> list[Pair]:
        """Return the decks that are measured."""
        raise NotImplementedError

    @property
    def warnings(self) -> list[str]:
        decks = (deck for pair in self.pairs for deck in (pair.before, pair.after))
        illegal = dict.fromkeys(deck.name for deck in decks if deck.problems)
        if not illegal:
            return []
        return [f"Not legal on one side or both, and played anyway: {some_names(list(illegal))}."]

    def about(self) -> Report:
        return {
            "before": self.before.to_json(),
            "after": self.after.to_json(),
            "unsaved": msgspec.to_builtins(self.unsaved),
            "field": [foe.after.slug for foe in self.field],
            "not_in_field": self.not_in_field,
        }

    def comparisons(self, watched: Sequence[str] = ()) -> Iterator[Comparison]:
        """Yield each pair's plan."""
        old, new = self.before.resolved(), self.after.resolved()

        def side(pool: ResolvedPool, deck: PlayedDeck, foes: Iterable[PlayedDeck]) -> Side:
            adapter = self.lab.adapter(pool).at_version(self.engine_version)
            return Side(adapter, deck.for_engine(pool), [foe.for_engine(pool) for foe in foes])

        for pair in self.pairs:
            foes = opponents_of(pair, self.field)
            before = side(old, pair.before, (foe.before for foe in foes))
            after = side(new, pair.after, (foe.after for foe in foes))
            # Both goldfish face the first list if they can, so that only the deck differs.
            first = pair.before
            if first.cards.keys() <= new.cards.keys() and not refusal_to_play(first, new):
                after = replace(after, target=first.for_engine(new))
            yield Comparison(before, after, self.options.seed, watched)


def some_names(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listing([*names[:_MOST_NAMED], f"{more:,} more"] if more > 1 else list(names))
