"""Writes a backup of a site that may be running."""

import hashlib
import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model
from django.utils import timezone

from animalia_site.data_folder import SECRET_KEY_FILE
from animalia_site.operations.backup import format as layout
from animalia_site.operations.backup.format import Manifest, Table, fields_of
from animalia_site.operations.backup.tables import last_id, read_rows, snapshot
from animalia_site.operations.database.locks import reporting_database_errors
from animalia_site.operations.database.schema import stored_schema
from engine.core.errors import InputError


def write_backup(path: Path) -> Manifest:
    """Write a backup. `path` ends up as either what it was or the whole backup."""
    try:
        _check_destination(path)
        with _replacing(path.resolve()) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive:
            return _Writer(archive).write()
    except OSError as error:
        culprit = f" ({error.filename})" if layout.PICTURE.search(str(error.filename)) else ""
        message = f"Cannot write the backup {path}: {error.strerror}{culprit}."
        raise InputError("unwritable_file", message) from error


class _Writer:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._digests: dict[str, str] = {}

    def write(self) -> Manifest:
        with reporting_database_errors(), snapshot():
            schema, moment = stored_schema(), timezone.now()
            tables = {name: self._add_table(m) for name, m in layout.kept_tables(schema).items()}
        # A picture is stored before any row names it and is never deleted, so none is missed.
        self._add_pictures()
        self._add(layout.SECRET_KEY, [str(settings.SECRET_KEY).encode()])
        manifest = Manifest(
            format=layout.FORMAT,
            version=version("animalia-workshop"),
            created=moment,
            migrations=sorted(m for m in schema.migrations if m[0] not in layout.LEFT_OUT_APPS),
            tables=tables,
            files=self._digests,
        )
        self._archive.writestr(layout.MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
        return manifest

    def _add_table(self, model: type[Model]) -> Table:
        lines = (msgspec.json.encode(row) + b"\n" for row in read_rows(model))
        rows = self._add(layout.member_of(model._meta.db_table), lines)
        return Table(list(fields_of(model)), rows, last_id(model))

    def _add_pictures(self) -> None:
        folder = settings.DATA_HOME / "artwork"
        # Not `glob`, which takes a folder that it may not read to be empty.
        for picture in sorted(folder.iterdir()) if folder.exists() else []:
            if layout.PICTURE.fullmatch(name := f"artwork/{picture.name}"):
                self._add(name, [picture.read_bytes()])

    def _add(self, name: str, parts: Iterable[bytes]) -> int:
        """Write one member of the archive, and return how many parts it had."""
        digest, count = hashlib.sha256(), 0
        with self._archive.open(name, "w", force_zip64=True) as member:
            for part in parts:
                member.write(part)
                digest.update(part)
                count += 1
        self._digests[name] = digest.hexdigest()
        return count


def _check_destination(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise InputError("unwritable_file", f"{path} is a folder or a device. Name a file.")
    # Not the connection's own name, which may be that of a copy.
    database = connections.settings[DEFAULT_DB_ALIAS]["NAME"]
    own = (SECRET_KEY_FILE, database, f"{database}-wal", f"{database}-shm")
    if path.resolve() in {(settings.DATA_HOME / name).resolve() for name in own}:
        raise InputError("unwritable_file", f"{path} is the site's own. Name another file.")


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    """Open a private file that replaces `path` once it is whole on disk."""
    descriptor, unfinished = tempfile.mkstemp(".part", ".animalia-backup-", path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        Path(unfinished).replace(path)
    finally:
        Path(unfinished).unlink(missing_ok=True)
