"""The data folder: database, queue, secret key and caches."""

import errno
import os
import secrets
import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path

import platformdirs
from filelock import FileLock

from engine.core.errors import InputError

SECRET_KEY_FILE = "secret-key"
# With less, the next save or import may not fit.
_LEAST_FREE_BYTES = 16 * 1024 * 1024


def data_home() -> Path:
    chosen = os.environ.get("ANIMALIA_HOME")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("animalia", appauthor=False)


def read_secret_key(home: Path) -> str:
    """Return the stored key, or "" before the folder has been prepared."""
    try:
        return (home / SECRET_KEY_FILE).read_text("ascii").strip()
    except (OSError, UnicodeError):
        return ""


def prepare_home(home: Path) -> None:
    """Creates the folder and its secret key, and shows that it can be written to."""
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with setup_lock(home):
            if not read_secret_key(home):
                _write_secret_key(home / SECRET_KEY_FILE)
    except OSError as error:
        raise InputError(
            "unusable_data_folder",
            f"Cannot write to the data folder {home}: {error.strerror}. "
            "Set ANIMALIA_HOME to another.",
        ) from error


def disk_state(home: Path) -> str:
    """Tries the data folder, and returns "ok", "full" or "unwritable"."""
    try:
        # Free space alone says nothing of a quota, or of a disk that has become read-only.
        with tempfile.TemporaryFile(dir=home) as probe:
            probe.write(bytes(4096))
        return "ok" if shutil.disk_usage(home).free >= _LEAST_FREE_BYTES else "full"
    except OSError as error:
        return "full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "unwritable"


def setup_lock(home: Path) -> FileLock:
    """Return the lock that lets one process at a time set the folder up."""
    return FileLock(home / "setup.lock")


def dated_file(home: Path, purpose: str, suffix: str) -> Path:
    return home / f"{purpose}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}{suffix}"


def _write_secret_key(path: Path) -> None:
    path.touch(mode=0o600)
    path.write_text(secrets.token_urlsafe(50), "ascii")
