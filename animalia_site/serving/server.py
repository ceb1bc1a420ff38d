"""granian, with the site in some child processes and the workers in others."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

from django.conf import settings
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server import MPServer

from animalia_site.serving.address import Address
from animalia_site.serving.children import GRACE_SECONDS, stop_with_parent
from animalia_site.serving.supervision import SupervisedWorker, stop_all

# Enough that a few slow requests, such as long print jobs, leave threads for the rest.
_THREADS = 8


def serve(address: Address, *, processes: int, workers: int, on_ready: Callable[[], None]) -> None:
    """Returns after SIGINT or SIGTERM, once every child has ended."""
    # A forked child would share this process's threads' locks and its connections.
    multiprocessing.set_start_method("spawn", force=True)
    # A file such as random.py in the current folder must not be imported by the children.
    os.environ["PYTHONSAFEPATH"] = "1"
    if not address.ip.is_loopback and not settings.PUBLIC_URL:
        # Visitors on a local network use names that cannot be known here.
        os.environ.setdefault("ANIMALIA_ALLOWED_HOSTS", "*")
    threading.Thread(target=_announce, args=[address, on_ready], daemon=True).start()
    _Server(address, processes, workers).run()


class _Server(MPServer):
    def __init__(self, address: Address, processes: int, workers: int) -> None:
        super().__init__(
            "animalia_site.wsgi",
            address=str(address.ip),
            port=address.port,
            interface=Interfaces.WSGI,
            http=HTTPModes.http1,
            websockets=False,
            workers=processes,
            blocking_threads=_THREADS,
            respawn_failed_workers=True,
            workers_kill_timeout=GRACE_SECONDS,
            log_level=LogLevels.error,
        )
        self._worker_count = workers
        self._queue_workers: list[SupervisedWorker] = []

    def run(self) -> None:
        try:
            # granian's own loader would import from the current folder.
            self.serve(target_loader=_load_site)
        finally:
            stop_all(self._queue_workers)

    def shutdown(self, exit_code: int = 0) -> None:
        for worker in self._queue_workers:
            # They finish their games while the site finishes its requests.
            worker.ask_to_stop()
        super().shutdown(exit_code)  # type: ignore[no-untyped-call]

    def startup(self, spawn_target: Any, target_loader: Any) -> None:
        under_nohup = (
            hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        )
        # Children inherit this, so a Ctrl-C while they load reaches only us.
        self.on_startup(lambda: signal.signal(signal.SIGINT, signal.SIG_IGN))
        super().startup(spawn_target, target_loader)  # type: ignore[no-untyped-call]
        self._queue_workers = [SupervisedWorker() for _ in range(self._worker_count)]
        signal.signal(signal.SIGINT, self.signal_handler_interrupt)
        if hasattr(signal, "SIGHUP"):
            # granian would reload, and so go on serving after its terminal has closed.
            action = signal.SIG_IGN if under_nohup else self.signal_handler_interrupt
            signal.signal(signal.SIGHUP, action)


def _load_site(module: str) -> Any:
    stop_with_parent()
    application = import_module(module).application
    # Django would otherwise load every view during the first visitor's request.
    import_module(settings.ROOT_URLCONF)
    return application


def _announce(address: Address, on_ready: Callable[[], None]) -> None:
    while not address.is_listening():
        time.sleep(0.05)
    on_ready()
