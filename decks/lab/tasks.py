"""The queue's tasks. The worker imports this module by its name."""

import logging

from huey.contrib.djhuey import HUEY, db_task

from decks.lab import jobs, leases

logger = logging.getLogger(__name__)


@db_task()  # type: ignore[untyped-decorator]
def play_a_chunk() -> None:
    """Take one worker's turn. The task names no simulation: the database says which is next."""
    jobs.work_once(call_for_help=wake_a_worker)
    requeue_lost_work()


def wake_a_worker() -> None:
    """Queue a turn. A failure loses nothing, since workers also look for work by themselves."""
    try:
        play_a_chunk()
    except Exception:  # each of the queue's stores has errors of its own
        logger.exception("The task queue cannot be reached")


def requeue_lost_work() -> None:
    """Wake a worker for games that a turn or a dead worker left, or whose task was lost."""
    if leases.has_work() and not HUEY.pending_count():
        wake_a_worker()
