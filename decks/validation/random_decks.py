"""Deals random legal decks, for a game that offers them."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from cards.plugins.registry import GameFeature
from cards.pools.resolved import ResolvedPool
from decks.decklist import DeckEntry
from decks.plugins import DECK_PLUGINS
from decks.validation.interface import CONSTRUCTIONS


class RandomDealer(NamedTuple):
    """How a game deals random decks."""

    # The builder's choices, each as a label and its options. There, `{"keep": ZONE}` stands for
    # the option `{ZONE: the slug of the card in it}`.
    offers: Callable[[ResolvedPool], list[tuple[str, Mapping[str, str]]]]
    # Returns copies by slug, or raises `no_legal_deck` with the reason.
    deal: Callable[[ResolvedPool, Random, Mapping[str, str]], dict[str, int]]


RANDOM_DECKS = GameFeature(
    DECK_PLUGINS, lambda plugin: plugin.random_deck, lacking="offers no random decks."
)


def random_entries(pool: ResolvedPool, seed: int, options: Mapping[str, str]) -> list[DeckEntry]:
    """Deal a deck. The same pool, seed and options give the same deck on any machine."""
    CONSTRUCTIONS.of(pool.game)  # a game without decks has the better refusal
    copies = RANDOM_DECKS.of(pool.game).deal(pool, Random(seed), options)
    return [DeckEntry(pool.cards[slug].name, count, slug) for slug, count in copies.items()]
