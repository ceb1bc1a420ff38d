"""The options that commands share, and a base class for those that read one release."""

import json
from argparse import ArgumentParser
from typing import Any

import msgspec
from django.contrib.auth import get_user_model
from django.core.management.base import BaseCommand

from cards.plugins.registry import DEFAULT_GAME, GAMES
from cards.pools.lookup import OpenRelease, open_release
from cards.web.access import is_designer
from engine.core.errors import InputError


class ReleaseCommand(BaseCommand):
    """Adds --game, --release and --json. A subclass implements `run`."""

    requires_system_checks = []
    # False for a command that writes a file and has no answer to give as JSON.
    offers_json = True
    # False for a command whose own arguments name the releases.
    offers_release = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_game_argument(parser)
        if self.offers_release:
            words = "a release's name, or draft (default: the site's)"
            parser.add_argument("--release", help=words)
        else:
            parser.set_defaults(release=None)
        if self.offers_json:
            parser.add_argument("--json", action="store_true", help="print one JSON value")

    def handle(self, *args: str, **options: Any) -> None:
        self.run(open_release(options["game"], options["release"]), options)

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        raise NotImplementedError

    def write_json(self, value: object) -> None:
        self.stdout.write(json_text(value))


def json_text(value: object) -> str:
    """Return a value, which may hold records, as indented JSON."""
    return json.dumps(value, indent=2, default=msgspec.to_builtins)


def add_game_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--game", help=f"one of: {', '.join(GAMES)} (default: {DEFAULT_GAME})")


def add_author_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--author", metavar="USER", help="the designer to record as its author")


def author_named(username: str | None) -> Any:
    """Return the designer of that name. None stands for "the command line" in the history."""
    if username is None:
        return None
    user = get_user_model().objects.named(username).first()
    if not is_designer(user):
        raise InputError("unknown_author", f"No designer is named {username!r}.")
    return user
