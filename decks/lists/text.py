"""Plain text: every line is a card, a heading, a title, a comment, a total or a problem."""

import re
from collections.abc import Iterator
from itertools import takewhile

from decks.lists.decklist import Decklist, Entry, Names, Unreadable, Zone, quoted
from decks.lists.headings import is_heading_label, zone_of_label
from decks.lists.lines import BARE, LONGEST_LINE, CardLine, parse_card_line

UNREADABLE_MARK = "?"
# A heading or a title may be written so. "4 Name" and "Name x4" always mean cards.
LABEL_STYLES = (BARE, "Name (4)", "Name 4")
HOW_TO_WRITE = "write a count and a name, as in “4 Kelp”"

FENCE = re.compile(r"^(?:```|~~~)(?:[a-z]*$)?|```$")
BULLET = re.compile(r"^(?:[-*+–—>] |[•·◦▪] ?|\d+[.)] (?=\d|.* [x×]\d+$))+")
EMPHASIS = re.compile(r"\*\*|__|`")
COMMENT = re.compile(r"(?:#+|//+|;;) ?(?P<text>.*)")
TITLE = re.compile(r"(?:deck ?name|name|title|deck) ?[:=] ?(?P<title>(?!\d+(?: cards)?$).+)", re.I)
ARENA_TITLE = re.compile(r"name (?P<title>.+)", re.I)
TOTAL = re.compile(
    r"\d+ cards?(?: in total| total| \(.*\))?\.?"
    r"|(?:grand |sub)?total(?: cards)?[ :=,;]*\d+(?: cards)?",
    re.I,
)
SIDEBOARD_PREFIX = re.compile(r"SB: ?(?=.)", re.I)


def read_text(text: str, names: Names) -> Decklist:
    return _TextReader(text, names).read()


def _clean(line: str) -> str:
    line = FENCE.sub("", " ".join(line.split()))
    if len(line) > LONGEST_LINE or COMMENT.match(line):
        return line
    line = EMPHASIS.sub("", BULLET.sub("", line)).replace('"', "")
    # A rule such as ----- or a spreadsheet's empty row separates blocks, as a blank line does.
    return line.strip(" ,;|") if line.strip(" -=_*~,;|") else ""


class _TextReader:
    def __init__(self, text: str, names: Names) -> None:
        self.names = names
        self.lines = [_clean(line) for line in text.split("\n")]
        self.parsed = [self._parse(line) for line in self.lines]
        self.decklist = Decklist()
        self.zone: Zone | None = None
        self.section_has_cards = False

    def read(self) -> Decklist:
        for index, text in enumerate(self.lines):
            if not text:
                self._end_block()
            elif comment := COMMENT.fullmatch(text):
                self._read_comment(comment["text"])
            elif line := self.parsed[index]:
                self._read_line(index, line)
            else:
                self._reject(index)
        return self.decklist

    def _parse(self, text: str) -> CardLine | None:
        if not 0 < len(text) <= LONGEST_LINE or text.startswith(UNREADABLE_MARK):
            return None
        if prefix := SIDEBOARD_PREFIX.match(text):
            return parse_card_line(text[prefix.end() :], self.names)._replace(zone="alien")
        return None if COMMENT.match(text) else parse_card_line(text, self.names)

    def _read_line(self, index: int, line: CardLine) -> None:
        text = self.lines[index]
        if not line.card and TOTAL.fullmatch(text):
            return
        if self._is_heading(index, line):
            self._start_section(line.name)
            if line.card or not is_heading_label(line.name):
                self.decklist.note(index + 1, f"{quoted(text)} was read as a heading.")
        elif title := self._title(index, line):
            self.decklist.title = title
            self.decklist.note(index + 1, f"{quoted(title)} was read as the deck's title.")
        elif line.card or _looks_like_a_name(line):
            zone = "maybe" if self.zone == "maybe" else line.zone or self.zone
            self.decklist.entries.append(Entry(line.name, line.copies, line.card, zone, index + 1))
            self.section_has_cards = True
        else:
            self._reject(index)

    def _read_comment(self, text: str) -> None:
        """Deckstats and Markdown write their headings as comments."""
        label = re.sub(r"[(\[]?\d+[)\]]?", "", text[:LONGEST_LINE]).strip()
        commented_out_card = self.names.identify(label.removeprefix("x ")) and text[0].isdigit()
        if is_heading_label(label) and not commented_out_card:
            self._start_section(label)
        elif text:
            self.decklist.comments.append(text)

    def _is_heading(self, index: int, line: CardLine) -> bool:
        """Zoo is a card as well as the Main Deck's name, so the lines below it have a say."""
        if line.style == BARE and self.lines[index].endswith(":"):
            return True
        if line.style not in LABEL_STYLES:
            return False
        if not line.card and is_heading_label(line.name):
            return True
        below = self._cards_below(index)
        if zone_of_label(line.name) and self._opens_block(index):
            first = next(below, None)
            return first is not None and (first.style != line.style or line.copies >= 10)
        differing = takewhile(lambda card: card.style != line.style, below)
        return line.style == "Name (4)" and line.copies == sum(card.copies for card in differing)

    def _title(self, index: int, line: CardLine) -> str | None:
        if line.card or self.decklist.title or self.decklist.entries:
            return None
        text = self.lines[index]
        after_about = index > 0 and self.lines[index - 1].lower() == "about"
        if stated := (ARENA_TITLE if after_about else TITLE).fullmatch(text):
            return stated["title"]
        if line.style not in LABEL_STYLES or not re.match(r"\W*[^\W\d]", text):
            return None
        if self.names.is_misspelt(line.name):
            return None
        if line.style == BARE and self.lines[index + 1 : index + 2] == [""]:
            return text
        # Among lines like itself it is a card that we do not know.
        below = next(self._cards_below(index), None)
        return text if below and below.style != line.style else None

    def _cards_below(self, index: int) -> Iterator[CardLine]:
        """The card lines of the block that follows, past any blank lines and headings."""
        begun = False
        for below in range(index + 1, len(self.lines)):
            line = self.parsed[below]
            is_label = line and (is_heading_label(line.name) or TOTAL.fullmatch(self.lines[below]))
            if line and (line.card or not is_label):
                begun = True
                yield line
            elif begun:
                return

    def _opens_block(self, index: int) -> bool:
        return not self.decklist.entries or not self.lines[index - 1]

    def _start_section(self, label: str) -> None:
        if (zone := zone_of_label(label)) or self.zone == "alien":
            self.zone = zone
        self.section_has_cards = False

    def _end_block(self) -> None:
        """After a gap the cards' types place them again. A maybe pile runs to the next heading."""
        if self.section_has_cards and self.zone != "maybe":
            self.zone = None

    def _reject(self, index: int) -> None:
        text = self.lines[index].removeprefix(UNREADABLE_MARK).strip()
        self.decklist.unreadable.append(Unreadable(text, HOW_TO_WRITE, index + 1))


def _looks_like_a_name(line: CardLine) -> bool:
    return line.name[:1].isalpha() and len(line.name.split()) <= 8
