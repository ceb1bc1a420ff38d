"""Runs queued tasks, in this process or in a supervised child."""

import logging
import multiprocessing
import os
import signal
import threading
from typing import Any

import django
from django.db import close_old_connections
from django.utils.module_loading import autodiscover_modules

from animalia_site import database
from animalia_site.serving.children import GRACE_SECONDS, stop_with_parent
from engine.errors import InputError

logger = logging.getLogger(__name__)

_SECONDS_BETWEEN_SWEEPS = 2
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
    """Returns after SIGINT or SIGTERM, once running tasks end or their grace runs out."""
    autodiscover_modules("tasks")
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    consumer = queue.create_consumer(workers=1, max_delay=0.25, shutdown_timeout=GRACE_SECONDS - 2)
    consumer.start()
    # Huey's own handlers would drop the running task on SIGTERM.
    stopping = threading.Event()
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, lambda *_: stopping.set())
    while not stopping.wait(_SECONDS_BETWEEN_SWEEPS):
        _sweep()
    consumer.stop(graceful=True)
    queue.notify_interrupted_tasks()


def _sweep() -> None:
    from decks.tasks import requeue_lost_work

    try:
        close_old_connections()
        requeue_lost_work()
    except Exception:  # The database or the queue may be back by the next time.
        logger.exception("Could not look for lost work")


class SupervisedWorker:
    """A worker in a child process, started again if it dies."""

    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._process = _start_child()
        self._supervisor = threading.Thread(target=self._supervise, daemon=True)
        self._supervisor.start()

    def stop_replacing(self) -> None:
        self._stopping.set()

    def ask_to_stop(self) -> None:
        self.stop_replacing()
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
