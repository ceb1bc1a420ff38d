"""The data folder: database, queue, secret key and caches."""

import os
from pathlib import Path

import platformdirs

SECRET_KEY_FILE = "secret-key"


def data_home() -> Path:
    chosen = os.environ.get("ANIMALIA_HOME")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("animalia", appauthor=False)


def read_secret_key(home: Path) -> str:
    """The stored key, or "" before the folder has been prepared."""
    try:
        return (home / SECRET_KEY_FILE).read_text("ascii").strip()
    except (OSError, UnicodeError):
        return ""
