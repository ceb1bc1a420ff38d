"""The naive filter here reads one card at a time, and shares no code with the search."""

import operator
import random
import re
from contextlib import suppress
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.games.animalia.catalog import ANIMALIA
from cards.pools.lookup import open_release
from cards.search.controls import QueryEditor, complete
from cards.search.indexes import TextIndex, TextScan, positions_in
from cards.search.matching import search
from cards.search.scope import SearchScope
from cards.search.table import search_table
from engine.core.errors import InputError
from tests.cards.helpers import release_of, stack

WORDS = ["reef", "eel", "ice", "rice", "sea", "seal", "tide"]
YIELDS = ["Small", "Aquatic", "Bird"]
KEYWORDS = ["Dive", "Hunt"]
FAMILIES = ["Penguin", "Wolf"]
COLUMNS = ["[Kelp]", "2[Bush]", "3[Small]", "[Aquatic+Bird]"]
NUMBERS = {"dmg": "damage", "def": "defense", "cv": "corpse_value"}
SIGNS = {"=": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}


def random_card(number, rng):
    def some(choices):
        return rng.sample(choices, rng.randint(0, 2))

    values = {field: rng.randint(0, 4) for field in NUMBERS.values()} | {
        "yield": dict.fromkeys(some(YIELDS), 1),
        "keywords": some(KEYWORDS),
        "family": rng.choice(FAMILIES),
        "cost": " ".join(some(COLUMNS)),
        "token": rng.random() < 0.2,
        "free_text": "\n".join(" ".join(rng.choices(WORDS, k=3)) for _ in range(2)),
    }
    known = {field: value for field, value in values.items() if rng.random() < 0.8}
    return stack(f"c{number}", " ".join(rng.sample(WORDS, 2)).title() + f" {number}", **known)


RELEASE = release_of(*(random_card(number, random.Random(number)) for number in range(90)))
CARDS = [card.record.values | {"text": card.text.lower()} for card in RELEASE.pool.cards.values()]


def number_of(card, key):
    if key != "cost":
        return card[NUMBERS[key]]
    if card["cost"] is None:
        return None
    return sum(int(column.split("[")[0] or 1) for column in card["cost"].split())


def comparison(key, sign, other):
    def holds(card):
        pair = number_of(card, key), other if isinstance(other, int) else number_of(card, other)
        return None not in pair and getattr(operator, SIGNS[sign])(*pair)

    return f"{key}{sign}{other}", holds


def bare(text):
    def holds(card):
        kinds = ["animalia", "token" * card["token"], card["family"] or ""]
        lines = [*kinds, *(card["yield"] or ()), *(card["keywords"] or ()), card["text"]]
        return text in card["name"].lower() or bool(
            re.search(rf"\b{text}", "\n".join(lines).lower())
        )

    return f'"{text}"', holds


def among(key, field, choices):
    def term(value):
        return f"{key}:{value.upper()}", lambda card: value in (card[field] or ())

    return st.sampled_from(choices).map(term)


def joined(word, combine, parts):
    query = word.join(query for query, _ in parts)
    return f"({query})", lambda card: combine(holds(card) for _, holds in parts)


number_keys = st.sampled_from([*NUMBERS, "cost"])
pieces = st.sampled_from([*WORDS, "ee", "e", "ea", "div", "1", "aqua"])
texts = st.lists(pieces, min_size=1, max_size=2).map(" ".join)
terms = st.one_of(
    st.builds(comparison, number_keys, st.sampled_from([*SIGNS]), st.integers(-1, 5) | number_keys),
    texts.map(bare),
    texts.map(lambda text: (f'o:"{text}"', lambda card: text in card["text"])),
    texts.map(lambda text: (f'name:"{text}"', lambda card: text in card["name"].lower())),
    among("y", "yield", YIELDS),
    among("kw", "keywords", KEYWORDS),
    among("f", "family", FAMILIES),
    among("cost", "cost", ["Kelp", "Bush", "Small", "Bird", "Aquatic+Bird", "Tree"]),
    st.just(("is:token", operator.itemgetter("token"))),
)
queries = st.recursive(
    terms,
    lambda inner: st.one_of(
        inner.map(lambda part: (f"-{part[0]}", lambda card: not part[1](card))),
        st.lists(inner, min_size=2, max_size=3).map(lambda parts: joined(" ", all, parts)),
        st.lists(inner, min_size=2, max_size=3).map(lambda parts: joined(" or ", any, parts)),
    ),
    max_leaves=6,
)


def slugs(query):
    return [card.slug for card in search(RELEASE, query)]


@settings(max_examples=300)
@given(queries)
def test_results_equal_a_naive_filter_and_a_negation_gives_the_rest(case):
    query, holds = case
    assert sorted(slugs(query)) == sorted(card["slug"] for card in CARDS if holds(card))
    assert sorted(slugs(query) + slugs(f"-{query}")) == sorted(RELEASE.pool.cards)


@given(queries, number_keys, st.booleans(), st.slices(40))
def test_any_page_equals_that_of_a_naive_sort(case, key, downwards, page):
    def rank(card):
        number = number_of(card, key)
        return number is None, (number or 0) * (-1 if downwards else 1)

    found = search(RELEASE, f"{case[0]} order:{key}" + " direction:desc" * downwards)
    expected = [card["slug"] for card in sorted(filter(case[1], CARDS), key=rank)]
    assert [card.slug for card in found[page]] == expected[page]


@given(st.lists(queries, min_size=1, max_size=2), st.sampled_from([" ", " or "]))
def test_a_control_narrows_any_query(cases, word):
    query = word.join(query for query, _ in cases)
    narrowed = QueryEditor(query, ANIMALIA).adding("y:small")
    assert set(slugs(narrowed)) == set(slugs(query)) & set(slugs("y:small"))


@pytest.mark.parametrize("many_words", [0, 1000])
@given(
    st.lists(st.text("abé \n", max_size=8), max_size=40), st.text("abé ", min_size=1, max_size=4)
)
def test_a_text_index_of_any_size_equals_a_plain_scan(many_words, texts, wanted):
    wanted = " ".join(wanted.split()) or "a"
    with patch("cards.search.indexes.MANY_WORDS", many_words):
        found = positions_in(TextIndex(texts).containing(wanted))
    assert found == [place for place, text in enumerate(texts) if wanted in text]


@pytest.mark.parametrize("kind", [TextScan, TextIndex])
@given(
    st.lists(st.text("abé. \n", max_size=8), max_size=40), st.text("abé ", min_size=1, max_size=4)
)
def test_a_piece_is_found_anywhere_or_at_the_start_of_a_word(kind, texts, wanted):
    wanted, index = " ".join(wanted.split()) or "a", kind(texts)
    start = "" if wanted[0] == "é" else r"(?<!\w)"
    for at_word_start, pattern in [(False, wanted), (True, start + wanted), (False, wanted)]:
        found = positions_in(index.containing(wanted, at_word_start=at_word_start))
        assert found == [place for place, text in enumerate(texts) if re.search(pattern, text)]


@pytest.mark.parametrize(
    ("game", "release"), [("animalia", "0.56"), ("animalia", "0.56-playtest.1"), ("boss", None)]
)
def test_a_filter_reads_no_value_but_those_that_it_depends_on(db, game, release):
    pool = open_release(game, release).pool
    fields = [field for field in search_table(pool.game).fields if field.depends_on]
    assert fields
    for field in fields:
        for card in pool.cards.values():
            values = {name: card.values[name] for name in field.depends_on}
            only_those = SimpleNamespace(game=card.game, record=SimpleNamespace(values=values))
            assert field.read(only_those) == field.read(card)


FRAGMENTS = [
    *"()-\"'“!:=<>≥ \n\0\u0301\u00a0[]+,*/2²ß",
    *("or", " and ", "not", "eel", "kelp", "dmg", "def", "cost:", "t:", "o:", "f:", "name:"),
    *("is:", "has:", "in:", "changed:", "eats:", "feeds:", "order:", "dir:", "set:", "9" * 12),
]


@pytest.mark.django_db
@settings(max_examples=1000)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.characters(codec="utf-8"), max_size=8).map("".join))
def test_any_text_gives_each_card_once_or_an_error_with_a_place(query):
    try:
        found = slugs(query)
    except InputError as error:
        start = error.details["position"] - 1
        assert 0 <= start < start + error.details["length"] <= len(query)
    else:
        assert len(set(found)) == len(found)
    for completion in complete(SearchScope(RELEASE), query):
        with suppress(InputError):
            slugs(completion.text)
