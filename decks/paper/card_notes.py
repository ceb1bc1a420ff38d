"""Lists and exports players' notes on single cards, for designers."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse

from cards.files.exporting.files import CONTENT_TYPES
from cards.files.exporting.sheets import write_sheet
from cards.pools.lookup import OpenRelease
from cards.web.downloads import attachment
from decks.exports.table import as_csv, shown_cell
from decks.lab.interface import LABS
from decks.paper.finding import Record
from decks.paper.models import CardNote
from decks.viewers import Viewer

SHEET_KINDS = ("csv", "xlsx")
COLUMNS = (
    *("card", "name", "note", "changed_since", "played", "release", "author"),
    *("decks", "result", "game_notes", "game"),
)


def card_notes(release: OpenRelease, card: str | None = None) -> QuerySet[CardNote]:
    """Return the notes from every release of the game, the latest first. `card` is a slug."""
    LABS.of(release.pool.game)
    notes = CardNote.objects.filter(game__catalog=release.game)
    if card is not None:
        # A card that has left the release keeps its notes, but a misspelt one is refused.
        if not (card.isprintable() and notes.filter(card=card).exists()):
            release.card(card)
        notes = notes.filter(card=card)
    notes = notes.select_related("game__owner").prefetch_related("game__sides__deck")
    return notes.order_by("-game__played", "-game__created", "pk")


def note_rows(
    notes: Iterable[CardNote], release: OpenRelease, viewer: Viewer
) -> list[dict[str, Any]]:
    """`changed_since` says that `release` has another card than the one which was played."""
    rows = []
    for note in notes:
        record, card = Record(note.game, viewer), release.pool.cards.get(note.card)
        rows.append(
            {
                "card": note.card,
                "name": card.name if card else note.name,
                "note": note.text,
                "changed_since": card is None or card.digest != note.digest,
                "played": note.game.played.isoformat(),
                "release": note.game.release,
                "author": record.author,
                "decks": record.title,
                "result": record.result,
                "game_notes": note.game.notes,
                "game": str(note.game_id),
            }
        )
    return rows


def notes_file(release: OpenRelease, card: str | None, viewer: Viewer, kind: str) -> HttpResponse:
    rows = note_rows(card_notes(release, card), release, viewer)
    table = [[_text(row[column]) for column in COLUMNS] for row in rows]
    if kind == "xlsx":
        content = write_sheet(COLUMNS, table, kind)
    else:
        content = as_csv([COLUMNS, *map(_csv_row, table)]).encode()
    return attachment(content, f"{card or 'card'}-notes.{kind}", CONTENT_TYPES[kind])


def _text(value: str | bool | None) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else value or ""


def _csv_row(row: list[str]) -> list[str]:
    """Put each cell on one line: a reader that splits on semicolons ignores quoted line breaks."""
    cells = zip(COLUMNS, row, strict=True)
    return [
        text if column == "played" else shown_cell(" / ".join(filter(None, text.splitlines())))
        for column, text in cells
    ]
