"""Creates the database on first use, upgrades it when asked, and loads the shipped data."""

import sqlite3
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.models.signals import pre_migrate

from animalia_site.data_folder import dated_file
from animalia_site.operations.database import schema
from animalia_site.operations.database.locks import setup_lock_held
from engine.core.errors import InputError


def prepare(*, upgrade: bool) -> None:
    """Make the database ready for use. An existing one is migrated only with `upgrade`."""
    with setup_lock_held():
        stored = schema.stored_schema()
        if stored.is_empty:
            _create()
        elif stored.missing and not upgrade:
            message = "The database is from an older version. Run `animalia migrate` to upgrade it."
            raise InputError("database_out_of_date", message)
        elif stored.missing:
            with _copying_first():
                call_command("migrate", verbosity=0)
        _install_shipped_data()


def create_if_new() -> None:
    """Create the database if there is none, and leave an existing one as it is."""
    with setup_lock_held():
        if schema.stored_schema().is_empty:
            _create()
            _install_shipped_data()


@contextmanager
def upgrading() -> Iterator[None]:
    """Wrap Django's `migrate`: lock and copy the database first, and load shipped data after."""
    with setup_lock_held():
        schema.stored_schema()  # Refuses a database that is too new.
        with _copying_first():
            yield
        if not schema.stored_schema().missing:
            _install_shipped_data()


def _create() -> None:
    # An interrupted first use must not leave what looks like an old database.
    with schema.all_or_nothing():
        with schema.creating_tables(schema.latest_schema()):
            pass
        schema.apply_missing_migrations()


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
    if not plan or connection.vendor != "sqlite" or schema.stored_schema().is_empty:
        return
    path = dated_file(settings.DATA_HOME, "before-upgrade", ".sqlite3")
    # Unlike copying the file, this includes what is still in the write-ahead log.
    with connection.wrap_database_errors, closing(sqlite3.connect(path)) as copy:
        connection.connection.backup(copy)
    print(f"Kept a copy of the database in {path}", file=sys.stderr)


def _install_shipped_data() -> None:
    # Models can be imported only once Django has started.
    from cards.releases.install import install_shipped_data

    install_shipped_data()
