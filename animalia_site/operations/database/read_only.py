"""Reads the database of a data folder that cannot be written to."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.db import OperationalError, connection

from animalia_site.operations.database.locks import database_in_use
from engine.core.errors import InputError


@contextmanager
def read_only() -> Iterator[None]:
    """Open the database for reading without writing to the data folder."""
    if connection.vendor == "postgresql":
        with database_in_use():
            yield
        return
    original = Path(connection.settings_dict["NAME"])
    # SQLite needs its index file even to read. A running site has made one.
    if Path(f"{original}-shm").exists():
        with _opening(f"{original.as_uri()}?mode=ro"):
            if _can_be_read():
                yield
                return
    with TemporaryDirectory() as folder, _opening(_copy(original, Path(folder))):
        yield


def _can_be_read() -> bool:
    """Whether the database opens. It does not if a full disk cut its index file short."""
    try:
        connection.introspection.table_names()
    except OperationalError:
        return False
    return True


@contextmanager
def _opening(name: str | Path) -> Iterator[None]:
    usual: dict[str, Any] = connection.settings_dict
    connection.close()
    connection.settings_dict = usual | {"NAME": name}
    try:
        with closing(connection):
            yield
    finally:
        connection.settings_dict = usual


def _copy(original: Path, folder: Path) -> Path:
    """Copies the database with its write-ahead log, which may hold the latest saves."""
    before = _times_of_files(original)
    for file in before:
        shutil.copyfile(file, folder / file.name)
    if _times_of_files(original) != before:
        raise InputError("unusable_database", f"{original} changed while it was read. Try again.")
    return folder / original.name


def _times_of_files(database: Path) -> dict[Path, int]:
    log = Path(f"{database}-wal")
    files = [database, log] if log.exists() else [database]
    return {file: file.stat().st_mtime_ns for file in files}
