"""Caches files that can be made again in the `faces/` folder, within a limit on their size."""

import logging
import os
import threading
from collections import Counter
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from cards.faces.files import write_whole

logger = logging.getLogger(__name__)

# Measuring the folder is slow, so a process does it once for each twentieth of the limit that it
# writes, and then leaves room for two such shares.
_SHARES = 20
_room_left: Counter[Path] = Counter()
_counting = threading.Lock()


def read_cached(name: str) -> bytes | None:
    path = _folder() / name
    try:
        content = path.read_bytes()
    except OSError:
        return None
    with suppress(OSError):
        # The time of the last use decides what is deleted first.
        os.utime(path)
    return content


def write_cached(name: str, content: bytes) -> bool:
    """Store a file, and return whether that worked."""
    path = _folder() / name
    try:
        _make_room(len(content))
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)
    except OSError as error:
        logger.warning("%s could not be cached: %s", name, error)
        return False
    return True


def _make_room(size: int) -> None:
    folder, limit = _folder(), settings.LIMITS.image_cache_bytes
    share = limit // _SHARES
    with _counting:
        _room_left[folder] -= size
        if _room_left[folder] >= 0:
            return
        _room_left[folder] = share
    _shrink(folder, limit - 2 * share - size)


def _shrink(folder: Path, most_bytes: int) -> None:
    """Delete the files that were used longest ago. Another process may be doing the same."""
    files = []
    for parent, _, names in os.walk(folder):
        for path in (Path(parent, name) for name in names):
            with suppress(FileNotFoundError):
                status = path.stat()
                files.append((status.st_mtime_ns, status.st_size, path))
    total = sum(size for _, size, _ in files)
    for _, size, path in sorted(files):
        if total <= most_bytes:
            return
        path.unlink(missing_ok=True)
        total -= size


def _folder() -> Path:
    return Path(settings.DATA_HOME) / "faces"
