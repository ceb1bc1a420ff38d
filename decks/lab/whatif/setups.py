"""The stored setup that a comparison and an impact share."""

from collections.abc import Sequence
from typing import Any, Self

import msgspec

from cards.pools.differences import compare_pools
from decks.lab.core.setups import Options, Report, Setup, caveats
from decks.lab.core.tried_cards import TriedCards
from decks.lab.whatif.contrast import Contrast
from decks.lab.whatif.findings import (
    ChangedCard,
    ChangedValue,
    changed_cards,
    changed_rules,
)
from decks.lab.whatif.pairs import Pair, Pools
from engine.core.wording import listing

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
            unsaved=Unsaved(changed_cards(tried), changed_rules(tried)),
            **more,
        )

    @property
    def pools(self) -> Pools:
        return self.before.resolved(), self.after.resolved()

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
        """Describe what is compared, which is known before any game."""
        return {
            "before": self.before.to_json(),
            "after": self.after.to_json(),
            "unsaved": msgspec.to_builtins(self.unsaved),
            "field": [foe.after.slug for foe in self.field],
            "not_in_field": self.not_in_field,
        }

    def completed(self, report: Report) -> Report:
        pool = self.after.resolved()
        played = [pair.after for pair in (*self.pairs, *self.field)] if self.pairs else []
        counted = caveats(pool, [deck.for_engine(pool) for deck in played])
        return report | {
            "release": self.release,
            "pool_hash": self.pool_hash,
            **self.about(),
            "lists": msgspec.to_builtins(self.decks),
            "warnings": self.warnings,
            **counted,
        }


def some_names(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listing([*names[:_MOST_NAMED], f"{more:,} more"] if more > 1 else list(names))
