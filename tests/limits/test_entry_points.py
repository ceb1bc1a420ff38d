"""One past each limit, at its default size, is refused by name at every entry point."""

from dataclasses import replace

import pytest
from django.test import Client

from tests.limits import bombs
from tests.limits.caps import MB, capped
from tests.limits.entry_points import CARDS, STARTERS, all_say

deck_games = pytest.mark.parametrize("game", STARTERS)
all_games = pytest.mark.parametrize("game", CARDS)
THREE_CARDS = {"animalia": ["Kelp", "Bush", "Tree"], "boss": ["Jay", "Badger", "Lynx"]}


@deck_games
def test_a_decklist(visitor, own_deck, game):
    def refusals():
        card = CARDS[game]
        for words, text in {
            "at most 256 KB": f"1 {card}\n# ".ljust(256 * 1024 + 1, "x"),
            "at most 2,000 lines": "# a\n" * 2_000 + f"1 {card}",
            "at most 999 of one card": f"500 {card}\n500 {card}",
        }.items():
            all_say(words, visitor.for_decklist(text, own_deck))

    capped(refusals)


@pytest.mark.parametrize("game", [pytest.param(game, marks=pytest.mark.thorough) for game in CARDS])
def test_a_card_file_of_one_byte_or_row_too_many(visitor, game):
    def refusals():
        all_say("at most 50 MB", visitor.for_card_file(bytes(50 * MB + 1), "a.csv"))
        all_say(
            "at most 100,000 rows", visitor.for_card_file(b"Name\n" + b"a\n" * 100_001, "a.csv")
        )

    capped(refusals, seconds=30, megabytes=500)


def test_a_card_file_of_too_many_bytes_or_rows(visitor):
    """The other entry points and games are slow at this size. test_settings.py uses a small one."""
    large = visitor.file(bytes(50 * MB + 1), "large.csv")
    long = visitor.file(b"Name\n" + b"a\n" * 100_100, "long.csv")
    capped(lambda: all_say("at most 50 MB", [("bytes", visitor.run("import_cards", large))]))
    capped(lambda: all_say("at most 100,000 rows", [("rows", visitor.run("import_cards", long))]))


@all_games
def test_a_card_file(visitor, game):
    def refusals():
        all_say("at most 200 MB", visitor.for_card_file(bombs.claiming(200 * MB + 1), "a.xlsx"))
        for name in ("a.json", "a.yaml"):
            all_say("at most 32 levels", visitor.for_card_file(b"[" * 33 + b"]" * 33, name))

    capped(refusals)


@all_games
def test_a_search(visitor, game):
    def refusals():
        all_say("1,000", visitor.for_query("a" * 1_001))
        all_say("nested 20 deep", visitor.for_query("(" * 21 + "a" + ")" * 21))
        names = [("/api/v1/cards/named/", "fuzzy"), ("/search/complete/", "typed")]
        names += [("/decks/", "q"), ("/api/v1/decks/", "q")] * (game in STARTERS)
        all_say("1,000", [(path, visitor.get(path, **{key: "a" * 1_001})) for path, key in names])
        pages = ["/cards/", "/api/v1/cards/", "/api/v1/draft/changes/"]
        pages += ["/api/v1/decks/", "/api/v1/tables/", "/api/v1/paper-games/"] * (game in STARTERS)
        all_say("the limit is 200", [(path, visitor.get(path, page_size=201)) for path in pages])

    capped(refusals)


@all_games
def test_a_picture(visitor, game):
    def refusals():
        all_say("limit of 20 MB", visitor.for_picture(bombs.png(1, 1).ljust(20 * MB + 1)))
        all_say("limit of 40,000,000 pixels", visitor.for_picture(bombs.png(8_000, 5_001)))

    capped(refusals)


@deck_games
def test_a_print_job(visitor, own_deck, game):
    text = "\n".join(f"667 {card}" for card in THREE_CARDS[game])
    capped(lambda: all_say("at most 2,000", visitor.for_print_job(text, own_deck)))


@deck_games
def test_a_simulation(visitor, game):
    def refusals():
        all_say("at most 1,000,000 games", visitor.for_games(1_000_001))
        all_say("at most 1,000,000 games", visitor.commands_for_games(1_000_001))
        guest = replace(visitor, browser=Client(), api=Client())
        all_say("at most 2,000 games", guest.for_games(2_001))

    capped(refusals)


def test_a_scenario(visitor):
    capped(lambda: all_say("256 KB", visitor.for_scenario("é" * (128 * 1024 + 1))))
