"""Whether a row is a Boss. Lists say so in many ways, or only by giving it HP."""

import re
from collections.abc import Sequence

from cards.files.reading.identity import Subject
from cards.files.reading.records import Table, quoted
from cards.files.reading.rows import CardFile
from cards.files.reading.values import FieldError, Row
from cards.games.boss.files.cells import BOSS_WORD, type_named

MARKED_NAME = re.compile(r"(.+?)\s*(?:[(\[]boss[)\]]|\s[-–—]\s*boss)", re.IGNORECASE)


def is_heading(text: str) -> bool:
    return type_named(text) is not None


def settle_headings(tables: Sequence[Table], file: CardFile) -> None:
    """As in `{"boss": {...}}`, a key is a heading. One over a whole file is the game's name."""
    records = [record for table in tables for record in table.records]
    for record in records:
        if record.key and is_heading(record.key):
            record.heading, record.key = record.key, ""
    titles = {record.heading for record in records}
    if len(records) > 1 and all(map(_may_be_the_games_name, titles)):
        title = quoted(records[0].heading)
        file.notices.append(f"{title} was read as the game's name, not as every card's type.")
        for record in records:
            record.heading = ""


def marked_as_boss(row: Row) -> bool:
    """By any cell, so that "Animal" beside such a mark is a Boss Animal."""
    cells = row.cells
    marks = (cells.get("type") == "boss", cells.get("boss"), cells.get("endanger_level") == "boss")
    is_marked = any(marks) or BOSS_WORD in (cells.get("keywords") or ())
    if is_marked and cells.get("boss") is False:
        cause = "This says that the card is no Boss, but another cell says that it is."
        raise FieldError("boss", cause, "ambiguous_value")
    return is_marked


def stated_type(row: Row) -> str | None:
    if marked_as_boss(row):
        return "boss"
    return "animal" if row.cells.get("boss") is False else row.cells.get("type")


def implied_type(row: Row, subject: Subject) -> str | None:
    """For a row that states none. HP alone never turns a known animal into a Boss."""
    is_new = "type" not in subject.values
    if is_new and row.cells.get("hp"):
        return "boss"
    if card_type := type_named(row.record.heading) or ("animal" if is_new else None):
        return card_type
    # A real card with a demonstration card's name must have a type when our proposals go.
    is_whole = not row.is_ours and row.cells.keys() >= {"habitat", "power"}
    is_proposed = subject.card is not None and "type" in subject.card.proposed_fields
    return subject.values["type"] if is_whole and is_proposed else None


def _may_be_the_games_name(heading: str) -> bool:
    return type_named(heading) == "boss" and not re.search("bosses|animal", heading, re.IGNORECASE)
