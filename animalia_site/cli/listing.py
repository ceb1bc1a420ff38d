"""The project's own commands, apart from the many that Django brings."""

from django.core.management import BaseCommand, get_commands, load_command_class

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
    return [name for app in _OWN_APPS for name in sorted(get_commands()) if _app(name) == app]


def load_command(name: str) -> BaseCommand:
    command = load_command_class(_app(name), name)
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


def _app(name: str) -> str:
    return get_commands()[name]
