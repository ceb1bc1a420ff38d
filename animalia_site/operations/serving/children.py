"""Child processes that never outlive their parent, even one that is killed."""

import multiprocessing
import os
import signal
import threading
import time

# Long enough for the largest print job.
GRACE_SECONDS = 30


def stop_with_parent() -> None:
    """Called in a child. Does nothing in a process that was started by itself."""
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_after, args=[parent], daemon=True).start()


def _stop_after(parent: multiprocessing.process.BaseProcess) -> None:
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(GRACE_SECONDS)
    os._exit(1)
