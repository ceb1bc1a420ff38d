"""Every page and command counts a deck as the verdict does."""

import io
import re

import pytest
from django.utils.html import strip_tags
from rich.console import Console

from decks.commands import print_verdict
from decks.games.animalia.analysis.numbers import numbers_of
from tests.decks.helpers import read, save

TYPOS = "69 Kelp\n4 Seall\n2 Breeding Program\n1 Breding Program\nMaybeboard\n2 Walrus"
SIZES = ["Main 73/70 (4 unknown)", "Alien 3/3 (1 unknown)"]


def sizes_on(page):
    sizes = re.findall(r'<span class="deck-size.*?</span>', page.text, re.DOTALL)
    return [" ".join(strip_tags(size).split()) for size in sizes]


@pytest.mark.parametrize("tab", ["", "?revision=1", "numbers/", "history/", "details/"])
def test_each_tab_has_the_verdicts_sizes(client, owner, tab):
    deck = save(owner, TYPOS)
    client.force_login(owner)
    assert sizes_on(client.get(deck.get_absolute_url() + tab)) == SIZES


def test_the_history_and_a_comparison_agree(client, owner):
    deck = save(owner, TYPOS)
    client.force_login(owner)
    assert "Created with 76 cards" in client.get(f"/decks/{deck.slug}/history/").text
    assert sizes_on(client.get(f"/decks/compare/?from=whales&to={deck.slug}"))[2:] == SIZES


def test_the_numbers_and_the_terminal_agree(db):
    deck = read(TYPOS)
    assert (numbers_of(deck).zoo_size, numbers_of(deck).aliens) == (73, 3)
    print_verdict(deck, Console(file=(out := io.StringIO())))
    assert "(Main Deck 73, Alien Deck 3)" in out.getvalue()
    assert "The Main Deck has 73 cards" in out.getvalue()


def test_a_starters_numbers_say_that_it_is_a_reconstruction(client, db):
    assert ">Reconstruction<" in client.get("/decks/whales/numbers/").text
