"""A worker: it runs queued tasks, and does the chores between them."""

import logging
import os
import signal
import threading
from collections.abc import Callable
from itertools import count
from typing import Any

from django.db import close_old_connections
from django.utils.module_loading import autodiscover_modules

from animalia_site import database
from animalia_site.serving.children import GRACE_SECONDS
from engine.errors import InputError

logger = logging.getLogger(__name__)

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
    _do_chores_until(stopping)
    consumer.stop(graceful=True)
    queue.notify_interrupted_tasks()


def _do_chores_until(stopping: threading.Event) -> None:
    # Models can be imported only once Django has started.
    from animalia_site.pruning import prune
    from decks.tasks import requeue_lost_work

    for sweep in count(1):
        if stopping.wait(_SECONDS_BETWEEN_SWEEPS):
            return
        _attempt(requeue_lost_work, "look for lost work")
        if sweep % _SWEEPS_BETWEEN_PRUNINGS == 0:
            _attempt(prune, "prune")


def _attempt(chore: Callable[[], None], words: str) -> None:
    try:
        close_old_connections()
        chore()
    except Exception:  # The database or the queue may be back by the next time.
        logger.exception("Could not %s", words)
