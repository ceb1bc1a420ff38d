"""Writes many decks into one ZIP file, with a spreadsheet that lists them."""

import io
import re
import zipfile
from collections.abc import Iterable, Sequence

from django.utils.text import slugify

from cards.tabular.writing import as_csv, shown_cell
from decks.exports.formats import FORMATS, ExportFormat, description_of, tags_of
from decks.library.loading import LoadedDeck
from decks.online.reach import PictureHost
from engine.core.errors import InputError

# One to read, and one that holds everything.
USUAL_FORMATS = (FORMATS["text"], FORMATS["json"])
INDEX = "index.csv"
INDEX_HEADER = ("Deck", "Files", "Visibility", "Release", "Legal", "Tags", "Description")
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def file_stem(deck: LoadedDeck) -> str:
    """Return a file name of letters, digits and hyphens, which is no path and breaks no header."""
    stem = slugify(deck.name, allow_unicode=True)[:50].strip("-_") or "deck"
    return f"{stem}-deck" if WINDOWS_DEVICES.fullmatch(stem) else stem


def write_archive(
    decks: Iterable[LoadedDeck], formats: Sequence[ExportFormat], host: PictureHost | None = None
) -> bytes:
    index: list[Sequence[str]] = [INDEX_HEADER]
    taken: set[str] = set()
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for deck in decks:
            stem, files = _free_stem(file_stem(deck), taken), []
            for form in formats:
                path = f"{form.name}/{stem}{form.suffix}"
                try:
                    _add(archive, path, form.write(deck, host))
                    files.append(path)
                except InputError as error:  # a refused deck does not stop the rest
                    files.append(f"Left out: {error.message}")
            index.append(_index_row(deck, files))
        _add(archive, INDEX, as_csv(index))
    return file.getvalue()


def _free_stem(stem: str, taken: set[str]) -> str:
    free, number = stem, 1
    while free.casefold() in taken:
        free = f"{stem}-{(number := number + 1)}"
    taken.add(free.casefold())
    return free


def _add(archive: zipfile.ZipFile, path: str, text: str) -> None:
    """Add a file with no date, so that the same decks give the same archive."""
    member = zipfile.ZipInfo(path)
    member.external_attr = 0o644 << 16
    archive.writestr(member, text, zipfile.ZIP_DEFLATED)


def _index_row(deck: LoadedDeck, files: Iterable[str]) -> list[str]:
    cells = (
        deck.name,
        " ".join(files),
        deck.saved.visibility if deck.saved else "",
        deck.release.name,
        "yes" if deck.verdict.legal else "no",
        ", ".join(tags_of(deck)),
        " ".join(description_of(deck).split()),
    )
    return [shown_cell(cell) for cell in cells]
