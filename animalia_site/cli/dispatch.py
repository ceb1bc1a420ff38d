"""Finds the command that the arguments name, readies what it needs, and runs it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from difflib import get_close_matches
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import (
    BaseCommand,
    CommandError,
    execute_from_command_line,
    get_commands,
    load_command_class,
)
from django.db import OperationalError, connections

from animalia_site.data_folder import data_home, disk_state, prepare_home, read_secret_key
from animalia_site.operations.database.locks import cause_of, database_in_use
from animalia_site.operations.database.read_only import read_only
from animalia_site.operations.database.setup import create_if_new, prepare, upgrading
from engine.core.errors import InputError

_OWN_APPS = ("cards", "decks", "animalia_site")
_DJANGO_OPTIONS = {
    "--version",
    "--verbosity",
    "--settings",
    "--pythonpath",
    "--traceback",
    "--no-color",
    "--force-color",
}
_OVERVIEW = """\
usage: animalia COMMAND [OPTIONS]

The card database, deck builder and playtest lab for Animalia.

{commands}

`animalia COMMAND --help` explains one command.
Exit status: 0 done, 1 the answer is no, 2 the input cannot be used."""


def own_commands() -> list[str]:
    commands = sorted(get_commands().items())
    return [name for own in _OWN_APPS for name, app in commands if app == own]


def load_command(name: str) -> BaseCommand:
    command = load_command_class(get_commands()[name], name)
    command.suppressed_base_arguments = _DJANGO_OPTIONS
    # System checks import the whole site, which a quick command should not wait for.
    command.requires_system_checks = []
    return command


def overview() -> str:
    summaries = {name: load_command(name).help.partition("\n")[0] for name in own_commands()}
    summaries["migrate"] = "Bring the database up to date after an upgrade."
    width = max(map(len, summaries))
    lines = (f"  {name:{width}}  {summary}" for name, summary in summaries.items())
    return _OVERVIEW.format(commands="\n".join(lines))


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
    """Turn a full disk or a lost database into a message for the host."""
    try:
        yield
    except (OperationalError, sqlite3.OperationalError) as error:
        message = f"Cannot use the database: {cause_of(error)}"
        raise _full_disk() or InputError("unusable_database", message) from error
    except InputError as error:
        if error.code in ("unusable_database", "unusable_queue") and (full := _full_disk()):
            raise full from error
        raise


def _full_disk() -> InputError | None:
    if disk_state(home := data_home()) != "full":
        return None
    message = f"The disk of the data folder {home} is full. Free some space and try again."
    return InputError("disk_full", message)


def _run(name: str, arguments: list[str]) -> None:
    wants_help = arguments in (["--help"], ["-h"])
    if not wants_help and not _must_only_read(name):
        prepare_home(data_home())
    _start_django()
    if name in own_commands():
        _run_own(name, arguments)
    elif name in get_commands():
        with upgrading() if name == "migrate" and not wants_help else nullcontext():
            execute_from_command_line(["animalia", name, *arguments])
    else:
        raise _unknown_command(name)


def _must_only_read(name: str) -> bool:
    """Whether this is a backup from a data folder that is full or read-only."""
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
    """Make the database ready for a command.

    `backup` and `restore` take the database in whatever version they find it.
    """
    if _must_only_read(name):
        with read_only():
            yield
        return
    if name == "backup":
        create_if_new()
    elif name != "restore":
        prepare(upgrade=name == "serve")
    with database_in_use() if name in ("serve", "worker", "backup") else nullcontext():
        yield


def _unknown_command(name: str) -> InputError:
    near = get_close_matches(name, [*own_commands(), "migrate"], n=1)
    hint = f"Did you mean {near[0]}?" if near else "`animalia --help` lists them."
    return InputError("unknown_command", f"There is no command {name!r}. {hint}")
