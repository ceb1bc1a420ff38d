"""One past each limit, at its default size, is refused by name at every door of every game."""

from dataclasses import replace

import pytest
from django.test import Client

from tests.limits import bombs
from tests.limits.caps import MB, capped, dear
from tests.limits.doors import CARDS, STARTERS, all_say

deck_games = pytest.mark.parametrize("game", STARTERS)
all_games = pytest.mark.parametrize("game", CARDS)
THREE_CARDS = {"animalia": ["Kelp", "Bush", "Tree"], "boss": ["Jay", "Badger", "Lynx"]}


@deck_games
def test_a_decklist(doors, own_deck, game):
    def refusals():
        card = CARDS[game]
        for words, text in {
            "at most 256 KB": f"1 {card}\n# ".ljust(256 * 1024 + 1, "x"),
            "at most 2,000 lines": "# a\n" * 2_000 + f"1 {card}",
            "at most 999 of one card": f"500 {card}\n500 {card}",
        }.items():
            all_say(words, doors.for_decklist(text, own_deck))

    capped(refusals)


@pytest.mark.parametrize("game", [pytest.param(game, marks=dear) for game in CARDS])
def test_a_card_file_of_one_byte_or_row_too_many(doors, game):
    def refusals():
        all_say("at most 50 MB", doors.for_card_file(bytes(50 * MB + 1), "a.csv"))
        all_say("at most 100,000 rows", doors.for_card_file(b"Name\n" + b"a\n" * 100_001, "a.csv"))

    capped(refusals, seconds=30, megabytes=500)


def test_a_card_file_of_too_many_bytes_or_rows(doors):
    """The other doors and games are dear at this size. test_settings.py has them at a small one."""
    large = doors.file(bytes(50 * MB + 1), "large.csv")
    long = doors.file(b"Name\n" + b"a\n" * 100_100, "long.csv")
    capped(lambda: all_say("at most 50 MB", [("bytes", doors.run("import_cards", large))]))
    capped(lambda: all_say("at most 100,000 rows", [("rows", doors.run("import_cards", long))]))


@all_games
def test_a_card_file(doors, game):
    def refusals():
        all_say("at most 200 MB", doors.for_card_file(bombs.claiming(200 * MB + 1), "a.xlsx"))
        for name in ("a.json", "a.yaml"):
            all_say("at most 32 levels", doors.for_card_file(b"[" * 33 + b"]" * 33, name))

    capped(refusals)


@all_games
def test_a_search(doors, game):
    def refusals():
        all_say("1,000", doors.for_query("a" * 1_001))
        all_say("nested 20 deep", doors.for_query("(" * 21 + "a" + ")" * 21))
        names = [("/api/v1/cards/named/", "fuzzy"), ("/search/complete/", "typed")]
        names += [("/decks/", "q"), ("/api/v1/decks/", "q")] * (game in STARTERS)
        all_say("1,000", [(path, doors.get(path, **{key: "a" * 1_001})) for path, key in names])
        pages = ["/cards/", "/api/v1/cards/", "/api/v1/draft/changes/"]
        pages += ["/api/v1/decks/", "/api/v1/tables/", "/api/v1/paper-games/"] * (game in STARTERS)
        all_say("the limit is 200", [(path, doors.get(path, page_size=201)) for path in pages])

    capped(refusals)


@all_games
def test_a_picture(doors, game):
    def refusals():
        all_say("limit of 20 MB", doors.for_picture(bombs.png(1, 1).ljust(20 * MB + 1)))
        all_say("limit of 40,000,000 pixels", doors.for_picture(bombs.png(8_000, 5_001)))

    capped(refusals)


@deck_games
def test_a_print_job(doors, own_deck, game):
    text = "\n".join(f"667 {card}" for card in THREE_CARDS[game])
    capped(lambda: all_say("at most 2,000", doors.for_print_job(text, own_deck)))


@deck_games
def test_a_simulation(doors, game):
    def refusals():
        all_say("at most 1,000,000 games", doors.for_games(1_000_001))
        all_say("at most 1,000,000 games", doors.commands_for_games(1_000_001))
        guest = replace(doors, browser=Client(), api=Client())
        all_say("at most 2,000 games", guest.for_games(2_001))

    capped(refusals)


def test_a_scenario(doors):
    capped(lambda: all_say("256 KB", doors.for_scenario("é" * (128 * 1024 + 1))))
