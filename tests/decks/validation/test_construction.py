import msgspec
import pytest

from cards.pools.layering import Printing
from cards.pools.lookup import open_release
from decks.library.listing import starters
from decks.library.schema import verdict_record
from decks.validation.interface import copy_limit
from tests.decks.helpers import (
    ALIENS,
    FIVE_SEALS,
    LEGAL,
    default_release,
    made_up,
    made_up_release,
    problems,
    read,
)

BEARS = "1 Brown Bear\n2 Grizzly\n1 Polar Bear\n1 Polar Bear with Guns"


def paragons(text):
    cards = default_release().pool.cards
    held = read(text).verdict.copies.items()
    return sum(count for slug, count in held if "Paragon" in (cards[slug].definition.yields or {}))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"69 Kelp\n{ALIENS}", [("main_size", None)]),
        (f"70 Kelp\n{ALIENS}", []),
        (f"71 Kelp\n{ALIENS}", [("main_size", None)]),
        ("70 Kelp\n2 Breeding Program", [("alien_size", None)]),
        (
            f"70 Kelp\n{ALIENS}\n1 Alien Deckend\n1 Penguin Chick",
            [("not_a_deck_card", "alien-deckend"), ("not_a_deck_card", "penguin-chick")],
        ),
    ],
    ids=lambda value: "deck-01" if isinstance(value, str) else "",
)
def test_the_decks_have_exact_sizes(text, expected):
    assert problems(text) == expected


@pytest.mark.parametrize("case", ["deck-02"])
def test_only_basic_resources_are_exempt(case):
    assert problems(f"20 Kelp\n45 Bush\n5 Bamboo\n{ALIENS}") == [("too_many_copies", "bamboo")]
    assert problems(f"21 Kelp\n45 Bush\n4 Bamboo\n{ALIENS}") == []


@pytest.mark.parametrize("case", ["deck-03"])
def test_an_allowance_belongs_to_one_card_under_all_its_names(case):
    otter = made_up("otter", other_names=("Loutre",), printings=(Printing("ART", "1", "Sea Pup"),))
    release = made_up_release(otter, main_size=5)
    for more in ("2 Loutre", "2 Otter (ART) 1", "2 Sea Pup"):
        assert problems(f"3 Otter\n{more}", release)[0] == ("too_many_copies", "otter")
    assert problems(f"62 Kelp\n4 Sardine\n4 Pacific Sardine\n{ALIENS}") == []


@pytest.mark.parametrize(
    ("text", "count"),
    [(f"70 Kelp\n{ALIENS}", 0), (f"65 Kelp\n{BEARS}\n{ALIENS}", 5)],
    ids=["deck-04", "deck-07"],
)
def test_paragons_have_no_minimum_or_maximum(text, count):
    assert (problems(text), paragons(text)) == ([], count)


def test_the_verdict_has_its_fixed_shape():
    verdict = msgspec.to_builtins(verdict_record(read(FIVE_SEALS)))
    (problem,) = verdict.pop("problems")
    advice = verdict.pop("advice")[0]
    assert (advice["code"], advice["card"]) == ("unpayable", "seal")
    assert verdict == {
        "legal": False,
        "release": "0.56-playtest.1",
        "zones": {"main": {"kelp": 65, "seal": 5}, "alien": {"breeding-program": 3}},
        "notices": [],
    }
    assert (problem["code"], problem["card"], problem["line"]) == ("too_many_copies", "seal", 2)
    assert "Seal has 5 copies, but at most 4" in problem["message"]


def test_every_problem_is_reported_at_once():
    text = "5 Seal\n1 Penguin Chick\n2 Walrus\n1.5 Orca\n5 Paper Rewrite\nAliens\n1 Orca"
    assert [code for code, _ in problems(text)] == [
        "too_many_copies",
        "not_a_deck_card",
        "unknown_card",
        "unreadable_line",
        "too_many_copies",
        "wrong_zone",
        "main_size",
        "alien_size",
    ]


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("70 Kelp\nAliens\n2 Breeding Program\n1 Seal", "seal"),
        ("70 Kelp\n2 Breeding Program\nSB: 1 Seal", "seal"),
        (f"Main\n69 Kelp\n1 Paper Rewrite\nAliens\n{ALIENS}", "paper-rewrite"),
        ("Name,Count,Zone\nKelp,70,main\nBreeding Program,2,alien\nSeal,1,alien", "seal"),
    ],
)
def test_a_card_that_the_list_puts_in_the_other_deck_is_in_the_wrong_zone(text, card):
    assert problems(text) == problems(read(text).text) == [("wrong_zone", card)]


def test_copies_count_across_both_decks():
    text = "66 Kelp\n4 Seal\nAliens\n2 Breeding Program\n1 Seal"
    assert ("too_many_copies", "seal") in problems(text)


def test_a_misspelt_alien_is_one_problem():
    assert problems("66 Kelp\n4 Seal\n3 Breding Program") == [("unknown_card", None)]


def test_the_numbers_come_from_the_release_and_a_card_may_have_its_own():
    cards = made_up("otter"), made_up("rat", copy_limit=9), made_up("saucer", type="alien")
    release = made_up_release(*cards, main_size=11, alien_size=1, copy_limit=2)
    assert problems("2 Otter\n9 Rat\n1 Saucer", release) == []
    assert problems("3 Otter\n8 Rat\n1 Saucer", release) == [("too_many_copies", "otter")]
    assert problems("1 Otter\n10 Rat\n1 Saucer", release) == [("too_many_copies", "rat")]


def test_a_card_without_a_copy_limit_can_fill_the_deck():
    release = made_up_release(made_up("rat", copy_limit=999), made_up("saucer", type="alien"))
    assert problems("70 Rat\n3 Saucer", release) == []
    assert copy_limit(release.pool.cards["rat"], release.pool) is None


def test_a_retired_card_is_not_legal():
    release = made_up_release(made_up("dodo", retired=True))
    assert problems("1 Dodo", release)[0] == ("retired_card", "dodo")


def test_a_card_of_another_release_is_known_but_not_legal():
    invented = next(c for c in default_release().pool.cards.values() if c.is_invented)
    text = f"69 Kelp\n1 {invented.name}\n{ALIENS}"
    assert problems(text) == []
    assert problems(text, open_release(name="0.56")) == [("not_in_release", invented.slug)]


def test_a_card_of_unknown_type_is_a_main_deck_card():
    release = open_release(name="0.56")
    assert release.pool.cards["creche"].definition.type is None
    assert problems(LEGAL.replace("Seal", "Crèche"), release) == []


def test_the_starters_are_legal():
    assert [deck.verdict.problems for deck in starters(default_release())] == [[]] * 6
