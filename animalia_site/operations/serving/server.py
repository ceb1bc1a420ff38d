"""The web server: granian, with the site in some child processes and the workers in others."""

import atexit
import errno
import gc
import ipaddress
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import ifaddr
from django.conf import settings
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server import MPServer

from animalia_site.operations.serving.stopping import GRACE_SECONDS, StopRequest, stop_with_parent
from animalia_site.operations.serving.worker import SupervisedWorker, stop_all
from engine.core.errors import InputError

# For each process. A connection that is waiting costs a socket, and no thread.
_CONNECTIONS = 4096


@dataclass(frozen=True)
class Address:
    ip: ipaddress.IPv4Address | ipaddress.IPv6Address
    port: int

    @property
    def local_host(self) -> str:
        """How this machine reaches the server."""
        if not self.ip.is_unspecified:
            return str(self.ip)
        return "127.0.0.1" if self.ip.version == 4 else "::1"

    @property
    def url(self) -> str:
        host = self.local_host if self.ip.version == 4 else f"[{self.local_host}]"
        return f"http://{host}:{self.port}/"

    @property
    def is_open_to_all(self) -> bool:
        return self.ip.is_unspecified and self.ip.version == 4

    def network_urls(self) -> dict[str, str]:
        """How other machines reach a server that is open to all, with each adapter's name."""
        return {
            f"http://{own.ip}:{self.port}/": adapter.nice_name
            for adapter in ifaddr.get_adapters()
            for own in adapter.ips
            if isinstance(own.ip, str) and not ipaddress.ip_address(own.ip).is_loopback
        }

    def is_listening(self) -> bool:
        try:
            socket.create_connection((self.local_host, self.port), timeout=1).close()
        except OSError:
            return False
        return True


def free_address(host: str, port: int) -> Address:
    """Return the address to listen on, or refuse a busy port, which granian would share."""
    if not 0 <= port <= 65_535:
        raise InputError("unusable_address", f"A port is a number from 0 to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            ip, chosen_port = probe.getsockname()[:2]
    except (OSError, TypeError) as error:
        raise _refusal(host, port, error) from error
    return Address(ipaddress.ip_address(ip), chosen_port)


def _refusal(host: str, port: int, error: Exception) -> InputError:
    if getattr(error, "errno", None) == errno.EADDRINUSE:
        return InputError("port_in_use", f"Port {port} is in use. Choose another with --port.")
    cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
    return InputError("unusable_address", f"Cannot listen on {host}, port {port}: {cause}.")


def serve(address: Address, *, processes: int, workers: int, on_ready: Callable[[], None]) -> None:
    """Run the site and its workers until SIGINT or SIGTERM, and wait for them to end."""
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
