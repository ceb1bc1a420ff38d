"""Playing a setup's games and completing the engine's report."""

import os
import time
from collections.abc import Callable
from typing import Any

from cards.releases.resolved import ResolvedPool
from decks.playtests.setups import Setup

Report = dict[str, Any]


def play(
    setup: Setup,
    pool: ResolvedPool,
    jobs: int = 1,
    on_progress: Callable[[int], None] | None = None,
) -> Report:
    from engine.simulation.runner import run

    started = _cpu_seconds()
    report = run(setup.plan(pool), setup.options.games, jobs=jobs, on_progress=on_progress)
    return report | {
        "release": setup.release,
        "pool_hash": pool.hash,
        "warnings": setup.warnings,
        "proposals": _proposals(setup, pool),
        "timing": {"cpu_seconds": round(_cpu_seconds() - started, 3)},
    }


def _proposals(setup: Setup, pool: ResolvedPool) -> dict[str, int]:
    """How much of the result rests on stand-ins, counting each distinct card once."""
    cards = [pool.cards[slug] for slug in {slug for deck in setup.decks for slug in deck.cards}]
    return {
        "values": sum(len(card.proposed_fields) for card in cards),
        "cards": sum(bool(card.proposed_fields) for card in cards),
        "of_cards": len(cards),
    }


def _cpu_seconds() -> float:
    """Of this thread, since a worker runs several jobs, and of finished child processes."""
    times = os.times()
    return time.thread_time() + times.children_user + times.children_system
