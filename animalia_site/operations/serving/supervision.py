"""The workers that `serve` keeps running."""

import logging
import multiprocessing
import threading

import django

from animalia_site.operations.serving.children import GRACE_SECONDS, stop_with_parent
from animalia_site.operations.serving.worker import open_queue, work

logger = logging.getLogger(__name__)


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
