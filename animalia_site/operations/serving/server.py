"""granian, with the site in some child processes and the workers in others."""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

from django.conf import settings
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server import MPServer

from animalia_site.operations.serving.address import Address
from animalia_site.operations.serving.children import GRACE_SECONDS, stop_with_parent
from animalia_site.operations.serving.stopping import StopRequest
from animalia_site.operations.serving.supervision import SupervisedWorker, stop_all

# For each process. A connection that is waiting costs a socket, and no thread.
_CONNECTIONS = 4096


def serve(address: Address, *, processes: int, workers: int, on_ready: Callable[[], None]) -> None:
    """Returns after SIGINT or SIGTERM, once every child has ended."""
    # A forked child would share this process's threads' locks and its connections.
    multiprocessing.set_start_method("spawn", force=True)
    # A file such as random.py in the current folder must not be imported by the children.
    os.environ["PYTHONSAFEPATH"] = "1"
    if not address.ip.is_loopback and not settings.PUBLIC_URL:
        # Visitors on a local network use names that cannot be known here.
        os.environ.setdefault("ANIMALIA_ALLOWED_HOSTS", "*")
    _allow_open_files()
    threading.Thread(target=_announce, args=[address, on_ready], daemon=True).start()
    _Server(address, processes, workers).run()


class _Server(MPServer):
    def __init__(self, address: Address, processes: int, workers: int) -> None:
        super().__init__(
            "animalia_site.asgi",
            address=str(address.ip),
            port=address.port,
            interface=Interfaces.ASGINL,
            http=HTTPModes.http1,
            websockets=False,
            workers=processes,
            backpressure=_CONNECTIONS,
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
        if self.interrupt_signal:
            # A signal to the whole group ends a child that is still loading. That is no failure.
            self.interrupt_children.clear()
        super().shutdown(exit_code)  # type: ignore[no-untyped-call]

    def startup(self, spawn_target: Any, target_loader: Any) -> None:
        under_nohup = (
            hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        )
        stop = StopRequest()

        def take_signals_from_granian() -> None:
            stop.listen_for(signal.SIGTERM)
            # Children inherit this, so a Ctrl-C while they load reaches only us.
            signal.signal(signal.SIGINT, signal.SIG_IGN)

        self.on_startup(take_signals_from_granian)
        super().startup(spawn_target, target_loader)  # type: ignore[no-untyped-call]
        self._queue_workers = [SupervisedWorker() for _ in range(self._worker_count)]
        stop.listen_for(signal.SIGINT)
        if under_nohup:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)
        elif hasattr(signal, "SIGHUP"):
            # granian would reload, and so go on serving after its terminal has closed.
            stop.listen_for(signal.SIGHUP)
        threading.Thread(target=self._interrupt_on, args=[stop], daemon=True).start()

    def _interrupt_on(self, stop: StopRequest) -> None:
        stop.wait()
        # Again and again, because granian forgets an interruption while it replaces a child.
        while True:
            self.signal_handler_interrupt()  # type: ignore[no-untyped-call]
            time.sleep(0.5)


def _allow_open_files() -> None:
    """Raises the usual limit of 1,024. An upload takes a socket and a temporary file."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * _CONNECTIONS + 1024
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))


def _load_site(module: str) -> Any:
    stop_with_parent()
    application = import_module(module).application
    # Django would otherwise load every view during the first visitor's request.
    import_module(settings.ROOT_URLCONF)
    atexit.register(_exit_without_teardown)
    return application


def _exit_without_teardown() -> None:
    """Ends a site process, whose requests have all finished, before Python dismantles itself.

    A thread of granian's may still be returning from a call into Python, and would then abort.
    """
    # Closes the ended threads' connections, so that SQLite folds its log into the database.
    gc.collect()
    os._exit(0)


def _announce(address: Address, on_ready: Callable[[], None]) -> None:
    while not address.is_listening():
        time.sleep(0.05)
    on_ready()
