"""Opens a backup, and checks all of it before anything is done with it."""

import hashlib
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec
from django.conf import settings

from animalia_site.operations.backup import format as layout
from animalia_site.operations.backup.format import Manifest, Row, fields_of, row_decoder
from animalia_site.operations.database.schema import Schema, latest_schema
from engine.core.errors import InputError

# What zipfile raises for a damaged file, depending on where the damage is.
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError)
_SHOWN_LENGTH = 100


class _Heading(msgspec.Struct):
    """What the manifest of every format will have."""

    format: int


class DamagedBackupError(InputError):
    def __init__(self, path: Path, fault: str) -> None:
        super().__init__("damaged_backup", f"The backup {path} is damaged: {fault}.")


@contextmanager
def open_backup(path: Path) -> Iterator["Backup"]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError("unreadable_file", f"Cannot read {path}: {error.strerror}.") from error
    with file, _open_archive(path, file) as archive:
        yield Backup(path, archive, size=path.stat().st_size)


class Backup:
    """A file that has passed every check."""

    def __init__(self, path: Path, archive: ZipFile, size: int) -> None:
        self.path, self._archive = path, archive
        self._check_packing(size)
        self.manifest = self._read_manifest()
        self.schema = self._read_schema()
        self.tables = layout.kept_tables(self.schema)
        self._check_columns()
        self._check_names()
        self._check_digests()
        self._check_rows()

    def rows(self, table: str) -> Iterator[Row]:
        name = layout.member_of(table)
        decode = row_decoder(self.tables[table], self.manifest.tables[table].columns).decode
        with self._open(name) as member:
            lines = iter(lambda: member.readline(settings.LIMITS.backup_item_bytes + 1), b"")
            for number, line in enumerate(lines, start=1):
                self._check_item_size(len(line), f"line {number} of {name}")
                try:
                    yield decode(line)
                except (msgspec.DecodeError, UnicodeError) as error:
                    raise self._damaged(f"line {number} of {name} is no row ({error})") from error

    def read(self, name: str) -> bytes:
        self._check_item_size(self._archive.getinfo(name).file_size, name)
        with self._open(name) as member:
            # With a size, zipfile unpacks no more than that, whatever the header claims.
            return member.read(settings.LIMITS.backup_item_bytes + 1)

    @contextmanager
    def _open(self, name: str) -> Iterator[IO[bytes]]:
        try:
            with self._archive.open(name) as member:
                yield member
        except InputError:
            raise
        except _ZIP_FAULTS as error:
            raise self._damaged(f"{name} cannot be unpacked") from error

    def _check_packing(self, size: int) -> None:
        members, most = self._archive.infolist(), settings.LIMITS.backup_expansion
        if layout.MANIFEST not in self._archive.namelist():
            message = f"{self.path} is not a backup: it has no {layout.MANIFEST} at its top."
            raise InputError("not_a_backup", message)
        if sum(member.file_size for member in members) > most * size:
            message = (
                f"The backup {self.path} unpacks to over {most:,} times its size. "
                "If you trust it, raise ANIMALIA_MAX_BACKUP_EXPANSION."
            )
            raise InputError("backup_too_large", message)
        for member in members:
            # zipfile unpacks the other methods with no bound on memory.
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise self._damaged(f"{_shown(member.filename)} is not packed with Deflate")

    def _check_item_size(self, size: int, what: str) -> None:
        if size > (most := settings.LIMITS.backup_item_bytes):
            message = (
                f"In the backup {self.path}, {what} is over the limit of {most:,} bytes. "
                "If you trust it, raise ANIMALIA_MAX_BACKUP_ITEM_BYTES."
            )
            raise InputError("backup_too_large", message)

    def _read_manifest(self) -> Manifest:
        text = self.read(layout.MANIFEST)
        try:
            number = msgspec.json.decode(text, type=_Heading).format
            if number > layout.FORMAT:
                raise self._too_new(f"is in format {number}")
            if number != layout.FORMAT:
                raise self._damaged(f"there is no format {number}")
            return msgspec.json.decode(text, type=Manifest)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise self._damaged(f"its manifest cannot be read ({error})") from error

    def _read_schema(self) -> Schema:
        graph, listed = latest_schema().graph, set(self.manifest.migrations)
        if unknown := listed - graph.nodes.keys():
            raise self._too_new(f"needs the migration {_shown('.'.join(min(unknown)))}")
        if not listed or any(set(graph.forwards_plan(one)) - listed for one in listed):
            raise self._damaged("its list of migrations has gaps")
        left_out = {one for one in graph.nodes if one[0] in layout.LEFT_OUT_APPS}
        return Schema(graph, listed | left_out)

    def _check_columns(self) -> None:
        listed = {name: sorted(table.columns) for name, table in self.manifest.tables.items()}
        expected = {name: sorted(fields_of(model)) for name, model in self.tables.items()}
        for name in sorted(listed | expected):
            if listed.get(name) != expected.get(name):
                raise self._damaged(f"the table {_shown(name)} does not match its migrations")

    def _check_names(self) -> None:
        """Refuse a member that is missing, repeated or unexpected.

        Only a picture's name ever becomes a path, and its pattern allows no other folder.
        """
        files = {*map(layout.member_of, self.tables), *self.manifest.pictures, layout.SECRET_KEY}
        awaited = {*files, layout.MANIFEST}
        for name in self._archive.namelist():
            if name in awaited:
                awaited.remove(name)
            elif name not in ("tables/", "artwork/"):  # Zip programs list folders too.
                raise self._damaged(f"it holds {_shown(name)}, which is repeated or has no place")
        if absent := awaited | (files ^ self.manifest.files.keys()):
            raise self._damaged(f"{_shown(min(absent))} is missing")

    def _check_digests(self) -> None:
        for name, expected in self.manifest.files.items():
            if not name.startswith("tables/"):
                self._check_item_size(self._archive.getinfo(name).file_size, name)
            with self._open(name) as member:
                digest = hashlib.file_digest(member, "sha256")  # type: ignore[call-overload]
            if digest.hexdigest() != expected:
                raise self._damaged(f"{name} has changed since it was written")

    def _check_rows(self) -> None:
        for name, table in self.manifest.tables.items():
            if (count := sum(1 for _ in self.rows(name))) != table.rows:
                raise self._damaged(f"the table {name} has {count:,} of {table.rows:,} rows")

    def _damaged(self, fault: str) -> InputError:
        return DamagedBackupError(self.path, fault)

    def _too_new(self, sign: str) -> InputError:
        message = f"The backup {self.path} {sign}, from a newer Animalia Workshop. Upgrade first."
        return InputError("backup_too_new", message)


def _open_archive(path: Path, file: IO[bytes]) -> ZipFile:
    if not file.seekable():
        raise InputError("unreadable_file", f"{path} is a pipe. Save the backup as a file first.")
    try:
        return ZipFile(file)
    except _ZIP_FAULTS as error:
        file.seek(0)
        start = file.read(16)
        if start.startswith(b"PK"):
            raise DamagedBackupError(path, "it is cut short, or its index is broken") from error
        is_database = start.startswith(b"SQLite format 3")
        what = "an SQLite database" if is_database else "not a ZIP file" if start else "empty"
        message = f"{path} is {what}. Restore takes a file that `animalia backup` wrote."
        raise InputError("not_a_backup", message) from error


def _shown(name: str) -> str:
    return repr(name[:_SHOWN_LENGTH])
