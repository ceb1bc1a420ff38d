"""Plays a plan's games in chunks, on one core or several, with the same result either way."""

import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import Any, Protocol

from engine.errors import InputError

# Whole numbers only, so that chunks add up to the same in any order.
Tally = Counter[tuple[str | int, ...]]

CHUNK_GAMES = 100


class Plan(Protocol):
    def play(self, number: int, tally: Tally) -> None:
        """Plays the game with this number, which alone decides its seed and seats."""

    def report(self, tally: Tally, games: int) -> dict[str, Any]: ...


def game_seed(seed: int, number: int) -> int:
    return seed * 2**32 + number


def run(
    plan: Plan, games: int, jobs: int = 1, on_progress: Callable[[int], None] | None = None
) -> dict[str, Any]:
    if games < 1 or jobs < 1:
        raise InputError("invalid_request", "The numbers of games and jobs must be 1 or more.")
    chunks = [range(at, min(at + CHUNK_GAMES, games)) for at in range(0, games, CHUNK_GAMES)]
    total: Tally = Counter()
    for chunk, tally in zip(chunks, _tallies(plan, chunks, min(jobs, len(chunks))), strict=True):
        total.update(tally)
        if on_progress is not None:
            on_progress(chunk.stop)
    return plan.report(total, games)


def play_chunk(plan: Plan, numbers: range) -> Tally:
    tally: Tally = Counter()
    for number in numbers:
        plan.play(number, tally)
    return tally


def _tallies(plan: Plan, chunks: list[range], jobs: int) -> Iterator[Tally]:
    if jobs == 1:
        yield from (play_chunk(plan, chunk) for chunk in chunks)
        return
    # Not forked, since the caller may hold threads and database connections.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, context, initializer=_follow_parent)
    try:
        yield from pool.map(play_chunk, [plan] * len(chunks), chunks)
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """A child leaves Ctrl-C to its parent, and ends with it even when that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def exit_with_parent() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()
