"""Keeps the expert's searches from holding up a web process's other requests."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore, Lock

from cards.web.rates import ThrottledError

# Half of a process's threads.
_places = BoundedSemaphore(4)
_turn = Lock()
# Another thread waits this long for the interpreter after each query, and by default 5 ms.
_SWITCH_SECONDS = 0.0002


@contextmanager
def thinking(is_needed: bool = True) -> Iterator[None]:
    """Let one search run at a time while a few wait, and refuse any more."""
    if not is_needed:
        yield
        return
    if not _places.acquire(blocking=False):
        raise ThrottledError("expert_busy", "The expert is busy with other games. Try again.", 1)
    try:
        with _turn:
            usual = sys.getswitchinterval()
            sys.setswitchinterval(_SWITCH_SECONDS)
            try:
                yield
            finally:
                sys.setswitchinterval(usual)
    finally:
        _places.release()
