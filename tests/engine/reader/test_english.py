"""What English is read as, and what is refused. The cases are in `readings.yaml`."""

import re
from pathlib import Path

import pytest
import yaml

from engine.animalia.reader import reasons
from tests.docs.manual import ROOT
from tests.engine.reader.texts import plays, read

CASES = yaml.safe_load((Path(__file__).parent / "readings.yaml").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"][:70])
def test_a_text_plays_what_it_says_and_no_more(case):
    card_type = case.get("type", "animalia")
    reading = read(case["text"], card_type)
    assert plays(reading) == case.get("plays", [])
    unread = case.get("unread", [] if "plays" in case else [case["text"]])
    assert [each.text for each in reading.unread] == unread
    if "suggestion" in case:
        assert reading.unread[0].suggestion == case["suggestion"]
        assert read(case["suggestion"], card_type).unread == ()


def test_a_reason_names_the_word_that_is_not_known():
    (unread,) = read("When this dies, festoon a Lion.").unread
    assert "“festoon”" in unread.reason


def test_a_token_has_what_its_description_says():
    text = 'On death, create a 2/3 Cub token (Small, Fly, Corpse Value 1) with "Tap: Ravage 1."'
    (token,) = read(text).tokens
    assert (token.name, token.damage, token.defense, token.corpse_value) == ("Cub", 2, 3, 1)
    assert (token.yields, token.keywords, len(token.abilities)) == ({"Small": 1}, ("Fly",), 1)


def test_a_tokens_unstated_values_stay_unknown():
    (brief,) = read("When this dies, create a 1/1 Cub token.").tokens
    (stated,) = read("When this dies, make a 1/1 cub with no Yield and Corpse Value 0.").tokens
    assert (brief.corpse_value, brief.yields) == (None, None)
    assert (stated.corpse_value, stated.yields, stated.slug) == (0, {}, brief.slug)


def test_a_baby_token_has_the_yield_and_the_keyword():
    (token,) = read("When this dies, create a 0/1 Cub token with Baby and Aquatic Yield.").tokens
    assert (token.yields, token.keywords) == ({"Baby": 1, "Aquatic": 1}, ("Baby",))


def test_a_printed_token_is_not_made_again():
    reading = read("When this dies, create two Plankton Biomass tokens.")
    assert (reading.tokens, reading.abilities[0].effects[0].tokens) == ((), ("plankton-biomass",))


def test_a_text_that_is_too_intricate_is_refused():
    text = "When this dies, " + "draw a card, then " * 500 + "draw a card."
    assert [unread.reason for unread in read(text).unread] == [reasons.TOO_INTRICATE]


def test_the_manuals_examples_play_or_not_as_it_says():
    page = (ROOT / "docs/designers/wording.md").read_text("utf-8")
    played, _, refused = page.partition("## What is not read")

    def is_read(text):
        types = ("animalia", "event", "instinct", "equipment", "resource")
        return any(not read(text, card_type).unread for card_type in types)

    examples = re.findall(r"`([A-Z\[↷][^`]*\.[\"”)]?)`", played)
    assert len(examples) > 30
    assert [text for text in examples if not is_read(text)] == []
    rows = re.findall(r"^\| `([^`]*)` \|", refused, re.MULTILINE)
    assert len(rows) > 3
    assert [text for text in rows if is_read(text)] == []


def test_a_token_that_is_called_a_baby_is_one_of_that_species():
    (token,) = read("When this dies, create a 0/1 Red Duiker Baby token with Aquatic Yield.").tokens
    assert (token.yields, token.species) == ({"Aquatic": 1, "Baby": 1}, "Red Duiker")
