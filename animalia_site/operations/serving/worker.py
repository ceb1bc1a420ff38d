"""A worker: it runs queued tasks, and does the chores between them."""

import logging
import os
import signal
import threading
from collections.abc import Callable
from importlib import import_module
from itertools import count
from typing import Any

from django.db import close_old_connections

from animalia_site.operations import database
from animalia_site.operations.serving.children import GRACE_SECONDS
from animalia_site.operations.serving.stopping import StopRequest
from engine.core.errors import InputError

logger = logging.getLogger(__name__)

_SECONDS_BETWEEN_POLLS = 0.2
_SECONDS_BETWEEN_RETRIES = 1
_SECONDS_BETWEEN_SWEEPS = 2
_SWEEPS_BETWEEN_PRUNINGS = 300
# Games give way to pages on a busy machine.
_NICENESS = 4


def open_queue() -> Any:
    """Huey, with its tables created and its store known to answer."""
    with database.exclusive():
        try:
            from huey.contrib.djhuey import HUEY

            HUEY.pending_count()
        except Exception as error:  # Each kind of store has its own family of errors.
            raise InputError("unusable_queue", f"Cannot use the task queue: {error}") from error
    return HUEY


def work(queue: Any) -> None:
    """Returns after SIGINT or SIGTERM, once the running task ends or its grace runs out."""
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
        """Returns whether it worked."""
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
    """Stands in for Huey's consumer, which takes the signals and logs every failed read."""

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

    requeuing, pruning = (
        Recurring("look for lost work", requeue_lost_work),
        Recurring("prune", prune),
    )
    for sweep in count(1):
        if stop.wait(_SECONDS_BETWEEN_SWEEPS):
            return
        close_old_connections()
        requeuing.attempt()
        if sweep % _SWEEPS_BETWEEN_PRUNINGS == 0:
            pruning.attempt()
