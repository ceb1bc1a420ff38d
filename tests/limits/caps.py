"""Runs work in a forked child that the kernel stops at a cap on CPU time and memory."""

import gc
import os
import resource
import signal
import traceback
from pathlib import Path

import pytest

MB = 1024 * 1024
_MEMORY_IN_USE = Path("/proc/self/statm")


def capped(work, seconds=10, megabytes=200):
    """`megabytes` is on top of what the process has now. Whatever `work` raises fails the test."""
    if not _MEMORY_IN_USE.exists():
        pytest.skip("The caps need Linux.")
    reading, writing = os.pipe()
    if not (child := os.fork()):
        _run(work, seconds, megabytes, writing)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        failure = pipe.read()
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status or failure:
        pytest.fail(failure or f"The child ended with status {status}.", pytrace=False)


def _run(work, seconds, megabytes, pipe):
    """It ends without any clean-up, since the database connection is still the parent's."""
    try:
        # A collection would copy every page that the child shares with the test run.
        gc.freeze()
        in_use = int(_MEMORY_IN_USE.read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + megabytes * MB,) * 2)
        # Python hears of the first limit only between its own steps. The second one kills.
        signal.signal(signal.SIGXCPU, lambda *_: pytest.fail(f"Over {seconds} s of CPU time."))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 1))
        work()
    except BaseException:
        os.write(pipe, traceback.format_exc().encode(errors="replace"))
    finally:
        os._exit(0)
