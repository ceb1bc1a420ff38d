"""The card search against a stock DRF list view, on the same 30,000 made-up cards.

python -m benchmarks.search [CARDS]

Both sides answer through the site's WSGI application in this process, in turn, on a throwaway
database, and are timed by CPU. No query is asked twice, and the answers must be equal. It exits
with status 1 if ours is under five times as fast, or four times for a process's first searches,
unless it was given fewer cards.
"""

import gc
import random
import sys
from itertools import islice

from django.db import connection

import benchmarks.throwaway_site as site
from benchmarks import search_data, search_stock

CARDS = 30_000
ROUND = 300
LEAST_RATIO = 5
LEAST_FIRST_RATIO = 4


def main(count: int) -> int:
    site.prepare()
    cards = search_data.publish_cards(count)
    search_stock.install(cards)
    connection.cursor().execute("ANALYZE")
    # Our search refuses a family that no card has.
    families = sorted({card["family"] for card in cards if card["family"]})
    del cards
    # Otherwise the set-up leaves a full collection due, which no new process has to make.
    gc.collect()
    questions = search_data.questions(random.Random(1), families)
    first, second, third = (list(islice(questions, min(ROUND, count))) for _ in range(3))
    print(f"{count:,} cards, {len(first)} new queries a round. Requests per CPU second:")
    print(f"{'':34}{'ours':>8}{'stock':>8}{'ratio':>8}")
    first_ratio = compare(first, 100, "just started, 100 a page")
    _, seconds = site.call("/api/v1/releases/big/cards/")
    print(f"(One bulk download makes the other cards' JSON: {seconds:.1f} s)")
    ratio = compare(second, 100, "running, 100 a page")
    compare(third, 20, "running, 20 a page")
    return int(count >= CARDS and (ratio < LEAST_RATIO or first_ratio < LEAST_FIRST_RATIO))


def compare(questions: list[search_data.Question], page_size: int, label: str) -> float:
    ours = stock = 0.0
    for query, filters in questions:
        our_page, seconds = site.call("/api/v1/cards/", q=query, page_size=page_size)
        ours += seconds
        stock_page, seconds = site.call("/stock/cards/", **filters, page_size=page_size)
        stock += seconds
        if any(our_page[key] != stock_page[key] for key in ("count", "results")):
            sys.exit(f"The answers to {query!r} differ.")
    asked = len(questions)
    print(f"{label:34}{asked / ours:8.0f}{asked / stock:8.0f}{stock / ours:8.1f}")
    return stock / ours


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else CARDS))
