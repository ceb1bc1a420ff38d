"""Playing all of a setup's games at once, as the commands do."""

import os
import time
from collections.abc import Callable

from decks.lab.setups import Report, Setup
from engine.simulation.runner import run


def play(setup: Setup, jobs: int = 1, on_progress: Callable[[int], None] | None = None) -> Report:
    """Play all of a setup's games at once, as the commands do, and return the report."""
    started = _cpu_seconds()
    report = run(setup.plan(), setup.games, jobs=jobs, on_progress=on_progress)
    return finished(setup, report, _cpu_seconds() - started)


def finished(setup: Setup, report: Report, cpu_seconds: float) -> Report:
    return setup.completed(report) | {"timing": {"cpu_seconds": round(cpu_seconds, 3)}}


def _cpu_seconds() -> float:
    """Return the CPU time of this process and its finished children."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system
