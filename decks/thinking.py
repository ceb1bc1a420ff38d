"""Keeps the expert's searches from holding up a web process's other requests."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore, Lock

from cards.web.rates import ThrottledError

# Another thread waits this long for the interpreter after each query, and by default 5 ms.
_SWITCH_SECONDS = 0.0002
_USUAL_SWITCH_SECONDS = sys.getswitchinterval()


class Queue:
    """Lets one search run at a time while a few wait, and refuses any more."""

    def __init__(self, places: int) -> None:
        self.places = BoundedSemaphore(places)
        self.running = Lock()

    @contextmanager
    def turn(self, is_needed: bool = True) -> Iterator[None]:
        if not is_needed:
            yield
            return
        if not self.places.acquire(blocking=False):
            message = "The expert is busy with other games. Try again."
            raise ThrottledError("expert_busy", message, 1)
        try:
            with self.running:
                sys.setswitchinterval(_SWITCH_SECONDS)
                yield
        finally:
            self.places.release()
            if not (MOVES.running.locked() or WHOLE_GAMES.running.locked()):
                sys.setswitchinterval(_USUAL_SWITCH_SECONDS)


# Apart, so that no move waits for a whole game. Together they leave three of eight threads.
MOVES, WHOLE_GAMES = Queue(3), Queue(2)
