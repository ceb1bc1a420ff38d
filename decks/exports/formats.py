"""The formats that a deck is written in. The command, the pages and the API all read this table."""

from collections.abc import Callable
from dataclasses import dataclass

from decks.decklist import quoted
from decks.exports.cockatrice import write_cod
from decks.exports.details import with_origin
from decks.exports.document import write_json
from decks.exports.table import write_csv
from decks.library.loading import LoadedDeck
from decks.online.reach import PictureHost
from decks.online.tabletop import write_saved_object
from engine.core.errors import InputError

Writer = Callable[[LoadedDeck, PictureHost], str]


@dataclass(frozen=True)
class Format:
    name: str
    label: str
    purpose: str
    suffix: str
    media_type: str
    writer: Writer
    # It points at pictures on this site, and does not read back as a deck.
    has_pictures: bool = False

    def write(self, deck: LoadedDeck, host: PictureHost | None = None) -> str:
        return self.writer(deck, host or PictureHost.of(None))


def _as_list(write: Callable[[LoadedDeck], str]) -> Writer:
    return lambda deck, _host: write(with_origin(deck))


def _write_text(deck: LoadedDeck) -> str:
    return deck.text


FORMATS = {
    one.name: one
    for one in (
        Format("text", "Text", "To paste anywhere", ".txt", "text/plain", _as_list(_write_text)),
        Format("csv", "CSV", "For a spreadsheet", ".csv", "text/csv", _as_list(write_csv)),
        Format(
            "json",
            "JSON",
            "With tags, description and pin",
            ".json",
            "application/json",
            _as_list(write_json),
        ),
        Format("cod", "Cockatrice", "A .cod deck", ".cod", "application/xml", _as_list(write_cod)),
        Format(
            "tts",
            "Tabletop Simulator",
            "A saved object",
            ".json",
            "application/json",
            write_saved_object,
            has_pictures=True,
        ),
    )
}
DEFAULT_FORMAT = "text"


def find_format(name: str | None) -> Format:
    if found := FORMATS.get(name or DEFAULT_FORMAT):
        return found
    message = f"There is no format {quoted(name or '')}. Choose from: {', '.join(FORMATS)}."
    raise InputError("unknown_format", message, choices=list(FORMATS))


def format_with_suffix(suffix: str) -> Format:
    """The first one that a file of this ending can be, or else the default."""
    fitting = (one for one in FORMATS.values() if one.suffix == suffix.lower())
    return next(fitting, FORMATS[DEFAULT_FORMAT])
