"""Builds a decklist for the readers, with a record of what each line was taken as."""

import re
from typing import Self

from msgspec.structs import replace

from cards.names import normalized
from cards.tabular.user_files import INVISIBLE
from decks.decklist import (
    DeckEntry,
    Decklist,
    LineKind,
    ReadLine,
    Unreadable,
    Zone,
    quoted,
)
from decks.lists import limits
from decks.lists.lines import LONGEST_LINE, parse_count
from decks.lists.names import ReleaseNames

# What XML or a database cannot hold.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def one_line(text: str) -> str:
    """Return text on one line, as every format can hold it."""
    visible = UNPRINTABLE.sub(" ", INVISIBLE.sub("", text))
    return " ".join(normalized("NFC", visible).split())


class ListRecorder:
    """Builds a decklist. Call `at` with a line, then the one method that says what it is."""

    def __init__(self, names: ReleaseNames) -> None:
        self.names = names
        self.decklist = Decklist()
        self._line: int | None = None
        self._text = ""
        self._noted_at: dict[str, int] = {}

    def at(self, line: int | None, text: str) -> Self:
        self._line, self._text = line, one_line(text)
        return self

    def card(self, name: str, copies: int, card: str | None, zone: Zone | None) -> None:
        name = one_line(one_line(name)[:LONGEST_LINE])
        if not name:
            self.problem("it has no name")
        elif copies == 0:
            self.skip(f"{quoted(name)} has a count of 0 and was left out.")
        else:
            self.decklist.entries.append(DeckEntry(name, copies, card, zone, self._line))
            shown = self.names.name_of(card) if card else quoted(name)
            self._record("card" if card else "unknown", f"{copies} × {shown}{self._pile(zone)}")

    def counted_card(self, name: str, count: str, card: str | None, zone: Zone | None) -> None:
        """Record a card whose count is still as a cell or an attribute holds it."""
        if (copies := parse_count(count)) is not None:
            self.card(name, copies, card, zone)
        elif count.strip():
            self.problem(f"{quoted(one_line(count))} is not a whole number")
        else:
            self.problem("it has no count")

    def problem(self, reason: str, text: str = "") -> None:
        kept = one_line(text) or self._text or "(empty)"
        self.decklist.unreadable.append(Unreadable(kept, reason, self._line))
        self._record("problem", f"Cannot be read: {reason}")

    def unreadable(self, text: str = "") -> None:
        """Record a problem that has no more exact reason."""
        self.problem(self.names.dialect.how_to_write, text)

    def skip(self, notice: str) -> None:
        self.note(notice)
        self.left_out(notice)

    def left_out(self, meaning: str) -> None:
        """Record a line that is skipped without a notice of its own."""
        self._record("skipped", meaning)

    def chat(self) -> None:
        """Pass over a line of a message. It is not kept, as it may hold an address or the like."""
        self.note(f"{quoted(self._text)} was passed over as chat.")
        self.left_out("Passed over as chat")

    def withdraw(self, entry: DeckEntry, notice: str) -> None:
        """Leave out a card line that was already read."""
        self.decklist.entries.remove(entry)
        self.at(entry.line, "").note(notice)
        account = self.decklist.account
        at = next(index for index, line in enumerate(account) if line.line == entry.line)
        account[at] = replace(account[at], kind="skipped", meaning=notice)

    def title(self, title: str, *, assumed: bool = False) -> None:
        self.decklist.title = one_line(title)
        self._record("title", "The deck's title")
        if assumed:
            self.note(f"{quoted(self.decklist.title)} was read as the deck's title.")

    def heading(self, zone: Zone | None = None, *, assumed: bool = False) -> None:
        self._record("heading", "Sets the cards below aside" if zone == "maybe" else "A heading")
        if assumed:
            self.note(f"{quoted(self._text)} was read as a heading.")

    def comment(self, text: str) -> None:
        if kept := one_line(text):
            self.decklist.comments.append(kept)
        self._record("comment", "A comment")

    def detail(self) -> None:
        """Record what a file says about itself, which is not kept."""
        self._record("comment", "A detail of the file")

    def total(self) -> None:
        self._record("total", "A total, not a card")

    def blank(self) -> None:
        self._record("blank", "Layout" if self._text else "Blank")

    def note(self, notice: str) -> None:
        self.decklist.note(self._line, notice)
        self._noted_at[self.decklist.notices[-1]] = self._line or 0

    def sort_by_line(self) -> None:
        """Put lines in order that were recorded out of turn."""
        self.decklist.account.sort(key=lambda one: one.line or 0)
        self.decklist.unreadable.sort(key=lambda one: one.line or 0)
        self.decklist.notices.sort(key=lambda notice: self._noted_at.get(notice, 0))

    def finish(self) -> Decklist:
        decklist = self.decklist
        limits.check_copies(decklist)
        # With no section for the other zone, a heading such as "Deck" stands for the whole list.
        divided = any(entry.zone == self.names.dialect.side for entry in decklist.entries)
        decklist.entries = [
            replace(entry, zone=None)
            if entry.zone == "main" and not (divided and entry.card)
            else entry
            for entry in decklist.entries
        ]
        return decklist

    def _pile(self, zone: Zone | None) -> str:
        dialect = self.names.dialect
        if zone == dialect.side:
            return f", {dialect.side_meaning}"
        return ", set aside" if zone == "maybe" else ""

    def _record(self, kind: LineKind, meaning: str) -> None:
        self.decklist.account.append(ReadLine(self._line, self._text, kind, meaning))
        limits.check_lines(len(self.decklist.account))
