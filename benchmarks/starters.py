"""The shipped cards and starters in the engine's own terms, with no database."""

import os

import django

from cards.games.animalia.catalog import ANIMALIA
from engine.animalia.cards.decklist import Decklist
from engine.animalia.cards.pool import CardPool


def pool() -> CardPool:
    _set_up_django()
    from cards.releases.shipped import shipped_pool

    return ANIMALIA.engine_pool_of(shipped_pool("animalia", "0.56-playtest.1"))


def starters() -> dict[str, Decklist]:
    cards = pool().definitions
    from cards.releases.shipped import shipped_data

    decks = {}
    for starter in shipped_data("animalia").starters:
        counts = sorted(starter.cards.items())
        aliens = {slug: n for slug, n in counts if cards[slug].type == "alien"}
        decks[starter.slug] = Decklist({s: n for s, n in counts if s not in aliens}, aliens)
    return decks


def _set_up_django() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "animalia_site.settings")
    os.environ.setdefault("ANIMALIA_SECRET_KEY", "only for this run")
    django.setup()
