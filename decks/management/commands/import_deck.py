from argparse import ArgumentParser
from typing import Any

from cards.commands import add_author_argument, author_named
from cards.models import DRAFT
from cards.pools.lookup import OpenRelease, open_release
from cards.web.addresses import absolute_url
from decks.commands import DeckCommand, console_for, print_verdict
from decks.library.loading import LoadedDeck, deck_from_file, load_deck
from decks.library.pins import following_stated_pin
from decks.library.saving import create_deck
from decks.library.schema import deck_record
from decks.library.starters import StarterEdit, save_starter
from decks.models import Visibility
from decks.viewers import Viewer
from engine.core.errors import InputError


class Command(DeckCommand):
    help = "Save a decklist as an unlisted deck or as a starter, and print its slug."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a decklist, or - for standard input")
        parser.add_argument("--starter", metavar="SLUG", help="add or replace one in the draft")
        add_author_argument(parser)
        super().add_arguments(parser)

    def run(self, release: OpenRelease, options: dict[str, Any]) -> None:
        save = _save_deck if options["starter"] is None else _save_starter
        source, saved = save(release, options)
        self.tell_notices(source)
        if options["json"]:
            self.write_json(deck_record(saved, None))
            return
        console = console_for(self.stderr)
        print_verdict(saved if saved.starter else source, console)
        console.print(f"Saved at {absolute_url(None, saved.path + saved.scope)}", soft_wrap=True)
        if saved.starter:
            console.print("It is in the draft: `animalia publish NAME` gives it to players.")
        self.stdout.write(str(saved.slug))


def _save_deck(release: OpenRelease, options: dict[str, Any]) -> tuple[LoadedDeck, LoadedDeck]:
    if options["author"] is not None:
        raise InputError("bad_usage", "--author goes with --starter.")
    read = deck_from_file(options["file"], release, options["encoding"])
    source = following_stated_pin(read, stay=bool(options["release"]))
    deck = create_deck(source, Viewer(), visibility=Visibility.UNLISTED, **source.decklist.details)
    return source, load_deck(deck.slug, source.release)


def _save_starter(release: OpenRelease, options: dict[str, Any]) -> tuple[LoadedDeck, LoadedDeck]:
    if options["release"] not in (None, DRAFT):
        message = f"Release {release.name} never changes. Without --release, it goes in the draft."
        raise InputError("immutable", message)
    author = author_named(options["author"])
    source = deck_from_file(options["file"], open_release(release.game, DRAFT), options["encoding"])
    return source, save_starter(StarterEdit(options["starter"], source), author)
