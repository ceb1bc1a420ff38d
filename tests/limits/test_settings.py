"""Each limit follows its variable, and docs/hosts/limits.md lists them all."""

import re
from dataclasses import asdict, replace

import pytest
from django.test import Client

from animalia_site.limits import Limits
from tests.docs.manual import PAGES
from tests.limits import bombs
from tests.limits.entry_points import CARDS, all_say

PAGE = PAGES["limits.md"].path
WORKBOOK = bombs.workbook(bombs.row("Name") + bombs.row("Orca") + bombs.row("Seal"))


def first(answers):
    return next(answers)[1]


def validate(text):
    return lambda visitor: visitor.send("/api/v1/decks/validate/", text)


def import_cards(data, name="cards"):
    return lambda visitor: visitor.run("import_cards", visitor.file(data, name))


def search(query, **options):
    return lambda visitor: visitor.get("/api/v1/cards/", q=query, **options)


def simulate(visitor):
    asked = {"kind": "goldfish", "decks": ["whales"], "games": 2}
    return replace(visitor, api=Client()).send("/api/v1/simulations/", asked)


# By variable: an input, and the least value that lets it through.
EDGES = {
    "DECKLIST_BYTES": (validate(b"1 Kelp"), 6),
    "DECKLIST_LINES": (validate(b"1 Kelp\n1 Seal\n"), 2),
    "CARD_COPIES": (validate(b"1200 Kelp"), 1_200),
    "CARD_FILE_BYTES": (import_cards(b"Name\nOrca"), 9),
    "CARD_FILE_UNPACKED_BYTES": (import_cards(WORKBOOK), bombs.unpacked_size(WORKBOOK)),
    "CARD_FILE_ROWS": (import_cards(WORKBOOK), 2),
    "CARD_FILE_NESTING": (import_cards(b"[" * 39 + b"{name: Orca}" + b"]" * 39, "a.yaml"), 40),
    "QUERY_LENGTH": (search("a" * 1_100), 1_100),
    "QUERY_NESTING": (search("(" * 30 + "orca" + ")" * 30), 30),
    "PAGE_SIZE": (search("orca", page_size=300), 300),
    "ARTWORK_BYTES": (lambda visitor: first(visitor.for_picture(bombs.png(3, 4).ljust(500))), 500),
    "ARTWORK_PIXELS": (lambda visitor: first(visitor.for_picture(bombs.png(3, 4))), 12),
    "PRINT_FACES": (lambda visitor: visitor.get("/api/v1/proxies/plan/", q="!orca", copies=7), 7),
    "GAMES": (simulate, 2),
    "ANONYMOUS_GAMES": (simulate, 2),
}


@pytest.mark.parametrize("name", EDGES)
def test_a_variable_moves_its_limit(visitor, settings, name):
    ask, least = EDGES[name]
    refusal = re.compile(r"^4\d\d |Nothing was imported")
    settings.LIMITS = Limits.from_environment({f"ANIMALIA_MAX_{name}": str(least - 1)})
    assert refusal.search(said := ask(visitor)) and f"{least - 1:,}" in said
    settings.LIMITS = Limits.from_environment({f"ANIMALIA_MAX_{name}": str(least)})
    assert not refusal.search(ask(visitor))


@pytest.mark.parametrize("game", CARDS)
def test_a_card_files_bytes_and_rows_at_every_entry_point(visitor, set_limits, game):
    set_limits(card_file_bytes=20, card_file_rows=2)
    all_say("at most 20 bytes", visitor.for_card_file(b"Name\n".ljust(21, b"a"), "a.csv"))
    all_say("at most 2 rows", visitor.for_card_file(b"Name\na\nb\nc", "a.csv"))


def test_the_page_gives_every_variable_with_its_default():
    rows = re.findall(r"^\| `ANIMALIA_MAX_(\w+)` \| ([\d,]+)", PAGE.read_text(), re.MULTILINE)
    listed = sorted((name.lower(), int(default.replace(",", ""))) for name, default in rows)
    assert listed == sorted(asdict(Limits()).items())
