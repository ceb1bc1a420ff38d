"""Reads a plain text list. A line is a card, heading, title, comment, total or problem."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import takewhile

from cards.names import name_key
from decks.decklist import Zone, quoted
from decks.lists import limits
from decks.lists.chat import Chat, without_sender
from decks.lists.lines import (
    ARENA_TITLE,
    BARE,
    COMMENT,
    DETAIL,
    LABEL_STYLES,
    LONGEST_LINE,
    PLAIN,
    QUOTED,
    TITLE,
    UNREADABLE_MARK,
    VERBATIM_MARK,
    XMAGE_DETAIL,
    CardLine,
    TextLine,
    is_detail,
    is_heading_comment,
    is_total,
    parse_card_line,
    parse_exact_line,
)
from decks.lists.markup import (
    CROSSES,
    bullet_of,
    fenced_lines,
    is_emphasised,
    is_struck_out,
    without_chat_markup,
    without_fence,
    without_shared_sign,
    without_symbols,
)
from decks.lists.names import ReleaseNames
from decks.lists.recorder import ListRecorder, one_line
from decks.lists.wording import Wording
from decks.validation.dialect import label_key

PILE_PREFIX = re.compile(r"(?P<label>[A-Za-z ]{2,12}): ?(?P<rest>.+)")
INI_SECTION = re.compile(r"\[[A-Za-z ]+\]")
INI_SETTING = re.compile(r"(?P<key>[A-Za-z][\w .-]*?) ?= ?(?P<value>.*)")
# The piles that Forge keeps apart from the deck and its sideboard.
FORGE_PILES = re.compile(
    r"\[(?:avatar|planes|schemes|conspiracy|dungeon|attractions|contraptions)\]", re.I
)
# A heading in its writer's own words, above cards that are not in the deck.
ASIDE_HEADING = re.compile(
    r"\b(?:cuts?|removed|dropped|(?:took|taken|left) out|not (?:in|playing|using)|bench|spares"
    r"|considering|thinking (?:about|of)|might|maybe|could add|to (?:try|test|buy)|ideas"
    r"|alternatives)\b|^\W*out\W*$",
    re.I,
)
# Nobody plays this many of a card whose name is also a heading's.
HEADING_SIZE = 10
# Bounds how far a line looks ahead.
LONGEST_BLOCK = 150


def read_text(text: str, recorder: ListRecorder) -> None:
    limits.check_lines(text.count("\n") + 1)
    read_lines(dict(enumerate(text.split("\n"), start=1)), recorder)


def read_lines(lines: dict[int, str], recorder: ListRecorder) -> None:
    """Read lines by their numbers. Those that are missing end no block."""
    _TextReader(lines, recorder).read()


def parse_line(written: str, names: ReleaseNames) -> TextLine:
    """Take off a line's formatting, and read it as a card unless it can be none."""
    written = without_sender(written, names)
    if written.startswith(UNREADABLE_MARK):
        return TextLine(written, written, None)
    if COMMENT.match(written):
        line = parse_card_line(written[:LONGEST_LINE], names) if re.match(r"#\w", written) else None
        return TextLine(written, written, line if line and line.card else None)
    if exact := parse_exact_line(written, names):
        return TextLine(written, written, exact)
    if is_struck_out(written):
        return TextLine(written, written, None)
    text = without_chat_markup(without_fence(written))
    line = _reading(text, names)
    if line and not line.card and (plain := without_symbols(text)) != text:
        text, line = plain, _reading(plain, names)
    return TextLine(written, text, line)


def _reading(text: str, names: ReleaseNames) -> CardLine | None:
    if not 0 < len(text) <= LONGEST_LINE or COMMENT.match(text) or text[0] == UNREADABLE_MARK:
        return None
    line = parse_card_line(text, names)
    if line.card:
        return line
    if line.style == PLAIN and Wording(text, line.name, names).counts_something_else:
        return CardLine(text, None, None)
    return _in_stated_pile(text, names) or line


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
    def __init__(self, numbered: dict[int, str], recorder: ListRecorder) -> None:
        self.recorder, self.names, self.dialect = recorder, recorder.names, recorder.names.dialect
        self.numbers, self.written = list(numbered), list(map(one_line, numbered.values()))
        parse = cache(lambda written: parse_line(written, self.names))
        lines = [parse(written) for written in without_shared_sign(self.written)]
        self.messages = [line.message for line in lines]
        self.lines = [line.text for line in lines]
        self.parsed = [line.reading for line in lines]
        self.chat = Chat(lines, self.names)
        self.ini_section = ""
        self.zone: Zone | None = None
        self.label = ""
        self.section_has_cards = False
        # Whether the present pile began with a heading of its own, such as a type's.
        self.is_grouped = False
        self.in_opening_notes = False
        self.companions: set[int] = set()

    def read(self) -> None:
        for index, text in enumerate(self.lines):
            self.recorder.at(self.numbers[index], self.written[index])
            if not text:
                self._end_block()
            elif self._read_setting(index):
                continue
            elif line := self.parsed[index]:
                self._read_line(index, line)
            elif is_struck_out(text):
                self.recorder.skip(f"{quoted(text)} is struck out, and was left out.")
            elif comment := COMMENT.fullmatch(text):
                self._read_comment(index, comment["mark"], comment["text"])
            elif DETAIL.fullmatch(text[:LONGEST_LINE]) and text[0] != UNREADABLE_MARK:
                self.recorder.comment(text)
            elif index in self.chat.lines:
                self.recorder.chat()
            else:
                self.recorder.unreadable(text.removeprefix(UNREADABLE_MARK))
        self._count_companions_once()

    def _read_line(self, index: int, line: CardLine) -> None:
        text = self.lines[index]
        if line.style == QUOTED:
            self._add(index, line)
        elif index in self.chat.headers:
            self.recorder.chat()
        elif not line.card and self._read_remark(index):
            return
        elif self._is_heading(index, line):
            self._start_section(text, assumed=not self._is_plain_heading(text, line))
        elif self._is_title(index, line):
            self._take_title(text.removesuffix(":").strip(" =~*_-–—"), line)
        elif self._is_outside_fence(index, line):
            self.recorder.comment(text)
            self.recorder.note(
                f"{quoted(text)} is outside the code fence, and was read as a comment."
            )
        elif index in self.chat.lines:
            self.recorder.chat()
        elif self.chat.hides_a_card(index):
            self.recorder.problem("it may hold a card. Give that its own line, or put # first")
        elif self._is_crossed(index):
            self.recorder.problem("its cross may cut the card. Delete the cross or the line")
        elif line.card or _looks_like_a_name(line):
            self._add(index, line)
        else:
            self.recorder.unreadable()

    def _add(self, index: int, line: CardLine) -> None:
        self.section_has_cards = True
        if self.chat.signs_off(index - 1) and line.style == BARE:
            self.recorder.note(f"{quoted(line.name)} was read as a card, not as a signature.")
        if self.label == "companion":
            self.companions.add(self.numbers[index])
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

    def _is_crossed(self, index: int) -> bool:
        """Return whether a cross marks this line, and is not just the bullet of every card."""
        is_marked = any(mark in CROSSES for mark in bullet_of(self.messages[index]))
        return is_marked and len(self.chat.bullets) > 1

    def _read_setting(self, index: int) -> bool:
        """Read what XMage or Forge says about its file, at any length."""
        message = self.messages[index]
        setting = INI_SETTING.fullmatch(message) if self.ini_section else None
        if XMAGE_DETAIL.fullmatch(message):
            self.recorder.detail()
        elif not setting or self.names.is_misspelt(setting["key"]):
            return False
        elif self.ini_section != "metadata":
            if self.dialect.is_heading_label(self.ini_section):
                return False
            self.recorder.detail()
        elif setting["value"] and setting["key"].lower() in self._title_keys:
            self.recorder.title(setting["value"])
        else:
            self.recorder.detail()
        return True

    @property
    def _title_keys(self) -> tuple[str, ...]:
        """In Forge's quest decks, Title names the opponent, so Name wins over it."""
        return ("name",) if self.recorder.decklist.title else ("name", "title", "deck name")

    def _read_remark(self, index: int) -> bool:
        text = self.lines[index]
        stated = TITLE.fullmatch(text) or (self.label == "about" and ARENA_TITLE.fullmatch(text))
        if stated and (self._lacks_title or text.startswith("NAME:")):
            self.recorder.title(stated["title"])
        elif is_total(text, self.names):
            self.recorder.total()
        elif self.label == "metadata" and "=" in text:
            self.recorder.detail()
        elif is_detail(text):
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
        if index != self._first_past_chat or not self._lacks_title:
            return False
        if mark == "#":  # Our own lists open with such a comment, but never below chat.
            return any(self.lines[:index])
        below = (text for text in self.lines[index:] if not text.startswith("//"))
        return mark in ("##", "###") or (mark == "//" and next(below, None) == "")

    @cached_property
    def _first_past_chat(self) -> int | None:
        filled = (index for index, text in enumerate(self.lines) if text)
        return next((index for index in filled if index not in self.chat.lines), None)

    def _is_heading(self, index: int, line: CardLine) -> bool:
        """Return whether a line is a heading.

        Zoo is a card as well as the Main Deck's name, so the lines below it have a say.
        """
        text = self.lines[index]
        is_around = index in self.chat.lines and not self.chat.is_among_cards(index)
        if (is_around and index != self.chat.title) or self.chat.hides_a_card(index):
            return False
        if line.style == BARE and (text.endswith(":") or INI_SECTION.fullmatch(text)):
            return not line.card or text.endswith(":") or self.dialect.is_heading_label(text)
        is_label = self.dialect.is_heading_label(text if line.style in LABEL_STYLES else line.name)
        if line.style not in LABEL_STYLES:
            return is_label and not line.card and _sums_up(line, self._cards_below(index))
        if is_label and not line.card:
            return True
        if self.dialect.zone_of_label(text) and (first := next(self._cards_below(index), None)):
            stands_out = line.style == BARE != first.style and self._opens_block(index)
            if (stands_out and not self._is_item(index)) or line.copies >= HEADING_SIZE:
                return True
        if line.style == "Name (4)" or (is_label and line.style != BARE):
            differing = takewhile(lambda card: card.style != line.style, self._cards_below(index))
            return (not line.card or self._opens_block(index)) and _sums_up(line, differing)
        return index in self._categories and len(self._categories) > 1

    def _is_item(self, index: int) -> bool:
        """Return whether a line has the next one's bullet, in a list whose headings have none."""
        bullet = bullet_of(self.messages[index])
        return (
            bool(bullet)
            and bullet == bullet_of(self.messages[index + 1])
            and bullet not in self._heading_bullets
        )

    @cached_property
    def _heading_bullets(self) -> set[str]:
        lines = zip(self.messages, self.lines, self.parsed, strict=True)
        others = ((message, text) for message, text, line in lines if line and not line.card)
        return {
            bullet_of(message) for message, text in others if self.dialect.is_heading_label(text)
        }

    @cached_property
    def _categories(self) -> set[int]:
        """Lines that are no card, each with a gap above it and a counted card right below."""
        return {
            index
            for index, (line, below) in enumerate(zip(self.parsed, self.parsed[1:], strict=False))
            if line and line.style == BARE and not line.card and _looks_like_a_name(line)
            if below and below.card and below.style != BARE and not self.chat.is_bulleted(index)
            if (index == 0 or not self.lines[index - 1]) and not self.names.is_misspelt(line.name)
        }

    def _is_title(self, index: int, line: CardLine) -> bool:
        text = self.lines[index]
        if line.zone or not self._lacks_title:
            return False
        if line.style not in LABEL_STYLES:
            return self._is_numbered_title(index, line)
        if (index in self.chat.lines and index != self.chat.title) or self.chat.hides_a_card(index):
            return False
        if not re.match(r"\W*(?:[^\W\d]|\d+(?:st|nd|rd|th)\b)", text):
            return False
        if line.card or self.names.is_garbled(line.name) or self.names.is_garbled(text):
            return self._stands_apart(index, line)
        if self._is_outside_fence(index, line) and self._fence_has_title:
            return False
        if self._is_emphasised(index):
            return True
        after = self.lines[index + 1] if index + 1 < len(self.lines) else None
        if line.style == BARE and after is not None and (not after or is_detail(after)):
            return True
        # Among lines like itself it is a card that we do not know.
        below = next(self._cards_below(index), None)
        if below is None or self.chat.is_bulleted(index):
            return False
        return below.style != line.style or self._lacks_the_bullet(index)

    def _is_numbered_title(self, index: int, line: CardLine) -> bool:
        """Return whether a line like **4 Seasons** is emphasised, above a gap and like no card."""
        if line.card or line.style != PLAIN or self.zone or not self._is_emphasised(index):
            return False
        is_like_a_card = self.chat.is_like_a_card(index) or self.names.resembles(line.name)
        return self.lines[index + 1 : index + 2] == [""] and not is_like_a_card

    def _stands_apart(self, index: int, line: CardLine) -> bool:
        """Return whether a line that is a card's name, or nearly, is still plainly the title.

        It takes emphasis or a plural, and a second sign. The very name must also be listed below.
        """
        below = next(self._cards_below(index), None)
        if line.style != BARE or below is None or self.zone or self.chat.is_bulleted(index):
            return False
        if line.card and not any(one and one.card == line.card for one in self.parsed[index + 1 :]):
            return False
        singulars = (re.sub(f"{ending}$", "", name_key(line.name)) for ending in ("s", "es"))
        is_plural = not line.card and any(map(self.names.identify, singulars))
        is_emphasised, lacks_bullet = self._is_emphasised(index), self._lacks_the_bullet(index)
        has_gap = not self.lines[index + 1] and (is_emphasised or below.style != BARE)
        signs = is_emphasised + is_plural + has_gap + lacks_bullet
        return (is_emphasised or is_plural) and signs > 1

    def _is_emphasised(self, index: int) -> bool:
        """Return whether a line is emphasised or underlined, in a list whose cards are not."""
        is_underlined = bool(re.fullmatch("[-=]{3,}", "".join(self.written[index + 1 : index + 2])))
        is_marked = is_emphasised(self.messages[index])
        return (is_marked or is_underlined) and not self.chat.emphasises_cards

    def _lacks_the_bullet(self, index: int) -> bool:
        return "" not in self.chat.bullets and not bullet_of(self.messages[index])

    def _take_title(self, title: str, line: CardLine) -> None:
        is_doubtful = self.names.is_garbled(line.name)
        self.recorder.title(title, assumed=not is_doubtful)
        if is_doubtful:
            self.recorder.note(
                f"{quoted(title)} was read as the deck's title. If it is a card, give it a count."
            )

    def _is_outside_fence(self, index: int, line: CardLine) -> bool:
        if line.card or line.style != BARE or not self._fenced or index in self._fenced:
            return False
        if index > min(self._fenced) and self.chat.is_like_a_card(index):
            return False
        return not (re.match(r"\W*\d", line.name) or self.chat.offers_a_card(index))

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
            line if line and (line.card or not self._is_remark(index)) else None
            for index, line in enumerate(self.parsed)
        ]

    @cached_property
    def _details(self) -> set[int]:
        return {index for index, text in enumerate(self.lines) if is_detail(text)}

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
        self.ini_section = label_key(label) if INI_SECTION.fullmatch(label) else ""
        is_aside = FORGE_PILES.fullmatch(label) or ASIDE_HEADING.search(label)
        if zone := "maybe" if is_aside else self.dialect.zone_of_label(label):
            self.zone, self.is_grouped = zone, False
        elif self.ini_section and label_key(label) in ("commander", "metadata"):
            self.zone = None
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

    def _is_remark(self, index: int) -> bool:
        text = self.lines[index]
        if index in self.chat.lines or is_total(text, self.names):
            return True
        return self.dialect.is_heading_label(text) or is_detail(text)


def _sums_up(line: CardLine, cards: Iterator[CardLine]) -> bool:
    """Return whether the line's number is the size of the block below it."""
    return line.copies == sum(card.copies for card in cards) > 0


def _looks_like_a_name(line: CardLine) -> bool:
    return line.name[:1].isalpha() and len(line.name.split()) <= 8
