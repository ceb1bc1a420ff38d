"""Finds the command that the arguments name, readies what it needs, and runs it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from difflib import get_close_matches
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line, get_commands
from django.db import OperationalError, connections

from animalia_site.cli.listing import load_command, overview, own_commands
from animalia_site.home import data_home, disk_state, prepare_home, read_secret_key
from animalia_site.operations import database
from animalia_site.operations.database.locks import cause_of
from engine.core.errors import InputError


def dispatch(arguments: list[str]) -> None:
    match arguments:
        case [] | ["help" | "--help" | "-h"]:
            _start_django()
            print(overview())
        case ["--version" | "version"]:
            print(version("animalia-workshop"))
        case ["help", name, *_]:
            _run(name, ["--help"])
        case [name, *rest]:
            with _naming_storage_failures():
                _run(name, rest)


@contextmanager
def _naming_storage_failures() -> Iterator[None]:
    """Turns a full disk or a lost database, which are the host's to mend, into a message."""
    try:
        yield
    except (OperationalError, sqlite3.OperationalError) as error:
        raise _full_disk() or _unusable_database(error) from error
    except InputError as error:
        if error.code in ("unusable_database", "unusable_queue") and (full := _full_disk()):
            raise full from error
        raise


def _full_disk() -> InputError | None:
    if disk_state(home := data_home()) != "full":
        return None
    message = f"The disk of the data folder {home} is full. Free some space and try again."
    return InputError("disk_full", message)


def _unusable_database(error: Exception) -> InputError:
    return InputError("unusable_database", f"Cannot use the database: {cause_of(error)}")


def _run(name: str, arguments: list[str]) -> None:
    wants_help = arguments in (["--help"], ["-h"])
    if not wants_help and not _must_only_read(name):
        prepare_home(data_home())
    _start_django()
    if name in own_commands():
        _run_own(name, arguments)
    elif name == "migrate" and not wants_help:
        with database.upgrading():
            execute_from_command_line(["animalia", name, *arguments])
    elif name in get_commands():
        execute_from_command_line(["animalia", name, *arguments])
    else:
        raise _unknown_command(name)


def _must_only_read(name: str) -> bool:
    """A backup is needed most when the site's disk is full or has become read-only."""
    home = data_home()
    has_key = bool(os.environ.get("ANIMALIA_SECRET_KEY") or read_secret_key(home))
    return name == "backup" and has_key and home.is_dir() and disk_state(home) != "ok"


def _start_django() -> None:
    try:
        django.setup()
    except ImproperlyConfigured as error:
        raise InputError("bad_setting", str(error)) from error


def _run_own(name: str, arguments: list[str]) -> None:
    command = load_command(name)
    try:
        options = vars(command.create_parser("animalia", name).parse_args(arguments))
    except CommandError as error:
        cause = str(error).removeprefix("Error: ")
        raise InputError("bad_usage", f"{cause}. See `animalia {name} --help`.") from error
    try:
        with _database_for(name):
            command.execute(**options)
    finally:
        connections.close_all()


@contextmanager
def _database_for(name: str) -> Iterator[None]:
    """`backup` and `restore` take the database in whatever version they find it."""
    if _must_only_read(name):
        with database.read_only():
            yield
        return
    if name == "backup":
        database.create_if_new()
    elif name != "restore":
        database.prepare(upgrade=name == "serve")
    with database.in_use() if name in ("serve", "worker", "backup") else nullcontext():
        yield


def _unknown_command(name: str) -> InputError:
    near = get_close_matches(name, [*own_commands(), "migrate"], n=1)
    hint = f"Did you mean {near[0]}?" if near else "`animalia --help` lists them."
    return InputError("unknown_command", f"There is no command {name!r}. {hint}")
