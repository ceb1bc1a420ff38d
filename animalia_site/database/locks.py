"""Locks between processes. Each dies with its holder.

On PostgreSQL they are the database's own, since other machines share it but not the folder.
"""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections
from filelock import ReadWriteLock, Timeout

from animalia_site.home import setup_lock
from engine.errors import InputError

_SETUP = int.from_bytes(b"animalia")
_IN_USE = _SETUP + 1


@contextmanager
def exclusive() -> Iterator[None]:
    """Keeps out any other process that is setting up the same database."""
    with setup_lock(settings.DATA_HOME), naming_the_database(), closing(connection):
        if connection.vendor == "postgresql":
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [_SETUP])
        yield


@contextmanager
def in_use() -> Iterator[None]:
    """Held by any number of long-lived processes, under which the data must not be replaced."""
    with ExitStack() as held:
        if connection.vendor == "postgresql":
            # A connection of its own, because Django closes and reopens the usual one.
            holder = held.enter_context(closing(connections.create_connection(DEFAULT_DB_ALIAS)))
            with naming_the_database():
                holder.cursor().execute("SELECT pg_advisory_lock_shared(%s)", [_IN_USE])
        else:
            held.enter_context(closing(_use_lock())).acquire_read()
        yield


@contextmanager
def alone() -> Iterator[None]:
    """As `exclusive`, and refused while any process holds `in_use`."""
    with exclusive(), ExitStack() as held:
        if not _claim_sole_use(held):
            message = "The site is running. Stop every `animalia serve`, worker and backup first."
            raise InputError("site_running", message)
        yield


@contextmanager
def naming_the_database() -> Iterator[None]:
    """For work whose database errors are the host's to mend, and no bug."""
    try:
        yield
    except DatabaseError as error:
        name = connection.settings_dict["NAME"]
        message = f"Cannot use the database {name}: {cause_of(error)}"
        raise InputError("unusable_database", message) from error


def cause_of(error: DatabaseError) -> str:
    return " ".join(str(error).partition("\n")[0].split())


def _claim_sole_use(held: ExitStack) -> bool:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_try_advisory_lock(%s)", [_IN_USE])
            return bool(cursor.fetchone()[0])
    try:
        held.enter_context(closing(_use_lock())).acquire_write(blocking=False)
    except Timeout:
        return False
    return True


def _use_lock() -> ReadWriteLock:
    return ReadWriteLock(settings.DATA_HOME / "in-use.lock", is_singleton=False)
