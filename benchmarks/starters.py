"""A game's shipped cards and starters as the lab plays them, with no database."""

from typing import Any

import benchmarks.throwaway_site  # noqa: F401
from cards.pools.shipped import shipped_data
from decks.lab.core.interface import LABS
from engine.simulation.adapter import AnyAdapter


def adapter_and_starters(game: str = "animalia") -> tuple[AnyAdapter, dict[str, Any]]:
    shipped = shipped_data(game)
    lab, pool = LABS.of(shipped.game), shipped.pool
    decks = {
        starter.slug: lab.decklist(starter.name, dict(sorted(starter.cards.items())), pool)
        for starter in shipped.starters
    }
    return lab.adapter(pool), decks
