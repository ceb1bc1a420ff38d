"""Creates the database on first use, upgrades it when asked, and loads the shipped data."""

import sqlite3
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models.signals import pre_migrate

from animalia_site.home import setup_lock
from engine.errors import InputError

_ADVISORY_LOCK = int.from_bytes(b"animalia")


def prepare(*, upgrade: bool) -> None:
    """Leaves a database that is ready for use. Only `upgrade` may migrate an existing one."""
    with exclusive():
        migrations = _read_migrations()
        if not migrations.applied_migrations:
            _create()
        elif _is_behind(migrations):
            _upgrade(allowed=upgrade)
        _install_shipped_data()


@contextmanager
def upgrading() -> Iterator[None]:
    """Surrounds Django's own `migrate`."""
    with exclusive():
        _read_migrations()
        with _copying_first():
            yield
        if not _is_behind(_read_migrations()):
            _install_shipped_data()


@contextmanager
def exclusive() -> Iterator[None]:
    """Keeps out any other process that is setting up the same database."""
    with setup_lock(settings.DATA_HOME):
        try:
            if connection.vendor == "postgresql":
                # Other machines share the database but not the folder. Closing releases it.
                connection.cursor().execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
            yield
        except DatabaseError as error:
            raise _unusable(error) from error
        finally:
            connection.close()


def _unusable(error: DatabaseError) -> InputError:
    cause = " ".join(str(error).partition("\n")[0].split())
    name = connection.settings_dict["NAME"]
    return InputError("unusable_database", f"Cannot use the database {name}: {cause}")


def _read_migrations() -> MigrationLoader:
    migrations = MigrationLoader(connection)
    unknown = migrations.applied_migrations.keys() - migrations.graph.nodes.keys()
    if any(app in migrations.migrated_apps for app, _ in unknown):
        message = "The database was written by a newer Animalia Workshop. Upgrade this one."
        raise InputError("database_too_new", message)
    return migrations


def _is_behind(migrations: MigrationLoader) -> bool:
    return bool(migrations.graph.nodes.keys() - migrations.applied_migrations.keys())


def _create() -> None:
    # One transaction, or an interrupted first use would leave what looks like an old database.
    with connection.constraint_checks_disabled(), transaction.atomic():
        call_command("migrate", verbosity=0)


def _upgrade(*, allowed: bool) -> None:
    if not allowed:
        message = "The database is from an older version. Run `animalia migrate` to upgrade it."
        raise InputError("database_out_of_date", message)
    with _copying_first():
        call_command("migrate", verbosity=0)


@contextmanager
def _copying_first() -> Iterator[None]:
    # The signal is sent once for each app, and not at all by `migrate --plan` or `--check`.
    any_app = apps.get_app_config("accounts")
    pre_migrate.connect(_keep_copy, sender=any_app)
    try:
        yield
    finally:
        pre_migrate.disconnect(_keep_copy, sender=any_app)


def _keep_copy(plan: Sequence[object], **_: Any) -> None:
    if not plan or connection.vendor != "sqlite" or not _read_migrations().applied_migrations:
        return
    path = settings.DATA_HOME / f"before-upgrade-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.sqlite3"
    # Unlike copying the file, this includes what is still in the write-ahead log.
    with connection.wrap_database_errors, closing(sqlite3.connect(path)) as copy:
        connection.connection.backup(copy)
    print(f"Kept a copy of the database in {path}", file=sys.stderr)


def _install_shipped_data() -> None:
    # Models can be imported only once Django has started.
    from cards.releases.install import install_shipped_data

    install_shipped_data()
