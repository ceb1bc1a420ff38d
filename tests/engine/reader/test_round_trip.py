"""The text that is generated for abilities reads back to abilities with the same meaning."""

from random import Random

import pytest

from engine.animalia.cards.definition import is_unstated
from engine.animalia.cards.effects import Targeted
from engine.animalia.cards.terms import terms_in
from engine.animalia.cards.wording import played_text
from engine.animalia.reader import Lexicon, read_text
from engine.animalia.reader.reasons import NOT_AN_ANIMALIA
from tests.engine.random_cards import random_card
from tests.engine.reader.meaning import meaning
from tests.engine.shipped import playtest_pool, rulebook_pool


def read_back(card, pool, lexicon):
    return read_text(played_text(card, pool.definitions), card, lexicon)


@pytest.mark.parametrize("pool", [playtest_pool, rulebook_pool])
def test_every_shipped_cards_text_reads_back(pool):
    pool = pool()
    lexicon = Lexicon(pool.definitions.values(), pool.format)
    cards = [card for card in pool.definitions.values() if not is_unstated(card.abilities)]
    assert sum(bool(card.abilities) for card in cards) > 30
    for card in cards:
        reading = read_back(card, pool, lexicon)
        assert (card.slug, reading.unread, reading.tokens) == (card.slug, (), ())
        assert meaning(reading.abilities) == meaning(card.abilities or ()), card.slug
        assert reading.keywords == (card.keywords or ())


def treats_itself_as_an_animal(card):
    """Such a card is valid, but "heal this Habitat" would do nothing, and the reader says so."""
    effects = (term for term in terms_in(card.abilities) if isinstance(term, Targeted))
    return card.type != "animalia" and any(e.animals_only and e.target == "self" for e in effects)


def test_random_abilities_read_back():
    pool = playtest_pool()
    lexicon = Lexicon(pool.definitions.values(), pool.format)
    for seed in range(400):
        card = random_card(f"sample-{seed}", Random(seed))
        reading = read_back(card, pool, lexicon)
        if NOT_AN_ANIMALIA in [unread.reason for unread in reading.unread]:
            assert treats_itself_as_an_animal(card), seed
        else:
            assert (seed, reading.unread) == (seed, ())
            assert meaning(reading.abilities) == meaning(card.abilities), seed
