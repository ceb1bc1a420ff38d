"""What is public outside the OpenAPI schema, each as lines that a later version must keep."""

import argparse
import dataclasses
import inspect
import os
import runpy
from unittest.mock import patch

from django.test import Client
from rest_framework.test import APIClient

import engine.animalia
import engine.boss
from animalia_site import settings
from animalia_site.command.listing import load_command, own_commands
from cards.games import GAMES
from decks.printing.options import OPTIONS
from engine.simulation.arena import BOT_NAMES

# A line with this ending may go, but may not be added to something that was there before.
REQUIRED = " is required"

_PAGES = ["/", "/cards/?q=a", "/cards/{card}/", "/releases/", "/healthz"]
_DECK_PAGES = ["/decks/", "/decks/new/", "/decks/{deck}/", "/play/"]
_API_PAGES = ["/api/v1/schema/", "/api/v1/docs/"]
_GAMES = {
    "animalia": {"card": "orca", "deck": "whales"},
    "boss": {"card": "zebra", "deck": "savanna-demo"},
    "oceans": {"card": "ambush"},
}
# The commands check these themselves, to word the refusal as the site does.
_OWN_CHOICES = {"game": GAMES, "bots": BOT_NAMES} | {one.name: one.choices for one in OPTIONS}
_SINGLE = {one.name for one in OPTIONS if one.kind != "several"}
_DJANGOS_OWN = {"--version", "--verbosity", "-v", "--settings", "--pythonpath", "--traceback"}
_DJANGOS_OWN |= {"--no-color", "--force-color", "--skip-checks"}


def breaks(promised, present):
    yield from (f"gone: {line}" for line in promised if line not in present and not _demands(line))
    for line in filter(_demands, present):
        owner = line.split()[0]
        if line not in promised and owner in promised:
            yield f"new: {line}"


def _demands(line):
    return line.endswith(REQUIRED)


def pages():
    client = Client()
    yield from (page for page in _API_PAGES if client.get(page).status_code == 200)
    for game, names in _GAMES.items():
        for page in _PAGES + (_DECK_PAGES if "deck" in names else []):
            scope = f"{'&' if '?' in page else '?'}game={game}&release=draft"
            address = page.format(**names) + scope
            if client.get(address).status_code == 200:
                yield address


def commands():
    for name in own_commands():
        yield name
        parser = load_command(name).create_parser("animalia", name)
        actions = [a for a in parser._actions if not _DJANGOS_OWN & set(a.option_strings)]
        positionals = [action for action in actions if not action.option_strings]
        for action in actions:
            for label in action.option_strings or [f"argument {positionals.index(action) + 1}"]:
                yield from (f"{name} {label} {fact}" for fact in _argument_facts(action))


def _argument_facts(action):
    yield "takes no value" if action.nargs == 0 else "takes a value"
    is_repeated = isinstance(action, argparse._AppendAction) and action.dest not in _SINGLE
    if action.nargs in ("*", "+") or is_repeated:
        yield "takes several values"
    if action.required and action.nargs not in ("*", "?"):
        yield REQUIRED.strip()
    choices = action.choices or _OWN_CHOICES.get(action.dest, ())
    yield from (f"can be {choice}" for choice in choices)


def variables():
    """Those that the settings ask the environment for."""
    asked, read = set(), type(os.environ).__getitem__

    def noting(environment, name):
        asked.add(name)
        return read(environment, name)

    with patch.object(type(os.environ), "__getitem__", noting):
        runpy.run_path(settings.__file__)
    return (name for name in asked if name.startswith("ANIMALIA_") or name.endswith("_URL"))


def python():
    for module in (engine.animalia, engine.boss):
        for name in module.__all__:
            thing, label = getattr(module, name), f"{module.__name__}.{name}"
            yield from _signature(label, thing)
            if inspect.isclass(thing):
                yield from _members(label, thing)


def _members(label, kind):
    if dataclasses.is_dataclass(kind):
        yield from (f"{label}.{field.name}" for field in dataclasses.fields(kind))
    elif issubclass(kind, Exception):
        yield from (f"{label}.{name}" for name in vars(kind("code", "message")))
    else:
        for name, member in inspect.getmembers(kind):
            if isinstance(member, property):
                yield f"{label}.{name}"
            elif not name.startswith("_"):
                yield from _signature(f"{label}.{name}", member)


def _signature(label, function):
    yield label
    yield f"{label} can be called"
    given = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, parameter in enumerate(given, 1):
        about = f"{label} {parameter.name}"
        if parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            yield f"{about} is argument {place}"
        if parameter.kind in (parameter.KEYWORD_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            yield f"{about} can be named"
        if parameter.default is not parameter.empty:
            yield f"{about} defaults to {parameter.default!r}"
        elif parameter.kind not in (parameter.VAR_KEYWORD, parameter.VAR_POSITIONAL):
            yield about + REQUIRED


def open_objects():
    """The members of a report and of a table's view, which the schema leaves open."""
    for game in ("animalia", "boss"):
        deck = _GAMES[game]["deck"]
        matchup = {"kind": "matchup", "decks": [deck, deck], "games": 1}
        report = _post(f"simulations/?game={game}", matchup)["report"]
        table = _post(f"tables/?game={game}", {"decks": [deck], "seed": 1})
        player = table["view"]["players"][0]
        objects = {
            "report": report,
            "report.decks[]": report["decks"][0],
            "report.decks[].routes": report["decks"][0]["routes"],
            "report.decks[].turns": report["decks"][0]["turns"],
            "report.decks[].measures": report["decks"][0]["measures"],
            "report.timing": report["timing"],
            "table.view": table["view"],
            "table.view.players[]": player,
            "table.view.players[].hand[]": player["hand"][0],
            "table.cards[]": next(iter(table["cards"].values())),
        }
        for label, members in objects.items():
            yield from (f"{game} {label}.{name}" for name in members)


def _post(path, body):
    return APIClient().post(f"/api/v1/{path}", body).json()
