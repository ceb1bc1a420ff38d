"""Reads a text for a made-up card, in a pool with the shipped cards and some savanna animals."""

from functools import cache

from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.wording import ability_text
from engine.animalia.reader import Lexicon, read_text
from tests.engine.shipped import playtest_pool

FAMILIES = ["Lion", "Meerkat", "Termite", "Zebra", "Crab"]


@cache
def lexicon():
    animals = [
        CardDefinition(slug=name.lower(), name=f"Common {name}", type="animalia", family=name)
        for name in FAMILIES
    ]
    return Lexicon([*playtest_pool().definitions.values(), *animals], playtest_pool().format)


def read(text, card_type="animalia"):
    card = CardDefinition(slug="duiker", name="Red Duiker", type=card_type, family="Antelope")
    return read_text(text, card, lexicon())


def plays(reading):
    """Word what a reading gives its card, a line for each thing."""
    cards = playtest_pool().definitions | {token.slug: token for token in reading.tokens}
    words = (*reading.keywords, *reading.resource_types, *reading.traits)
    return [*words, *(ability_text(ability, cards) for ability in reading.abilities)]
