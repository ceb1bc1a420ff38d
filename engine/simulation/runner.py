"""Plays a plan's games in chunks, on one core or several, with the same result either way."""

import gc
import multiprocessing
import os
import pickle
import signal
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Protocol

from engine.core.errors import InputError
from engine.simulation.arena import Arena
from engine.simulation.tally import Tally

CHUNK_GAMES = 50
_OBJECTS_A_COLLECTION = 20_000
_CHUNKS_AHEAD = 3  # for each process, so that none waits and memory does not grow with the games


class Plan(Protocol):
    """The games of one kind of run, and how they become a report."""

    def play(self, number: int, tally: Tally) -> None:
        """Play and count the game with this number, which alone decides its seed and seats."""

    def report(self, tally: Tally, games: int) -> dict[str, Any]: ...

    def log(self, number: int) -> dict[str, Any]:
        """Play the game with this number again, and put it into words."""

    def locate(self, number: int) -> tuple[Arena[Any, Any], int, dict[str, Any]]:
        """Return the arena of that log's game, its number there, and what the log adds to it."""


def core_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


def located_log(plan: Plan, number: int) -> dict[str, Any]:
    arena, deal, about = plan.locate(number)
    return arena.log(deal) | about


def run(
    plan: Plan,
    games: int,
    jobs: int = 1,
    on_progress: Callable[[int], None] | None = None,
    chunk_games: int | None = None,
) -> dict[str, Any]:
    """Play a plan's games and return its report. `on_progress` gets the number played so far."""
    size = chunk_games or CHUNK_GAMES
    if jobs < 1 or games < 1:
        raise InputError("invalid_request", "The numbers of games and jobs must be 1 or more.")
    starts = range(0, games, size)
    chunks = (range(start, min(start + size, games)) for start in starts)
    jobs = min(jobs, len(starts))
    if jobs > 1:
        tallies = _in_parallel(plan, chunks, jobs)
    else:
        tallies = (play_chunk(plan, chunk) for chunk in chunks)
    total: Tally = Counter()
    for done, tally in enumerate(tallies, 1):
        total.update(tally)
        if on_progress is not None:
            on_progress(min(done * size, games))
    return plan.report(total, games)


def play_chunk(plan: Plan, numbers: range) -> Tally:
    tally: Tally = Counter()
    with seldom_collecting():
        for number in numbers:
            plan.play(number, tally)
    return tally


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """Have the garbage collector wait for several games, whose objects mostly free themselves."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _in_parallel(plan: Plan, chunks: Iterable[range], jobs: int) -> Iterator[Tally]:
    pickled = pickle.dumps(plan)
    # Not forked, since the caller may hold threads and database connections.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    running: deque[Future[Tally]] = deque()
    others = set(multiprocessing.active_children())
    try:
        for numbers in chunks:
            running.append(pool.submit(_play_pickled, pickled, numbers))
            if len(running) >= jobs * _CHUNKS_AHEAD:
                yield running.popleft().result()
        yield from (future.result() for future in running)
    except KeyboardInterrupt:
        # The pool would finish the chunks in hand, which takes minutes for slow games.
        for child in set(multiprocessing.active_children()) - others:
            child.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


_unpickled: Callable[[bytes], Plan] = lru_cache(maxsize=1)(pickle.loads)


def _play_pickled(plan: bytes, numbers: range) -> Tally:
    return play_chunk(_unpickled(plan), numbers)


def _follow_parent() -> None:
    """Make a child leave Ctrl-C to its parent, and end with it even when that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def exit_with_parent() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()
