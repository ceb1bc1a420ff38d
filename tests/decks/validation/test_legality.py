"""The quick check of legality agrees with the validator."""

from random import Random

import pytest
from msgspec.structs import replace

from cards.pools.lookup import open_release
from decks.decklist import DeckEntry, Decklist, Unreadable
from decks.library.listing import starters
from decks.validation.legality import Legality
from decks.validation.names import in_release
from decks.validation.validator import check_deck
from tests.cards.draft.helpers import set_values


def altered(decklist, release, random):
    """The list with a few entries changed, mostly in ways that keep its size."""
    entries, cards = list(decklist.entries), list(release.pool.cards.values())
    for _ in range(random.randrange(3)):
        entry, card = entries.pop(random.randrange(len(entries))), random.choice(cards)
        entries += random.choice(
            [
                [DeckEntry(card.name, entry.count, card.slug)],
                [replace(entry, count=1), replace(entry, count=entry.count - 1)],
                [replace(random.choice(entries), count=entry.count)],
                [replace(entry, card=None)],
                [replace(entry, card=None, name="Nessie")],
                [replace(entry, card="nessie")],
                [replace(entry, count=entry.count + 1)],
                [replace(entry, zone=random.choice([*check_deck(decklist, release).zones]))],
                [entry, DeckEntry("Nessie", 2, zone="maybe")],
            ]
        )
    return Decklist(entries, [Unreadable("?", "no count")] * (random.random() < 0.05))


@pytest.mark.usefixtures("db", "open_draft")
@pytest.mark.parametrize(("game", "name"), [("animalia", "draft"), ("boss", None)])
def test_it_gives_the_validators_verdict(game, name):
    set_values("minke", retired=True)
    release, random = open_release(game, name), Random(0)
    legality, verdicts = Legality(release.pool), []
    for deck in starters(release) * 100:
        decklist = altered(deck.decklist, release, random)
        verdicts.append(check_deck(in_release(decklist, release, False), release).legal)
        assert legality.allows(decklist) == verdicts[-1], decklist
    assert 0.2 < sum(verdicts) / len(verdicts) < 0.8
