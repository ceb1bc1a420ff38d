"""One group as a box of name chips, with its title on the lower edge, where its food enters."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from reportlab.pdfbase.pdfmetrics import stringWidth

from cards.games.animalia.food_web.web import Group, Member
from engine.core.schema import PROPOSAL_MARK

FONT_SIZE = 12.5
CHIP_HEIGHT = 24
ICON_STEP = 21
TITLE_HEIGHT = 28
_GAP = 4
_PADDING = 9
_LONGEST_NAME = 200


@dataclass
class Chip:
    """One card's name in a box. Its position is within that box."""

    member: Member
    label: str
    width: int
    x: int = 0
    y: int = 0


@dataclass(eq=False)
class Box:
    """One group of cards, with its title on the lower edge, where its food enters."""

    group: Group
    title: str
    title_width: int
    chips: list[Chip]
    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0

    @property
    def centre(self) -> int:
        return self.x + self.width // 2

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def width_for(self, most_lines: int) -> int:
        """Return the least width at which the chips take at most that many lines."""
        widths = [chip.width for chip in self.chips]
        inner = max(*widths, self.title_width, sum(widths) // most_lines)
        while len(_lines(self.chips, inner)) > most_lines:
            inner += 6
        return inner + 2 * _PADDING

    def fill(self, width: int) -> None:
        """Set the box's size, and place its chips in centred lines."""
        lines = _lines(self.chips, width - 2 * _PADDING)
        for number, line in enumerate(lines):
            x = (width - sum(chip.width + _GAP for chip in line) + _GAP) // 2
            for chip in line:
                chip.x, chip.y = x, _PADDING + number * (CHIP_HEIGHT + _GAP)
                x += chip.width + _GAP
        self.width = width
        self.height = _PADDING + len(lines) * (CHIP_HEIGHT + _GAP) + TITLE_HEIGHT // 2 + _GAP


def box_of(group: Group) -> Box:
    title = _shortened(group.title.replace("+", " + "))
    title_width = round(_text_width(title) * 1.08) + 24 + ICON_STEP * len(group.symbols[:3])
    return Box(group, title, title_width, [_chip(member) for member in group.members])


def _chip(member: Member) -> Chip:
    copies = f"{member.copies}× " if member.copies else ""
    label = copies + _shortened(member.card.name + _distinction(member))
    return Chip(member, label, round(_text_width(label + PROPOSAL_MARK * member.is_proposed)) + 16)


def _distinction(member: Member) -> str:
    """Return the keyword that tells tokens of one name apart: the last word of their slug."""
    if not member.card.is_token:
        return ""
    ending = member.card.slug.rpartition("-")[2]
    keywords = member.card.record.values.get("keywords") or ()
    named = [word for word in keywords if word.lower() == ending and word not in member.card.name]
    return f" ({named[0]})" if named else ""


def _lines(chips: Sequence[Chip], width: int) -> list[list[Chip]]:
    lines: list[list[Chip]] = []
    room = 0
    for chip in chips:
        if chip.width > room:
            lines.append([])
            room = width
        lines[-1].append(chip)
        room -= chip.width + _GAP
    return lines


def _shortened(text: str) -> str:
    if _text_width(text) <= _LONGEST_NAME:
        return text
    text = text[:60]
    while _text_width(text) > _LONGEST_NAME - FONT_SIZE:
        text = text[:-1]
    return f"{text.rstrip()}…"


def _text_width(text: str) -> float:
    """Measure a text in Helvetica or Arial, which the style sheet asks for."""
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return float(stringWidth(text, "Helvetica", FONT_SIZE)) + wide * FONT_SIZE * 0.3
