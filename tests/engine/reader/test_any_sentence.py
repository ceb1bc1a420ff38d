"""Any sentence that the grammar allows is read or refused, and never crashes the reader."""

import os
from random import Random

import pytest

from engine.animalia.reader import parser
from engine.animalia.reader.grammar import GRAMMAR
from tests.engine.reader.texts import plays, read

SENTENCES = int(os.environ.get("RANDOM_SENTENCES", "500"))
TYPES = ["animalia"] * 3 + ["event", "instinct", "equipment", "environment", "alien", "resource"]
NAMES = ["Lion", "Zebra"]
# Words for the categories that scanners find.
SCANNED = {
    "integer": ["1", "2", "3"],
    "letter": ["X"],
    "signed": ["+1", "-2"],
    "signed_pair": ["+1/+1", "-1/-0"],
    "plain_pair": ["1/1"],
    "counter": ["Fat", "+1/+1", "egg"],
    "head": ["Animalia", "Birds", "Tree", "card", "Lion", "Environment"],
    "keyword": ["Fly", "Hunt", "Neurotoxin"],
    "yield_name": ["Small", "Bird"],
    "yield_badge": ["[Small]"],
    "resource_type": ["Tree", "Bush"],
    "special_symbol": ["[Any]", "[Corpse]"],
    "symbol": ["[Small + Aquatic]"],
    "self": ["Red Duiker"],
    "own_noun": ["Duiker"],
    "card_name": ["Common Lion"],
    "proper_name": ["Common Lion"],
    "trait": ["Cold"],
    "title": ["Thick Coat :"],
}


class TooDeepError(Exception):
    pass


def phrase(category, rng, depth):
    if depth > 14:
        raise TooDeepError
    rules = GRAMMAR.rules.get(category, [])
    if category in GRAMMAR.lookaheads:
        return []
    if category in GRAMMAR.scanners and (not rules or rng.random() < 0.7):
        return [rng.choice(SCANNED.get(category, NAMES))]
    for _ in range(3):
        try:
            return words_of(rng.choice(rules).phrase, rng, depth + 1)
        except TooDeepError:
            continue
    raise TooDeepError


def words_of(node, rng, depth):
    if isinstance(node, parser.Word):
        return [min(node.forms, key=lambda form: (len(form), form))]
    if isinstance(node, parser.Slot):
        return phrase(node.category, rng, depth)
    if isinstance(node, parser.Series):
        return [word for part in node.parts for word in words_of(part, rng, depth)]
    if isinstance(node, parser.Choice):
        is_optional = node.options[-1] == parser.Series([])
        skips = is_optional and rng.random() < 0.5 + depth / 25
        return [] if skips else words_of(rng.choice(node.options), rng, depth)
    return []


def sentence(rng, category):
    while True:
        try:
            if len(words := phrase(category, rng, 0)) <= 30:
                return " ".join(words)
        except TooDeepError:
            continue


def text_of(seed):
    rng = Random(seed)
    opening = rng.choice(["", "", "When this attacks, ", "Whenever another Lion dies, "])
    first = sentence(rng, "effects" if opening else "heads")
    sequel = f" {sentence(rng, 'sentence')}." * (rng.random() < 0.3)
    return f"{opening}{first}.{sequel}", rng.choice(TYPES)


def test_no_sentence_of_the_grammar_crashes_the_reader():
    played = 0
    for seed in range(SENTENCES):
        text, card_type = text_of(seed)
        try:
            played += bool(plays(read(text, card_type)))
        except Exception as error:
            pytest.fail(f"{error!r} on a card of type {card_type}: {text}")
    assert played > SENTENCES / 20
