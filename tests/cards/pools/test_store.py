"""A stored pool reads back as it was resolved."""

import pytest

from cards.games.animalia.catalog import ANIMALIA
from cards.pools import store
from cards.pools.resolved import ResolvedPool
from cards.pools.shipped import shipped_pool
from engine.animalia.cards.definition import definition_to_json
from engine.animalia.cards.format import Format
from engine.core.schema import DefinitionError
from tests.cards.helpers import DRAW, PROPOSED_DRAW, otter, pool_of, stack
from tests.engine.random_cards import many_cards


@pytest.mark.parametrize("speedup", [0, 10**6], ids=["looked up", "scanned"])
def test_only_the_cards_asked_for_are_read(db, monkeypatch, speedup):
    monkeypatch.setattr(store, "_BATCH", 2)
    monkeypatch.setattr(store, "_SCAN_SPEEDUP", speedup)
    pool = pool_of(*(stack(f"c{n}", f"Café {n}", damage=n % 2 or None) for n in range(9)))
    store.save_pool(pool)
    wanted = {card.digest: card.record for card in list(pool.cards.values())[2:]}
    read = store.load_cards([*wanted, "0" * 64], pool.game, pool.format)
    assert {digest: card.record for digest, card in read.items()} == wanted


@pytest.mark.parametrize("release", ["0.56", "0.56-playtest.1"])
def test_a_shipped_card_needs_no_second_check(release):
    pool = shipped_pool("animalia", release)
    for card in pool.cards.values():
        assert card.definition == ANIMALIA.parse_definition(card.values, pool.format)


def test_a_random_card_needs_no_second_check():
    for card in many_cards():
        assert ANIMALIA.stored_definition(definition_to_json(card), Format()) == card


def test_a_reading_of_abilities_that_the_wording_switched_off_does_not_hold():
    abilities = [DRAW, PROPOSED_DRAW]
    reading = {"by": "hand", "wording": "Draw.", "abilities": abilities}
    card = otter(free_text="Draw.", abilities=abilities, reading=reading)
    assert card.values["reading"]
    assert card.definition.reading is None


def test_yields_come_in_the_formats_order_however_they_were_stored():
    yields = {"Small": 1, "Bird": 1, "Mossy": 2}
    usual = list(Format().yields)
    pool = pool_of(stack("wren", "Wren", **{"yield": yields}), yields=["Mossy", *usual])
    assert list(pool.cards["wren"].definition.yields) == ["Mossy", "Small", "Bird"]
    without_mossy = ResolvedPool(pool.game, {"yields": usual[::-1]}, pool.cards.values())
    assert list(without_mossy.cards["wren"].definition.yields) == ["Bird", "Small", "Mossy"]


def test_a_stored_value_of_the_wrong_shape_is_named():
    with pytest.raises(DefinitionError, match=r"otter\.damage"):
        ANIMALIA.stored_definition(otter().values | {"damage": "two"}, Format())
