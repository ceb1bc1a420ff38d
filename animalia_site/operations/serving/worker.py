"""Workers, which run queued tasks and periodic chores, and their supervision by `serve`."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from importlib import import_module
from itertools import count
from typing import Any

import django
from django.db import close_old_connections

from animalia_site.operations.database.locks import setup_lock_held
from animalia_site.operations.serving.stopping import GRACE_SECONDS, StopRequest, stop_with_parent
from engine.core.errors import InputError

logger = logging.getLogger(__name__)

_SECONDS_BETWEEN_POLLS = 0.2
_SECONDS_BETWEEN_RETRIES = 1
_SECONDS_BETWEEN_SWEEPS = 2
_SWEEPS_BETWEEN_PRUNINGS = 300
# Games give way to pages on a busy machine.
_NICENESS = 4


def open_queue() -> Any:
    """Return Huey's queue, once its tables exist and its store answers."""
    with setup_lock_held():
        try:
            from huey.contrib.djhuey import HUEY

            HUEY.pending_count()
        except Exception as error:  # Each kind of store has its own family of errors.
            raise InputError("unusable_queue", f"Cannot use the task queue: {error}") from error
    return HUEY


def work(queue: Any) -> None:
    """Run tasks until SIGINT or SIGTERM, and then give the running one time to end."""
    # Registers the tasks with the queue. They need the models, so Django must have started.
    import_module("decks.lab.tasks")
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    stop = StopRequest(signal.SIGINT, signal.SIGTERM)
    tasks = threading.Thread(target=_run_tasks_until, args=[stop, queue], daemon=True)
    tasks.start()
    _do_chores_until(stop)
    tasks.join(GRACE_SECONDS - 2)


class Recurring:
    """A step that is tried again and again. An outage is logged when it starts and when it ends."""

    def __init__(self, words: str, step: Callable[[], None]) -> None:
        self._words, self._step = words, step
        self._failures = 0

    def attempt(self) -> bool:
        """Run the step once, and return whether it worked."""
        try:
            self._step()
        except Exception:  # The database or the queue may be back by the next time.
            if not self._failures:
                logger.exception("Cannot %s. Trying again until it works.", self._words)
            self._failures += 1
            return False
        if self._failures:
            logger.warning("Can %s again, after %d failed attempts.", self._words, self._failures)
        self._failures = 0
        return True


def _run_tasks_until(stop: StopRequest, queue: Any) -> None:
    """Run queued tasks. Huey's own consumer would take the signals and log every failure."""

    def run_next_task() -> None:
        if task := queue.dequeue():
            queue.execute(task)
            queue.ack(task)
        elif not queue.storage.blocking:
            stop.wait(_SECONDS_BETWEEN_POLLS)

    reading = Recurring("read the task queue", run_next_task)
    while not stop.wait(0):
        if not reading.attempt():
            stop.wait(_SECONDS_BETWEEN_RETRIES)


def _do_chores_until(stop: StopRequest) -> None:
    # Models can be imported only once Django has started.
    from animalia_site.operations.pruning import prune
    from decks.lab.tasks import requeue_lost_work

    requeuing = Recurring("look for lost work", requeue_lost_work)
    pruning = Recurring("prune", prune)
    for sweep in count(1):
        if stop.wait(_SECONDS_BETWEEN_SWEEPS):
            return
        close_old_connections()
        requeuing.attempt()
        if sweep % _SWEEPS_BETWEEN_PRUNINGS == 0:
            pruning.attempt()


class SupervisedWorker:
    """A worker in a child process, started again if it dies."""

    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._process = _start_child()
        self._supervisor = threading.Thread(target=self._supervise, daemon=True)
        self._supervisor.start()

    def ask_to_stop(self) -> None:
        if not self._stopping.is_set():
            self._stopping.set()
            self._supervisor.join()
            self._process.terminate()

    def wait_or_kill(self) -> None:
        self._process.join(GRACE_SECONDS)
        self._process.kill()
        self._process.join()

    def _supervise(self) -> None:
        while not self._stopping.wait(1):
            if not self._process.is_alive():
                logger.warning("The worker ended (%s). Starting another.", self._process.exitcode)
                self._process = _start_child()


def stop_all(workers: list[SupervisedWorker]) -> None:
    for worker in workers:
        worker.ask_to_stop()
    for worker in workers:
        worker.wait_or_kill()


def _start_child() -> multiprocessing.Process:
    process = multiprocessing.Process(target=_work_in_child)
    process.start()
    return process


def _work_in_child() -> None:
    stop_with_parent()
    django.setup()
    work(open_queue())
