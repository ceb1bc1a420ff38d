import json

import pytest

from cards.games.oceans.catalog import OCEANS
from cards.games.oceans.schema import parse_card
from cards.pools.shipped import shipped_pool
from engine.core.schema import DefinitionError

CARDS = shipped_pool("oceans", "facts").cards


def test_every_card_ships_with_all_its_facts_and_no_text():
    assert len(CARDS) == 151
    assert [card.slug for card in CARDS.values() if card.text or card.unknown_fields] == []


@pytest.mark.parametrize(
    ("slug", "field", "encoded"),
    [
        ("the-kraken", "attack", "13"),
        ("swarming", "attack", '"?"'),
        ("pack-hunting", "attack", '"x2"'),
        ("endurance", "gain", '"+2"'),
        ("ambush", "attack", "null"),
    ],
)
def test_a_value_stays_what_it_is(slug, field, encoded):
    assert json.dumps(CARDS[slug].record.values[field]) == encoded


@pytest.mark.parametrize(("typed", "value"), [("3", 3), ("×2", "x2"), ("Varies", "?"), (0, 0)])
def test_a_value_has_one_spelling(typed, value):
    assert parse_card({"slug": "a", "name": "A", "gain": typed}).gain == value


@pytest.mark.parametrize("fault", [{"gain": "lots"}, {"icons": ["Slimy"]}, {"migrate": "x2"}])
def test_a_value_that_no_card_can_have_is_refused(fault):
    with pytest.raises(DefinitionError, match=rf"a\.{next(iter(fault))}"):
        parse_card({"slug": "a", "name": "A"} | fault)


def test_the_versions_of_a_name_can_be_told_apart():
    versions = [CARDS[slug] for slug in ("impostor-cleaner", "impostor-cleaner-2")]
    assert [OCEANS.definition_of(card).resolution for card in versions] == [49, 50]
    assert versions[1].type_line == "Deep trait, version 2"
