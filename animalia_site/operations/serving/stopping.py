"""How the site's processes stop: on a signal, or when their parent ends."""

import multiprocessing
import os
import select
import signal
import socket
import threading
import time

# Long enough for the largest print job.
GRACE_SECONDS = 30


class StopRequest:
    """Takes over the given signals. Create it in the main thread, and wait for it in any.

    A handler must not set a `threading.Event`: it runs on the main thread, which may hold that
    event's lock just then, and would wait for itself for ever. Here the interpreter writes to a
    socket instead, whichever thread the signal reaches.
    """

    def __init__(self, *signals: int) -> None:
        self._reader, writer = socket.socketpair()
        writer.setblocking(False)
        signal.set_wakeup_fd(writer.detach(), warn_on_full_buffer=False)
        self.listen_for(*signals)

    def listen_for(self, *signals: int) -> None:
        for number in signals:
            signal.signal(number, self._handle)

    def _handle(self, *_: object) -> None:
        """Do nothing. Being a method, it keeps the socket open for later signals."""

    def wait(self, seconds: float | None = None) -> bool:
        """Returns whether a signal has come, now or earlier."""
        return bool(select.select([self._reader], [], [], seconds)[0])


def stop_with_parent() -> None:
    """Make this process stop when its parent does, if it is a child process."""
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_after, args=[parent], daemon=True).start()


def _stop_after(parent: multiprocessing.process.BaseProcess) -> None:
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(GRACE_SECONDS)
    os._exit(1)
