"""What advice costs in a pool of 30,000 cards, against the same decks in the shipped pool.

python -m benchmarks.advice
"""

import random
from time import process_time
from timeit import Timer

import benchmarks.throwaway_site  # noqa: F401
from benchmarks.search_data import made_up_card
from cards.pools.layering import Base, CardStack, resolve_pool
from cards.pools.resolved import ResolvedPool
from cards.pools.shipped import shipped_data, shipped_pool
from decks.games.animalia.analysis.advice import advise

CARDS = 30_000


def main() -> None:
    def seconds_a_deck(lists: list[dict[str, int]], pool: ResolvedPool) -> float:
        timer = Timer(lambda: [advise(deck, pool) for deck in lists], timer=process_time)
        return min(timer.repeat(repeat=5, number=1)) / len(lists)

    small = shipped_pool("animalia", "0.56-playtest.1")
    rng = random.Random(0)
    plain: dict[str, object] = {"free_text": None, "abilities": [], "traits": []}
    stacks = [CardStack(f"card-{n}", Base(made_up_card(rng, n) | plain)) for n in range(CARDS)]
    extra = resolve_pool(small.game, small.format_values, stacks).cards.values()
    records = [card.record for card in (*small.cards.values(), *extra)]
    large = ResolvedPool(small.game, small.format_values, records, "large")

    starters = [dict(starter.cards) for starter in shipped_data("animalia").starters]
    cards = sorted(slug for slug, card in small.cards.items() if not card.is_token)
    decks = {
        "the starters": starters,
        "20 random cards": [dict.fromkeys(rng.sample(cards, 20), 3) for _ in range(50)],
    }
    start = process_time()
    advise(starters[0], large)
    print(f"the large pool's first advice: {(process_time() - start) * 1000:.0f} ms")
    for name, lists in decks.items():
        few, many = seconds_a_deck(lists, small), seconds_a_deck(lists, large)
        print(f"{name}: {few * 1000:.1f} ms, {many * 1000:.1f} ms, ratio {many / few:.1f}")


if __name__ == "__main__":
    main()
