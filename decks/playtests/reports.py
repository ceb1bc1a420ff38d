"""Playing a setup's games and completing the engine's report."""

import os
import time
from collections.abc import Callable
from typing import Any

from cards.releases.resolved import PoolCard, ResolvedPool
from decks.playtests.setups import Setup
from engine.simulation.runner import run

Report = dict[str, Any]


def play(
    setup: Setup,
    pool: ResolvedPool,
    jobs: int = 1,
    on_progress: Callable[[int], None] | None = None,
) -> Report:
    started = _cpu_seconds()
    plan = setup.plan(pool)
    involved = plan.lineup.library.involved_in([deck.for_engine(pool) for deck in setup.decks])
    cards = [pool.cards[card.slug] for card in involved]
    report = run(plan, setup.options.games, jobs=jobs, on_progress=on_progress)
    return report | {
        "release": setup.release,
        "pool_hash": pool.hash,
        "warnings": setup.warnings,
        "proposals": _proposals(cards),
        "unchecked": sorted(card.slug for card in cards if card.has_unchecked_abilities),
        "timing": {"cpu_seconds": round(_cpu_seconds() - started, 3)},
    }


def _proposals(cards: list[PoolCard]) -> dict[str, int]:
    """How much of the result rests on stand-ins, counting each distinct card and token once."""
    return {
        "values": sum(len(card.proposed_fields) for card in cards),
        "cards": sum(bool(card.proposed_fields) for card in cards),
        "of_cards": len(cards),
    }


def _cpu_seconds() -> float:
    """Of this thread, since a worker runs several jobs, and of finished child processes."""
    times = os.times()
    return time.thread_time() + times.children_user + times.children_system
