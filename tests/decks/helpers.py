from functools import cache
from pathlib import Path

from cards.plugins.registry import find_game
from cards.pools.layering import Base, CardStack, resolve_pool
from cards.pools.lookup import OpenRelease, open_release
from decks.library.loading import deck_from_bytes, deck_from_text
from decks.library.saving import create_deck
from decks.viewers import Viewer

SAMPLES = Path(__file__).with_name("samples")
ALIENS = "3 Breeding Program"
LEGAL = f"66 Kelp\n4 Seal\n{ALIENS}"
FIVE_SEALS = f"65 Kelp\n5 Seal\n{ALIENS}"


@cache
def default_release():
    return open_release()


def read(source, release=None, **options):
    data = source.encode() if isinstance(source, str) else source
    return deck_from_bytes(data, release or default_release(), **options)


def copies(source):
    return dict(read(source).verdict.copies)


def problems(source, release=None):
    return [(problem.code, problem.card) for problem in read(source, release).verdict.problems]


def save(user, text=LEGAL, name="Colony", visibility="private"):
    return create_deck(deck_from_text(text, default_release()), Viewer(user.pk), name, visibility)


def made_up_release(*stacks, **numbers):
    """A release of only these cards, with the default's format apart from `numbers`."""
    format_values = default_release().pool.format_values | numbers
    return OpenRelease("animalia", "test", resolve_pool(find_game(None), format_values, stacks))


def made_up(slug, other_names=(), printings=(), **values):
    base = Base({"name": slug.title(), "type": "event"} | values)
    return CardStack(slug, base, other_names=other_names, printings=printings)
