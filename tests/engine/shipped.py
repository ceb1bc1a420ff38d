"""The shipped cards and starters in the engine's own terms."""

from functools import cache

from cards.pools.shipped import shipped_data, shipped_pool
from engine.animalia.cards.pool import Decklist

STARTERS = ["whales", "bears", "herbivore", "socialite", "fish-day", "dragonfly-wood-frog"]


def playtest_pool():
    return shipped_pool("animalia", "0.56-playtest.1").engine_pool


def rulebook_pool():
    return shipped_pool("animalia", "0.56").engine_pool


def decklist(counts, pool=None):
    cards = (pool or playtest_pool()).definitions
    aliens = {slug: n for slug, n in counts.items() if cards[slug].type == "alien"}
    return Decklist({slug: n for slug, n in counts.items() if slug not in aliens}, aliens)


@cache
def starter(slug):
    return decklist(next(s.cards for s in shipped_data("animalia").starters if s.slug == slug))
