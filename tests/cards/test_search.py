import json
from io import StringIO

import pytest
from django.core.management import call_command
from hypothesis import given
from hypothesis import strategies as st

from cards.search import search
from engine.errors import InputError
from tests.cards.helpers import release_of, stack

RELEASE = release_of(
    stack("ant", "Ant", free_text="Eats a Krill. Gets +1/−1.", keywords=["Burrow"]),
    stack("bear", "Bear", traits=["Mammal"], **{"yield": {"Paragon": 1, "Giant": 1}}),
    stack("creche", "Crèche — Owl's Nest", type="habitat", free_text="Draw two.\nCards migrate."),
    stack("ice", "Ice Krill"),
    stack("krill", "Krill"),
    stack("rat", "Giant Rat", free_text="Cost: two cards, or none."),
)


@pytest.mark.parametrize(
    ("query", "slugs"),
    [
        ("", "ant bear creche rat ice krill"),
        ("krill", "krill ice ant"),
        ("KRILL ice", "ice"),
        ("rill", "ice krill"),
        ("rat", "rat"),
        ("creche - owl’s", "creche"),
        ("Crèche — Owl's Nest", "creche"),
        ("habitat", "creche"),
        ("mammal", "bear"),
        ("burrow", "ant"),
        ("apex", "bear"),
        ("titan", "bear"),
        ("giant", "rat bear"),
        ("two cards", "creche rat"),
        ('"two cards"', "rat"),
        ("“draw two”", "creche"),
        ("+1/-1", "ant"),
        ('"cost:" "or"', "rat"),
        (".*", ""),
    ],
)
def test_it_finds_and_ranks(query, slugs):
    assert [card.slug for card in search(RELEASE, query)] == slugs.split()


@pytest.mark.parametrize(
    ("query", "position"),
    [
        ("t:animalia", 1),
        ('krill o:"draw"', 7),
        ("dmg>=3", 1),
        ("krill -ice", 7),
        ('-"ice krill"', 1),
        ("(ant", 1),
        ("ant OR bear", 5),
        ('ant "ice', 5),
    ],
)
def test_syntax_that_it_lacks_is_an_error_and_no_empty_result(query, position):
    with pytest.raises(InputError) as caught:
        search(RELEASE, query)
    assert (caught.value.code, caught.value.details) == ("bad_query", {"position": position})


def test_a_long_query_is_refused_by_its_limit(set_limits):
    set_limits(query_length=5)
    assert search(RELEASE, "krill")
    with pytest.raises(InputError, match="the limit is 5"):
        search(RELEASE, "krills")


@given(st.text(st.sampled_from('ak "“-:,.\\[\u0301\0’') | st.characters(), max_size=12))
def test_any_query_gives_each_card_once_or_a_clear_error(query):
    try:
        found = search(RELEASE, query)
    except InputError as error:
        assert 1 <= error.details["position"] <= len(query)
    else:
        assert len(set(found)) == len(found)


def run(*arguments):
    output = StringIO()
    call_command("search", *arguments, stdout=output)
    return output.getvalue()


def test_the_command_marks_proposals_and_unknowns(db):
    assert run("orca").splitlines()[1].count("†") >= 3
    assert run("orca", "--release", "0.56").splitlines()[1].split().count("?") == 3


def test_the_command_gives_a_list_of_cards_as_json(db):
    assert [card["name"] for card in json.loads(run("ice", "krill", "--json"))] == ["Ice Krill"]
    assert json.loads(run("zzz", "--json")) == []


def test_the_command_offers_near_matches(db):
    assert "Did you mean Humpback?" in run("humpbak")


@pytest.mark.parametrize("query", ["-kw:dive", "-vole", "-hunt"])
def test_a_query_that_starts_with_a_dash_reaches_search(db, query):
    with pytest.raises(InputError, match=f"At character 1: “{query}”"):
        run(query, "--json")
