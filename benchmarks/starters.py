"""A game's shipped cards and starters as the lab plays them, with no database."""

from typing import Any

import benchmarks.throwaway_site  # noqa: F401
from cards.pools.shipped import shipped_data
from decks.lab.interface import LABS
from engine.simulation.bench import Bench


def adapter_and_starters(game: str = "animalia") -> tuple[Bench, dict[str, Any]]:
    shipped = shipped_data(game)
    lab, pool = LABS.of(shipped.game), shipped.pool
    decks = {
        starter.slug: lab.decklist(starter.name, dict(sorted(starter.cards.items())), pool)
        for starter in shipped.starters
    }
    return lab.adapter(pool), decks
