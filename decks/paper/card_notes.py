"""Lists and exports players' notes on single cards, for designers."""

from collections.abc import Iterable
from typing import Annotated
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from django.http import HttpResponse

from cards.files.export import CONTENT_TYPES
from cards.pools.lookup import OpenRelease
from cards.tabular.writing import as_csv, shown_cell, write_sheet
from cards.web.downloads import attachment
from cards.web.shapes import about
from decks.lab.core.interface import LABS
from decks.paper.finding import GameRecord
from decks.paper.models import CardNote
from decks.viewers import Viewer

SHEET_KINDS = ("csv", "xlsx")


class NoteRow(msgspec.Struct):
    """A note on a card, with its game. The fields are the spreadsheet's columns."""

    card: str
    name: str
    note: str
    changed_since: Annotated[bool, about("The card played is not the one in this release.")]
    played: Annotated[str, msgspec.Meta(extra_json_schema={"format": "date"})]
    release: str
    author: str | None
    decks: str
    result: str
    game_notes: str
    game: UUID


COLUMNS = NoteRow.__struct_fields__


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


def note_rows(notes: Iterable[CardNote], release: OpenRelease, viewer: Viewer) -> list[NoteRow]:
    return [_row(note, release, GameRecord(note.game, viewer)) for note in notes]


def _row(note: CardNote, release: OpenRelease, record: GameRecord) -> NoteRow:
    card = release.pool.cards.get(note.card)
    return NoteRow(
        card=note.card,
        name=card.name if card else note.name,
        note=note.text,
        changed_since=card is None or card.digest != note.digest,
        played=note.game.played.isoformat(),
        release=note.game.release,
        author=note.game.author_name,
        decks=record.title,
        result=record.result,
        game_notes=note.game.notes,
        game=note.game_id,
    )


def notes_file(release: OpenRelease, card: str | None, viewer: Viewer, kind: str) -> HttpResponse:
    rows = note_rows(card_notes(release, card), release, viewer)
    table = [[_text(value) for value in msgspec.structs.astuple(row)] for row in rows]
    if kind == "xlsx":
        content = write_sheet(COLUMNS, table, kind)
    else:
        content = as_csv([COLUMNS, *map(_csv_row, table)]).encode()
    return attachment(content, f"{card or 'card'}-notes.{kind}", CONTENT_TYPES[kind])


def _text(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value or "")


def _csv_row(row: list[str]) -> list[str]:
    """Put each cell on one line: a reader that splits on semicolons ignores quoted line breaks."""
    cells = zip(COLUMNS, row, strict=True)
    return [
        text if column == "played" else shown_cell(" / ".join(filter(None, text.splitlines())))
        for column, text in cells
    ]
