"""The Boss game's and Oceans' field tables, and every game's card in the API."""

import re
from io import StringIO

import pytest
from django.core.management import call_command

from cards.plugins.registry import GAMES
from cards.pools.lookup import open_release
from cards.reference.glossary import glossary
from cards.search.controls import QueryEditor, complete, filter_controls
from cards.search.matching import search
from cards.search.scope import SearchScope
from cards.search.table import search_table
from engine.core.errors import InputError
from tests.cards.games.oceans.helpers import import_guide

pytestmark = pytest.mark.django_db

OTHERS = ["boss", "oceans"]


def slugs(game, query):
    return [card.slug for card in search(open_release(game), query)]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("attack:?", ["frosthaven-piranha-pig", "swarming"]),
        ("attack=varies", ["frosthaven-piranha-pig", "swarming"]),
        ("gain:×2", ["communication"]),
        ("gain:+2", ["endurance"]),
        ("gain:any -gain>=0", ["communication", "endurance"]),
        ("gain!=x2 -gain>=0", ["endurance"]),
        ("resolution>=111 order:res direction:desc", ["frosthaven-piranha-pig", "sparkles"]),
        ('icon:"left arrow" icon:arrow', ["hybridization"]),
        ("is:version t:deep", ["impostor-cleaner", "impostor-cleaner-2"]),
        ("!Ambush migrate:3", ["ambush"]),
    ],
)
def test_oceans_is_searched_by_number_and_icon(query, expected):
    assert slugs("oceans", query) == expected


def test_oceans_types_sets_and_icons_mean_what_they_say():
    counts = {q: len(slugs("oceans", q)) for q in ["t:deep", "t:event", "t:scenario"]}
    assert counts == {"t:deep": 112, "t:event": 8, "t:scenario": 39}
    assert slugs("oceans", "icon:attack") == slugs("oceans", "attack:any")
    assert slugs("oceans", "is:promo") == slugs("oceans", "-set:base")
    assert "endurance" not in slugs("oceans", "gain:2")


def test_oceans_is_searched_by_text_ruling_erratum_and_mention():
    import_guide()
    expected = {
        "o:pebble": ["ambush", "glass-eel"],
        "ruling:gravel": ["glass-eel"],
        "ruling:boulder": ["ambush"],
        "errata:broom": ["puddle-sweeper-2"],
        "errata:gravel": [],
        "has:errata -name:sweeper": ["ambush"],
        'mentions:"Mud Parade"': ["lantern-snail"],
        'mentionedby:"Glass Eel"': ["ambush"],
    }
    assert {query: slugs("oceans", query) for query in expected} == expected


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("t:boss order:power direction:desc h:ocean", ["ancient-whale"]),
        ("hp=6", ["ancient-whale", "elder-stag", "pride-leader"]),
        ("habitat:ocean power>=7000 el>=4 order:el", ["whale-shark", "fin-whale"]),
        ("in:ocean-demo kw:stealth", ["mimic-octopus"]),
        ("h:ocean is:escaping -kw:breach", ["flying-fish"]),
    ],
)
def test_the_boss_game_is_searched_by_its_own_fields(query, expected):
    assert slugs("boss", query) == expected


@pytest.mark.parametrize(
    ("game", "query", "fault"),
    [
        ("boss", "y:aquatic", "There is no field “y”"),
        ("boss", "kw:dive", "There is no Ability “dive”"),
        ("boss", "h:ocaen", "Did you mean Ocean?"),
        ("boss", "power:free", "whole number"),
        ("oceans", "attack>x2", "Only a whole number can follow >"),
        ("oceans", "attack:lots", "any, ?, x2 or +2"),
        ("oceans", "migrate:?", "whole number"),
        ("oceans", "mentions:Orca", "No card in release draft is named"),
    ],
)
def test_a_term_of_another_game_or_a_bad_value_is_refused(game, query, fault):
    with pytest.raises(InputError, match=re.escape(fault)):
        slugs(game, query)


@pytest.mark.parametrize("game", OTHERS)
def test_each_filter_finds_as_many_cards_as_it_says(game):
    found = search(open_release(game), "")
    controls = filter_controls(QueryEditor("", GAMES[game]), found)
    said = {choice.query: choice.count for control in controls for choice in control.choices}
    assert len(said) > 15
    assert {query: len(slugs(game, query)) for query in said} == said


@pytest.mark.parametrize("game", OTHERS)
def test_every_example_runs(game):
    table, everything = search_table(GAMES[game]), set(slugs(game, ""))
    for example in [*table.syntax, *(field.example for field in table.fields if field.control)]:
        assert set(slugs(game, example)) ^ set(slugs(game, f"-({example})")) == everything


def test_each_search_of_the_boss_glossary_finds_cards():
    assert all(slugs("boss", e.search) for e in glossary(open_release("boss").pool) if e.search)


def test_each_fact_on_an_oceans_card_finds_that_card(client):
    entries = client.get("/rules/?game=oceans").context["book"].entries
    for slug, entry in entries.items():
        assert slug in slugs("oceans", " ".join(fact.query for fact in entry.facts))


@pytest.mark.parametrize(
    ("game", "typed", "first"),
    [
        ("boss", "h:sa", "h:Savanna "),
        ("boss", "enda", "endanger>="),
        ("oceans", "gain:x", "gain:x2 "),
        ("oceans", "mentions:bubb", 'mentions:"Bubble Net" '),
    ],
)
def test_completion_offers_the_games_own_words(game, typed, first):
    assert complete(SearchScope(open_release(game)), typed)[0].text == first


def test_the_command_lists_the_games_own_values():
    def lines(game, query):
        out = StringIO()
        call_command("search", query, game=game, stdout=out)
        return [" ".join(line.split()) for line in out.getvalue().splitlines()]

    head, whale, *_ = lines("boss", "ancient")
    assert head == "Name Type Power Endanger Level Abilities HP" and whale.endswith("7000† none† 6")
    _, ambush, *_, note = lines("oceans", "!Ambush")
    assert ambush == "Ambush Deep trait Migrate 3, Resolution 4, Base game" and "own copy" in note


def test_the_judge_is_for_animalia():
    with pytest.raises(InputError, match="The Boss game has no judge"):
        call_command("judge", "missing.yaml", game="boss")


@pytest.mark.parametrize("game", GAMES)
def test_every_card_fits_its_games_shape_in_the_schema(api, game):
    shapes = api.get("/api/v1/schema/").json()["components"]["schemas"]
    name = shapes["Card"]["discriminator"]["mapping"][game].rpartition("/")[2]
    fields = shapes[name]["properties"]
    for card in api.get("/api/v1/cards/", {"game": game, "page_size": 200}).json()["results"]:
        assert card.keys() == fields.keys() == set(shapes[name]["required"])
        assert [f for f in card if card[f] is None and not fields[f].get("nullable")] == []
