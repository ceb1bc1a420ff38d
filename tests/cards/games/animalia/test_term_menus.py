import pytest

from cards.games.animalia.term_menus import COMMON_FIELDS, COMMON_TERMS, vocabulary
from cards.pools.shipped import shipped_pool
from engine.animalia.cards.abilities import Ability, Effect
from engine.animalia.cards.conditions import Condition
from engine.animalia.cards.filters import Quantity
from engine.animalia.cards.triggers import Trigger


@pytest.fixture(scope="module")
def terms():
    return vocabulary(shipped_pool("animalia", "0.56"))["terms"]


def control(terms, term, name):
    return next(field["control"] for field in terms[term]["fields"] if field["name"] == name)


def test_the_controls_cover_every_term_of_the_vocabulary(terms):
    for family in (Ability, Effect, Trigger, Condition, Quantity):
        for term in family.__args__:
            config = term.__struct_config__
            fields = terms[f"{config.tag_field}:{config.tag}"]["fields"]
            assert [field["name"] for field in fields] == list(term.__struct_encode_fields__)


def test_an_amount_is_a_number_within_its_bounds_or_a_term(terms):
    count = control(terms, "do:draw", "count")
    assert count["typed"] == {"kind": "number", "least": 1, "most": 999}
    assert {"measure:cards", "measure:score"} <= set(count["terms"])


def test_terms_lead_back_to_themselves(terms):
    assert "do:may" in control(terms, "do:may", "effects")["item"]["terms"]
    assert "kind:triggered" in control(terms, "do:grant", "ability")["terms"]
    assert control(terms, "measure:cards", "card")["terms"] == ["Filter"]


def test_a_list_of_fixed_words_offers_them(terms):
    assert ("fighting_this", "fighting this") in control(terms, "Filter", "states")["item"]["words"]


def test_targets_durations_bans_and_permits_are_offered_as_rules_text_says_them(terms):
    assert ("host", "its host") in control(terms, "do:ready", "target")["words"]
    assert ("always", "permanently") in control(terms, "do:boost", "until")["words"]
    assert ("be_moved", "be returned to hand") in control(terms, "kind:limit", "cannot")["words"]
    assert ("strike_first", "strikes first") in control(terms, "kind:static", "can")["item"][
        "words"
    ]


def test_all_that_is_called_common_exists(terms):
    assert {f"{key}:{tag}" for key, tags in COMMON_TERMS.items() for tag in tags} <= set(terms)
    assert set(COMMON_FIELDS) <= {f["name"] for term in terms.values() for f in term["fields"]}
