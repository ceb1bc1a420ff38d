"""The card search against a stock DRF list view, on the same 30,000 made-up cards.

python -m benchmarks.search [CARDS]

Both sides answer through the site's WSGI application in this process, in turn, on a throwaway
database, and are timed by CPU. No query is asked twice, and the answers must be equal.
"""

import random
import sys
from collections.abc import Iterator

from django.db import connection

import benchmarks.throwaway_site as site
from benchmarks import search_data, search_stock

CARDS = 30_000
ROUND = 300
LEAST_RATIO = 5


def main(count: int) -> int:
    site.prepare()
    search_stock.install(search_data.publish_cards(count))
    connection.cursor().execute("ANALYZE")
    questions = search_data.questions(random.Random(1))
    print(f"{count:,} cards, {ROUND} new queries a round. Requests per CPU second:")
    print(f"{'':34}{'ours':>8}{'stock':>8}{'ratio':>8}")
    compare(questions, 100, "just started, 100 a page")
    _, seconds = site.call("/api/v1/releases/big/cards/")
    print(f"(One bulk download makes the other cards' JSON: {seconds:.1f} s)")
    ratio = compare(questions, 100, "running, 100 a page")
    compare(questions, 20, "running, 20 a page")
    return 0 if ratio >= LEAST_RATIO else 1


def compare(questions: Iterator[search_data.Question], page_size: int, label: str) -> float:
    ours = stock = 0.0
    for _ in range(ROUND):
        query, filters = next(questions)
        our_page, seconds = site.call("/api/v1/cards/", q=query, page_size=page_size)
        ours += seconds
        stock_page, seconds = site.call("/stock/cards/", **filters, page_size=page_size)
        stock += seconds
        if any(our_page[key] != stock_page[key] for key in ("count", "results")):
            sys.exit(f"The answers to {query!r} differ.")
    print(f"{label:34}{ROUND / ours:8.0f}{ROUND / stock:8.0f}{stock / ours:8.1f}")
    return stock / ours


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else CARDS))
