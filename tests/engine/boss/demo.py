"""The shipped demonstration cards and decks in the engine's own terms."""

from functools import cache

from cards.pools.shipped import shipped_data, shipped_pool
from engine.boss.cards import Decklist

STARTERS = ["savanna-demo", "ocean-demo", "forest-demo"]


def demo_pool():
    return shipped_pool("boss", "demo.1").engine_pool


@cache
def demo_deck(slug):
    counts = dict(next(s.cards for s in shipped_data("boss").starters if s.slug == slug))
    [boss] = [card for card in counts if demo_pool().definitions[card].type == "boss"]
    del counts[boss]
    return Decklist(counts, boss)
