"""The command's entry point. Exit status: 0 done, 1 the answer is no, 2 unusable input."""

import io
import json
import os
import sys

from engine.core.errors import InputError

UNUSABLE_INPUT = 2
# What a shell reports for a program that SIGINT or SIGPIPE ended.
INTERRUPTED = 130
PIPE_CLOSED = 141


def main() -> int:
    os.environ["DJANGO_SETTINGS_MODULE"] = "animalia_site.settings"
    _write_any_text()
    try:
        try:
            return _run(sys.argv[1:])
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except OSError as error:
        _discard_output()
        print(f"animalia: {error}", file=sys.stderr)
        return UNUSABLE_INPUT


def _run(arguments: list[str]) -> int:
    # Loading Django takes long enough for a Ctrl-C to land in it, so it happens inside main().
    from animalia_site.cli.dispatch import dispatch
    from animalia_site.problems import Problem

    try:
        dispatch(arguments)
    except InputError as error:
        print(f"animalia: {error.message}", file=sys.stderr)
        if "--json" in arguments:
            print(json.dumps(Problem.from_error(error).to_json()))
        return UNUSABLE_INPUT
    return 0


def _write_any_text() -> None:
    """Set standard output up so that any text can be written.

    Files and pipes get UTF-8. A terminal keeps its encoding, and never stops a command.

    Line endings are written as given. Windows would add a second CR to each row of a CSV file.
    """
    sys.stdout = sys.stdout or io.StringIO()  # None when started with the stream closed.
    if isinstance(sys.stdout, io.TextIOWrapper):
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="replace", newline="")


def _discard_output() -> None:
    """Send further output nowhere, since Python flushes once more as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
