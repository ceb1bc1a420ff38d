"""Locks between processes. Each dies with its holder.

On PostgreSQL they are the database's own, since other machines share it but not the folder.
"""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, DatabaseError, Error, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from filelock import ReadWriteLock, Timeout

from animalia_site.data_folder import setup_lock
from engine.core.errors import InputError

_SETUP = int.from_bytes(b"animalia")
_IN_USE = _SETUP + 1
_SECONDS_BETWEEN_CHECKS = 0.25


@contextmanager
def setup_lock_held() -> Iterator[None]:
    """Keeps out any other process that is setting up the same database."""
    with setup_lock(settings.DATA_HOME), reporting_database_errors(), closing(connection):
        if connection.vendor == "postgresql":
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [_SETUP])
        yield


@contextmanager
def database_in_use() -> Iterator[None]:
    """Mark the database as in use, so that it is not restored over. Many may hold this."""
    with ExitStack() as held:
        if connection.vendor == "postgresql":
            held.enter_context(_sharing_the_database())
        else:
            held.enter_context(closing(_use_lock())).acquire_read()
        yield


@contextmanager
def _sharing_the_database() -> Iterator[None]:
    """Holds PostgreSQL's lock, and takes it again whenever its connection is lost."""
    # A connection of its own, because Django closes and reopens the usual one.
    holder = connections.create_connection(DEFAULT_DB_ALIAS)
    holder.inc_thread_sharing()
    with reporting_database_errors():
        _take_shared_lock(holder)
    done = threading.Event()
    keeper = threading.Thread(target=_keep_shared_lock, args=[holder, done], daemon=True)
    keeper.start()
    try:
        yield
    finally:
        done.set()
        # It may be waiting for a database that is down, and then holds no lock.
        keeper.join(2)


def _keep_shared_lock(holder: BaseDatabaseWrapper, done: threading.Event) -> None:
    with closing(holder):
        while not done.wait(_SECONDS_BETWEEN_CHECKS):
            if not holder.is_usable():
                holder.close()
                try:
                    _take_shared_lock(holder)
                except Error:  # Still down. Requests and workers report that.
                    holder.close()


def _take_shared_lock(holder: BaseDatabaseWrapper) -> None:
    with holder.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock_shared(%s)", [_IN_USE])


@contextmanager
def sole_use() -> Iterator[None]:
    """Hold the setup lock, or refuse if any process holds `database_in_use`."""
    with setup_lock_held(), ExitStack() as held:
        if not _claim_sole_use(held):
            raise _site_running()
        yield


def check_sole_use() -> None:
    """Refuse if a process waits for `database_in_use`. Call it just before the commit.

    Just after PostgreSQL restarts, `sole_use` can get in before a running site has its lock back.
    """
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = pg_locks.database "
            "WHERE datname = current_database() AND locktype = 'advisory' AND NOT granted "
            "AND (classid::bigint << 32 | objid::bigint) = %s",
            [_IN_USE],
        )
        if cursor.fetchone():
            raise _site_running()


def _site_running() -> InputError:
    message = "The site is running. Stop every `animalia serve`, worker and backup first."
    return InputError("site_running", message)


@contextmanager
def reporting_database_errors() -> Iterator[None]:
    """Turn a database error into a message, where it is the host's to fix."""
    try:
        yield
    except DatabaseError as error:
        name = connection.settings_dict["NAME"]
        message = f"Cannot use the database {name}: {cause_of(error)}"
        raise InputError("unusable_database", message) from error


def cause_of(error: Exception) -> str:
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
