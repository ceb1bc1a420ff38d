"""The card search against a stock DRF list view, on the same 30,000 made-up cards.

python -m benchmarks.search [CARDS]

Both sides answer through the site's WSGI application in this process, in turn, on a throwaway
SQLite database, and are timed by CPU. No query is asked twice, and the answers must be equal.
"""

import json
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from io import BytesIO
from urllib.parse import urlencode

import django

CARDS = 30_000
ROUND = 300
LEAST_RATIO = 5


def main(count: int) -> int:
    from django.db import connection

    from animalia_site import database
    from animalia_site.wsgi import application
    from benchmarks import search_data, search_stock

    database.prepare(upgrade=False)
    search_stock.install(search_data.publish_cards(count))
    connection.cursor().execute("ANALYZE")
    questions = search_data.questions(random.Random(1))
    print(f"{count:,} cards, {ROUND} new queries a round. Requests per CPU second:")
    print(f"{'':34}{'ours':>8}{'stock':>8}{'ratio':>8}")
    compare(application, questions, 100, "just started, 100 a page")
    seconds, _ = get(application, "/api/v1/releases/big/cards/")
    print(f"(One bulk download makes the other cards' JSON: {seconds:.1f} s)")
    ratio = compare(application, questions, 100, "running, 100 a page")
    compare(application, questions, 20, "running, 20 a page")
    return 0 if ratio >= LEAST_RATIO else 1


def compare(application: Callable, questions: Iterator, page_size: int, label: str) -> float:
    ours = stock = 0.0
    for _ in range(ROUND):
        query, filters = next(questions)
        seconds, our_page = get(application, "/api/v1/cards/", q=query, page_size=page_size)
        ours += seconds
        seconds, stock_page = get(application, "/stock/cards/", **filters, page_size=page_size)
        stock += seconds
        if any(our_page[key] != stock_page[key] for key in ("count", "results")):
            sys.exit(f"The answers to {query!r} differ.")
    print(f"{label:34}{ROUND / ours:8.0f}{ROUND / stock:8.0f}{stock / ours:8.1f}")
    return stock / ours


def get(application: Callable, path: str, **parameters: object) -> tuple[float, dict]:
    environ = {
        "REQUEST_METHOD": "GET",
        "PATH_INFO": path,
        "QUERY_STRING": urlencode(parameters),
        "HTTP_HOST": "localhost",
        "SERVER_NAME": "localhost",
        "SERVER_PORT": "80",
        "wsgi.input": BytesIO(),
        "wsgi.url_scheme": "http",
    }
    start = time.process_time()
    response = application(environ, lambda status, headers: None)
    body = b"".join(response)
    response.close()
    seconds = time.process_time() - start
    if response.status_code != 200:
        sys.exit(f"{path} answered {parameters} with {body[:300]!r}.")
    return seconds, json.loads(body)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(
            ANIMALIA_HOME=home,
            ANIMALIA_SECRET_KEY="only for this run",
            ANIMALIA_PUBLIC_URL="http://localhost",
            DJANGO_SETTINGS_MODULE="animalia_site.settings",
        )
        django.setup()
        sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else CARDS))
