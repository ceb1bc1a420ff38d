"""Terms that reach beyond the pool, and the field table's readers."""

import re

import pytest

from cards.games.animalia.search import SEARCH
from cards.pools.lookup import open_release
from cards.search.matching import search
from tests.cards.helpers import edit
from tests.decks.helpers import save

pytestmark = pytest.mark.django_db

FIELDS, SYNTAX = SEARCH.fields, SEARCH.syntax
CSRF_TOKEN = re.compile(r"\b[A-Za-z0-9]{64}\b")


def slugs(query, release=None):
    return {card.slug for card in search(open_release(None, release), query)}


def test_terms_of_every_kind_combine():
    query = "t:animalia y:aquatic dmg>=3 -kw:dive (f:penguin or cv<2)"
    assert slugs(query) == {"emperor-penguin", "king-penguin"}


@pytest.mark.parametrize("release", ["0.56", "0.56-playtest.1"])
@pytest.mark.parametrize("example", [*SYNTAX, *(f.example for f in FIELDS if f.control)])
def test_every_example_and_its_negation_divide_the_pool(example, release):
    if example.startswith("in:") and not open_release(None, release).starters:
        release = None
    found, rest = slugs(example, release), slugs(f"-({example})", release)
    assert (found | rest, found & rest) == (slugs("", release), set())


def test_eats_and_feeds_look_in_opposite_directions():
    assert "minke" in slugs('eats:"ice krill"') and "ice-krill" in slugs('feeds:"Minke Whale"')
    assert "ice-krill" not in slugs("eats:minke")


def test_changed_compares_with_the_named_release():
    edit("orca", {"damage": 99})
    edit("newt", {"name": "Newt"})
    assert slugs("changed:0.56-PLAYTEST.1", "draft") == {"orca", "newt"}
    assert slugs("is:edited", "draft") == slugs("source:edits", "draft") == {"orca", "newt"}
    assert slugs("changed:0.56-playtest.1") == set()


@pytest.mark.parametrize("path", ["/api/v1/cards/", "/cards/", "/decks/new/cards/"])
def test_a_private_deck_looks_exactly_like_a_missing_one(owner, stranger_api, path):
    deck = save(owner)
    hidden = stranger_api.get(path, {"q": f"in:{deck.slug}"})
    assert "There is no deck" in hidden.text
    query = f"in:{deck.slug}"
    deck.delete()
    missing = stranger_api.get(path, {"q": query})
    assert hidden.status_code == missing.status_code
    assert CSRF_TOKEN.sub("", hidden.text) == CSRF_TOKEN.sub("", missing.text)


def test_an_owner_can_search_a_private_deck(owner, owner_api, client):
    query = {"q": f"in:{save(owner).slug}"}
    found = owner_api.get("/api/v1/cards/", query).json()["results"]
    assert [card["slug"] for card in found] == ["breeding-program", "kelp", "seal"]
    client.force_login(owner)
    assert client.get("/cards/", query).context["page"].paginator.count == 3
