import pytest

from engine.animalia.cards.definition import missing_values
from engine.animalia.cards.wording import tokens_made
from engine.animalia.rules import zones
from engine.animalia.rules.affordability import Bill, Payer
from engine.animalia.rules.library import Library
from engine.animalia.rules.pieces import Body
from engine.animalia.rules.setup import Dealer
from tests.engine.shipped import STARTERS, decklist, playtest_pool, rulebook_pool, starter

CARDS = playtest_pool().definitions
OUTSIDE_THE_STARTERS = {
    *("bird-flu", "zombie-beetle", "desert", "grown-conjecture", "growns-theory-of-evolution"),
    *("zoo", "cawp-california-wolf-project", "petting-zoo", "invasive-species", "black-widow"),
    *("borrowed-burrow", "pufferfish", "rabies", "siberian-tiger"),
}


def having(deck, name):
    return {slug: n for slug, n in deck.main.items() if name in (CARDS[slug].yields or {})}


def unpayable(deck):
    """Grows a board from nothing, a card at a time as each becomes payable, and lists the rest."""
    lineup = Dealer(Library(playtest_pool()), (deck, deck))
    state = lineup.deal(seed=0)
    waiting = [*lineup.zoos[0], *lineup.aliens[0]]
    while True:
        state.turn += 1
        payer = Payer.of(state, 0)
        paid = [p for p in waiting if payer.affords(Bill(0, p.card.needs, Body(p, 0)))]
        if not paid:
            return {piece.card.slug for piece in waiting}
        for piece in paid:
            waiting.remove(piece)
            if piece.card.type in ("resource", "animalia"):
                zones.enter_play(state, piece, 0)
                for slug in tokens_made(piece.card.abilities):
                    zones.enter_play(state, state.new_piece(lineup.library.card(slug), 0), 0)


def test_every_playtest_card_has_the_values_that_play_needs():
    assert [slug for slug, card in CARDS.items() if missing_values(card)] == []


def test_only_two_cards_are_invented():
    assert set(CARDS) - set(rulebook_pool().definitions) == {"adelie-penguin", "mayfly"}


@pytest.mark.parametrize("slug", STARTERS)
def test_a_starter_is_full_with_four_paragons_and_no_catalog_only_card(slug):
    deck = starter(slug)
    assert (sum(deck.main.values()), sum(deck.aliens.values())) == (70, 3)
    assert sum(having(deck, "Paragon").values()) >= 4
    assert not OUTSIDE_THE_STARTERS & {*deck.main, *deck.aliens}


@pytest.mark.parametrize("slug", STARTERS)
def test_a_starter_can_pay_for_every_card(slug):
    assert unpayable(starter(slug)) == set()


def test_the_payment_check_notices_a_broken_food_chain():
    assert unpayable(decklist({"kelp": 20, "sardine": 4, "orca": 4, "moose": 1})) == {
        "orca",
        "moose",
    }


def test_whales_is_as_the_rulebook_states():
    deck = starter("whales")
    assert set(deck.aliens) == {"human-with-camera", "advanced-taxidermy", "breeding-program"}
    assert {"sardine", "pacific-sardine"} <= set(deck.main)
    assert sum(having(deck, "Paragon").values()) == 4
    assert "tundra" not in deck.main and not having(deck, "Bird")


def test_bears_is_as_the_rulebook_states():
    deck = starter("bears")
    assert set(deck.aliens) == {"paper-rewrite", "human-hunting-team", "breeding-program"}
    assert having(deck, "Paragon") == {
        "brown-bear": 1,
        "grizzly-bear": 2,
        "polar-bear": 1,
        "polar-bear-with-guns": 1,
    }
    assert deck.main["peer-review"] == 2
    assert any("Penguin" in CARDS[slug].traits for slug in having(deck, "Bird"))
    assert "tundra" not in deck.main


def test_herbivore_is_as_the_rulebook_states():
    main = starter("herbivore").main
    assert (main["leopard-seal"], main["tundra"], main["alien-streets"]) == (2, 2, 1)
    assert main["mountain-goat"] <= 2


def test_socialite_is_as_the_rulebook_states():
    deck = starter("socialite")
    penguins = {slug for slug in deck.main if "Penguin" in CARDS[slug].traits}
    assert having(deck, "Paragon") == {"orca": 4}
    assert len(penguins) == 6 and {"rockhopper", "emperor-penguin", "chinstrap"} <= penguins
    assert {"herring", "rookery", "creche"} <= set(deck.main)


def test_the_other_starters_hold_what_little_is_stated():
    assert "pacific-sardine" in starter("fish-day").main
    assert {"wood-frog", "sniper-dragonfly"} <= set(starter("dragonfly-wood-frog").main)
    assert any("foraging-harness" in starter(slug).main for slug in STARTERS)
