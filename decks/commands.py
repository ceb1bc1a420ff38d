"""The base of the commands that read decks."""

from argparse import ArgumentParser
from collections.abc import Iterable
from typing import IO, Any, cast

from django.contrib.auth import get_user_model
from django.core.management.base import OutputWrapper
from rich.console import Console

from cards.commands import ReleaseCommand
from cards.pools.lookup import OpenRelease
from decks.decklist import quoted
from decks.library.loading import LoadedDeck, game_and_pins_of, load_deck, shared_pin
from decks.library.pins import refusal_in_default
from decks.viewers import Viewer
from engine.core.errors import InputError

DECK_HELP = "a decklist file, - for standard input, or a starter's or saved deck's slug or SLUG@N"


class DeckCommand(ReleaseCommand):
    reads_files = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        if self.reads_files:
            words = "of a decklist file (default: UTF-8, or else Windows-1252)"
            parser.add_argument("--encoding", help=words)

    def handle(self, *args: str, **options: Any) -> None:
        named = (options.get("deck"), options.get("opponent"), *options.get("decks", ()))
        game, pins = game_and_pins_of(filter(None, named), options["game"])
        release = options["release"] or shared_pin(pins)
        super().handle(*args, **options | {"game": game, "release": release})

    def load(self, argument: str, release: OpenRelease, options: dict[str, Any]) -> LoadedDeck:
        """Load a DECK argument, and print the reader's assumptions to standard error."""
        deck = load_deck(argument, release, options["encoding"])
        self.tell_notices(deck)
        return deck

    def load_all(
        self, arguments: Iterable[str], release: OpenRelease, options: dict[str, Any]
    ) -> list[LoadedDeck]:
        """Load several decks. One that is named twice is read once, as standard input must be."""
        named = list(arguments)
        decks = {name: self.load(name, release, options) for name in dict.fromkeys(named)}
        return [decks[name] for name in named]

    def tell_notices(self, deck: LoadedDeck) -> None:
        for notice in deck.verdict.notices:
            console_for(self.stderr).print(f"Note: {notice}", style="dim", soft_wrap=True)


def viewer_named(username: str) -> Viewer:
    if user := get_user_model().objects.named(username).first():
        return Viewer(user.pk)
    raise InputError("unknown_user", f"No user is named {quoted(username)}.")


class _PlainOutput:
    """Writes to a command's stream without the line end and colour that Django adds."""

    def __init__(self, output: OutputWrapper) -> None:
        self._output = output

    def write(self, text: str) -> None:
        self._output.write(text, style_func=str, ending="")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._output, name)


def console_for(output: OutputWrapper) -> Console:
    """Return a console with markup off, so that `[Kelp]` and users' text print as they are."""
    stream = cast(IO[str], _PlainOutput(output))
    return Console(file=stream, markup=False, highlight=False, emoji=False)


def print_verdict(deck: LoadedDeck, console: Console) -> None:
    verdict = deck.verdict
    sizes = ", ".join(f"{size.label} {size.cards}" for size in verdict.sizes.values())
    answer, style = ("legal", "bold green") if verdict.legal else ("not legal", "bold red")
    headline = f"{deck.name} is {answer} in release {verdict.release} ({sizes})."
    console.print(headline, style=style, soft_wrap=True)
    for problem in verdict.problems:
        console.print(f"  {problem} [{problem.code}]", soft_wrap=True)
    if refusal := refusal_in_default(deck):
        warning = f"It is pinned there, and not legal in the default release, {refusal.release}."
        console.print(warning, style="bold yellow", soft_wrap=True)
        for problem in refusal.problems:
            console.print(f"  {problem} [{problem.code}]", soft_wrap=True)
