"""Reads a plain text list. A line is a card, heading, title, comment, total or problem."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import takewhile

from decks.decklist import Zone, quoted
from decks.lists import limits
from decks.lists.lines import (
    ARENA_TITLE,
    BARE,
    BYLINE,
    COMMENT,
    DETAIL,
    LONGEST_LINE,
    QUOTED,
    TITLE,
    TOTAL_LINE,
    UNREADABLE_MARK,
    VERBATIM_MARK,
    CardLine,
    fenced_lines,
    is_heading_comment,
    parse_card_line,
    parse_exact_line,
    without_chat_markup,
    without_fence,
)
from decks.lists.names import ReleaseNames
from decks.lists.recorder import ListRecorder, one_line
from decks.validation.dialect import label_key

# A heading or a title may be written so. "4 Name" and "Name x4" nearly always mean cards.
LABEL_STYLES = (BARE, "Name (4)", "Name 4")
PILE_PREFIX = re.compile(r"(?P<label>[A-Za-z ]{2,12}): ?(?P<rest>.+)")
INI_SECTION = re.compile(r"\[[A-Za-z ]+\]")
# Nobody plays this many of a card whose name is also a heading's.
HEADING_SIZE = 10
# Bounds how far a line looks ahead.
LONGEST_BLOCK = 150


def read_text(text: str, recorder: ListRecorder) -> None:
    limits.check_lines(text.count("\n") + 1)
    _TextReader(text, recorder).read()


def parse_line(written: str, names: ReleaseNames) -> tuple[str, CardLine | None]:
    """Return the line without formatting, and its reading as a card unless it can be none."""
    if written.startswith(UNREADABLE_MARK):
        return written, None
    if COMMENT.match(written):
        line = parse_card_line(written[:LONGEST_LINE], names) if re.match(r"#\w", written) else None
        return written, line if line and line.card else None
    if exact := parse_exact_line(written, names):
        return written, exact
    text = without_chat_markup(without_fence(written))
    if not 0 < len(text) <= LONGEST_LINE or COMMENT.match(text) or text[0] == UNREADABLE_MARK:
        return text, None
    line = parse_card_line(text, names)
    return text, line if line.card else _in_stated_pile(text, names) or line


def _in_stated_pile(text: str, names: ReleaseNames) -> CardLine | None:
    """Parse a line like "SB: 2 Seal". "Deck: Orca" is a title, and "Aliens: 3" a heading."""
    prefixed = PILE_PREFIX.fullmatch(text)
    if not prefixed or names.dialect.is_heading_label(text):
        return None
    if not (zone := names.dialect.zone_of_label(prefixed["label"])):
        return None
    line = parse_card_line(prefixed["rest"], names)
    if zone == "main" and not (line.card and line.style != BARE):
        return None
    return line._replace(zone="maybe" if line.zone == "maybe" else zone)


class _TextReader:
    def __init__(self, text: str, recorder: ListRecorder) -> None:
        self.recorder, self.names, self.dialect = recorder, recorder.names, recorder.names.dialect
        self.written = [one_line(line) for line in text.split("\n")]
        parse = cache(lambda written: parse_line(written, self.names))
        self.lines = [parse(written)[0] for written in self.written]
        self.parsed = [parse(written)[1] for written in self.written]
        self.zone: Zone | None = None
        self.label = ""
        self.section_has_cards = False
        # Whether the present pile began with a heading of its own, such as a type's.
        self.is_grouped = False
        self.in_opening_notes = False
        self.companions: set[int] = set()

    def read(self) -> None:
        for index, text in enumerate(self.lines):
            self.recorder.at(index + 1, self.written[index])
            if not text:
                self._end_block()
            elif line := self.parsed[index]:
                self._read_line(index, line)
            elif comment := COMMENT.fullmatch(text):
                self._read_comment(index, comment["mark"], comment["text"])
            elif DETAIL.fullmatch(text[:LONGEST_LINE]) and text[0] != UNREADABLE_MARK:
                self.recorder.comment(text)
            else:
                self.recorder.unreadable(text.removeprefix(UNREADABLE_MARK))
        self._count_companions_once()

    def _read_line(self, index: int, line: CardLine) -> None:
        text = self.lines[index]
        if line.style == QUOTED:
            self._add(index, line)
        elif not line.card and self._read_remark(index):
            return
        elif self._is_heading(index, line):
            self._start_section(text, assumed=not self._is_plain_heading(text, line))
        elif self._is_title(index, line):
            self.recorder.title(text.removesuffix(":"), assumed=True)
        elif self._is_chat(index, line):
            self.recorder.comment(text)
            self.recorder.note(
                f"{quoted(text)} is outside the code fence, and was read as a comment."
            )
        elif line.card or _looks_like_a_name(line):
            self._add(index, line)
        else:
            self.recorder.unreadable()

    def _add(self, index: int, line: CardLine) -> None:
        self.section_has_cards = True
        if self.label == "companion":
            self.companions.add(index + 1)
        zone = "maybe" if self.zone == "maybe" else line.zone or self.zone
        self.recorder.card(line.name, line.copies, line.card, zone)
        if self.zone == self.dialect.side and self.dialect.side_is_slot and not self._heads_main:
            self.zone = None

    @cached_property
    def _heads_main(self) -> bool:
        """Whether the Main Deck has a heading. If not, it may follow a slot without a gap."""
        lines = zip(self.lines, self.parsed, strict=True)
        labels = (text for text, line in lines if not (line and line.card))
        return any(self.dialect.zone_of_label(text[:LONGEST_LINE]) == "main" for text in labels)

    def _read_remark(self, index: int) -> bool:
        text = self.lines[index]
        stated = TITLE.fullmatch(text) or (self.label == "about" and ARENA_TITLE.fullmatch(text))
        if stated and self._lacks_title:
            self.recorder.title(stated["title"])
        elif TOTAL_LINE.fullmatch(text):
            self.recorder.total()
        elif self.label == "metadata" and "=" in text:
            self.recorder.detail()
        elif DETAIL.fullmatch(text) or BYLINE.fullmatch(text):
            self.recorder.comment(text)
        else:
            return False
        return True

    def _read_comment(self, index: int, mark: str, text: str) -> None:
        stated = TITLE.fullmatch(text) if mark in ("//", ";;") else None
        is_prose = mark == VERBATIM_MARK or self.in_opening_notes
        if stated and self._lacks_title:
            self.recorder.title(stated["title"])
        elif not is_prose and is_heading_comment(text, self.names):
            self._start_section(text)
        elif text and self._is_title_comment(index, mark):
            self.recorder.title(text, assumed=True)
            self.recorder.decklist.comments.append(text)  # in case it was only a comment
            self.in_opening_notes = mark == "//"
        else:
            self.recorder.comment(text)

    def _is_title_comment(self, index: int, mark: str) -> bool:
        """Return whether this is Markdown's first heading, or Cockatrice's first comment."""
        if any(self.lines[:index]) or not self._lacks_title:
            return False
        below = (text for text in self.lines[index:] if not text.startswith("//"))
        return mark in ("##", "###") or (mark == "//" and next(below, None) == "")

    def _is_heading(self, index: int, line: CardLine) -> bool:
        """Return whether a line is a heading.

        Zoo is a card as well as the Main Deck's name, so the lines below it have a say.
        """
        text = self.lines[index]
        if line.style == BARE and (text.endswith(":") or INI_SECTION.fullmatch(text)):
            return not line.card or text.endswith(":") or self.dialect.is_heading_label(text)
        is_label = self.dialect.is_heading_label(text if line.style in LABEL_STYLES else line.name)
        if line.style not in LABEL_STYLES:
            return is_label and not line.card and _sums_up(line, self._cards_below(index))
        if is_label and not line.card:
            return True
        if self.dialect.zone_of_label(text) and (first := next(self._cards_below(index), None)):
            stands_out = line.style == BARE != first.style and self._opens_block(index)
            if stands_out or line.copies >= HEADING_SIZE:
                return True
        if line.style == "Name (4)" or (is_label and line.style != BARE):
            differing = takewhile(lambda card: card.style != line.style, self._cards_below(index))
            return (not line.card or self._opens_block(index)) and _sums_up(line, differing)
        return index in self._categories and len(self._categories) > 1

    @cached_property
    def _categories(self) -> set[int]:
        """Lines that are no card, each with a gap above it and a counted card right below."""
        return {
            index
            for index, (line, below) in enumerate(zip(self.parsed, self.parsed[1:], strict=False))
            if line and line.style == BARE and not line.card and _looks_like_a_name(line)
            if below and below.card and below.style != BARE
            if (index == 0 or not self.lines[index - 1]) and not self.names.is_misspelt(line.name)
        }

    def _is_title(self, index: int, line: CardLine) -> bool:
        text = self.lines[index]
        if line.card or line.zone or not self._lacks_title or line.style not in LABEL_STYLES:
            return False
        if not re.match(r"\W*(?:[^\W\d]|\d+(?:st|nd|rd|th)\b)", text):
            return False
        if self.names.is_misspelt(line.name):
            return False
        if self._is_chat(index, line) and self._fence_has_title:
            return False
        after = self.lines[index + 1] if index + 1 < len(self.lines) else None
        if line.style == BARE and after is not None and (not after or _is_detail(after)):
            return True
        # Among lines like itself it is a card that we do not know.
        below = next(self._cards_below(index), None)
        return below is not None and below.style != line.style

    def _is_chat(self, index: int, line: CardLine) -> bool:
        if line.card or line.style != BARE or not self._fenced or index in self._fenced:
            return False
        return not (re.match(r"\W*\d", line.name) or self.names.is_misspelt(line.name))

    @cached_property
    def _fence_has_title(self) -> bool:
        first = min((index for index in self._fenced if self.lines[index]), default=None)
        if first is None or (line := self.parsed[first]) is None:
            return False
        is_stated = TITLE.fullmatch(self.lines[first]) is not None
        return is_stated or (not self._is_heading(first, line) and self._is_title(first, line))

    @cached_property
    def _fenced(self) -> set[int]:
        return fenced_lines(self.written)

    @property
    def _lacks_title(self) -> bool:
        return not (self.recorder.decklist.title or self.recorder.decklist.entries)

    def _cards_below(self, index: int) -> Iterator[CardLine]:
        """Yield the card lines of the block that follows, past any blank lines and headings."""
        begun = False
        for below in range(index + 1, min(index + LONGEST_BLOCK, len(self.lines))):
            if line := self._card_lines[below]:
                begun = True
                yield line
            elif begun or below in self._details:
                return

    @cached_property
    def _card_lines(self) -> list[CardLine | None]:
        """Each line's reading as a card, before its neighbours are considered."""
        return [
            line if line and (line.card or not self._is_remark(text)) else None
            for line, text in zip(self.parsed, self.lines, strict=True)
        ]

    @cached_property
    def _details(self) -> set[int]:
        return {index for index, text in enumerate(self.lines) if _is_detail(text)}

    def _count_companions_once(self) -> None:
        """Drop a companion that is listed again, as Arena does in the sideboard."""
        entries = [entry for entry in self.recorder.decklist.entries if entry.zone != "maybe"]
        elsewhere = {entry.key for entry in entries if entry.line not in self.companions}
        for entry in entries:
            if entry.line in self.companions and entry.key in elsewhere:
                notice = f"The companion {quoted(entry.name)} is listed again, and counted there."
                self.recorder.withdraw(entry, notice)

    def _opens_block(self, index: int) -> bool:
        return not self.recorder.decklist.entries or not self.lines[index - 1]

    def _start_section(self, label: str, assumed: bool = False) -> None:
        """Start a section. A type's heading ends any pile but a maybe pile sorted by type."""
        if zone := self.dialect.zone_of_label(label):
            self.zone, self.is_grouped = zone, False
        elif self.zone == "maybe" and (self.is_grouped or not self.section_has_cards):
            self.is_grouped = True
        elif self.zone != "main":
            self.zone = None
        self.label, self.section_has_cards = label_key(label), False
        self.recorder.heading(self.zone, assumed=assumed)

    def _end_block(self) -> None:
        """End a block, after which types place cards again. A maybe pile runs to a heading."""
        self.recorder.blank()
        self.in_opening_notes = False
        if self.section_has_cards and self.zone != "maybe":
            self.zone, self.label = None, ""

    def _is_plain_heading(self, text: str, line: CardLine) -> bool:
        """Return whether a heading can be nothing else, and so needs no notice."""
        is_label = self.dialect.is_heading_label(text)
        if line.card:
            return is_label and (text.endswith(":") or text.startswith("["))
        return (is_label and not text[0].isdigit()) or bool(INI_SECTION.fullmatch(text))

    def _is_remark(self, text: str) -> bool:
        is_total = bool(TOTAL_LINE.fullmatch(text))
        return is_total or self.dialect.is_heading_label(text) or _is_detail(text)


def _sums_up(line: CardLine, cards: Iterator[CardLine]) -> bool:
    """Return whether the line's number is the size of the block below it."""
    return line.copies == sum(card.copies for card in cards) > 0


def _is_detail(text: str) -> bool:
    return bool(DETAIL.fullmatch(text[:LONGEST_LINE]) or BYLINE.fullmatch(text))


def _looks_like_a_name(line: CardLine) -> bool:
    return line.name[:1].isalpha() and len(line.name.split()) <= 8
