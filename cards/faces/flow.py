"""Setting paragraphs in a box, at the largest size that holds them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cards.faces.fonts import printable
from cards.faces.measures import Box
from cards.faces.pen import CAP_HEIGHT, POINT, Pen
from cards.faces.pieces import Piece, Words

Paragraph = Sequence[Piece]

_LEADING = 1.27
_PARAGRAPH_GAP = 0.38
_SIZE_STEP = 0.25


@dataclass(frozen=True)
class Line:
    pieces: tuple[Piece, ...]
    top: float  # in ems from the top of the block


@dataclass(frozen=True)
class Block:
    lines: tuple[Line, ...]
    size: float
    shortened: bool = False

    @property
    def height(self) -> float:
        return (self.lines[-1].top + _LEADING) * self.size * POINT if self.lines else 0

    @property
    def width(self) -> float:
        return max((_ems(line.pieces) for line in self.lines), default=0) * self.size * POINT

    def draw(self, pen: Pen, x: float, y: float) -> None:
        em = self.size * POINT
        for line in self.lines:
            left, baseline = x, y + (line.top + (_LEADING + CAP_HEIGHT) / 2) * em
            for piece in _joined(line.pieces):
                piece.draw(pen, left, baseline, self.size)
                left += piece.ems * em

    def draw_in_middle(self, pen: Pen, box: Box) -> None:
        self.draw(pen, box.x, box.y + (box.height - self.height) / 2)


def fit(
    paragraphs: Sequence[Paragraph], box: Box, largest: float, smallest: float, notice: Words
) -> Block:
    """What does not fit at the smallest size is left off, and the block ends with the notice."""
    units = [list(_unbreakable_units(paragraph)) for paragraph in paragraphs]
    size = largest
    while True:
        room_across, room_down = box.width / (size * POINT), box.height / (size * POINT)
        lines, complete = _lines_within(units, room_across, room_down)
        if complete:
            return Block(lines, size)
        if size <= smallest:
            return Block(_ending_with(notice, lines, room_across), size, shortened=True)
        size = max(smallest, size - _SIZE_STEP)


def _lines_within(
    paragraphs: list[list[list[Piece]]], across: float, down: float
) -> tuple[tuple[Line, ...], bool]:
    lines: list[Line] = []
    top = 0.0
    for units in paragraphs:
        for pieces in _wrapped(units, across):
            if top + _LEADING > down or _ems(pieces) > across:
                return tuple(lines), False
            lines.append(Line(tuple(pieces), top))
            top += _LEADING
        top += _PARAGRAPH_GAP
    return tuple(lines), True


def _wrapped(units: list[list[Piece]], across: float) -> Iterator[list[Piece]]:
    line: list[Piece] = []
    used = 0.0
    for unit in _split_to_width(units, across):
        if line and used + _ems(_trimmed(unit)) > across:
            yield _trimmed(line)
            line, used = [], 0.0
        line += unit
        used += _ems(unit)
    if line:
        yield _trimmed(line)


def _unbreakable_units(paragraph: Paragraph) -> Iterator[list[Piece]]:
    """Runs of pieces with no space inside, each with the space that follows it."""
    unit: list[Piece] = []
    for piece in paragraph:
        for part in _split_words(piece, r" +|[^ ]+"):
            unit.append(part)
            if _is_space(part):
                yield unit
                unit = []
    if unit:
        yield unit


def _split_to_width(units: list[list[Piece]], across: float) -> Iterator[list[Piece]]:
    for unit in units:
        if _ems(_trimmed(unit)) <= across:
            yield unit
        else:
            yield from ([part] for piece in unit for part in _split_words(piece, "."))


def _split_words(piece: Piece, pattern: str) -> list[Piece]:
    if not isinstance(piece, Words):
        return [piece]
    return [replace(piece, text=part) for part in re.findall(pattern, printable(piece.text))]


def _ending_with(notice: Words, lines: tuple[Line, ...], across: float) -> tuple[Line, ...]:
    *whole, last = lines or (Line((), 0),)
    pieces = list(last.pieces)
    while pieces and _ems([*pieces, notice]) > across:
        pieces.pop()
    return (*whole, Line((*_trimmed(pieces), notice), last.top))


def _joined(pieces: Sequence[Piece]) -> list[Piece]:
    """Neighbouring words of one style as one string, which is smaller and selects better."""
    joined: list[Piece] = []
    for piece in pieces:
        last = joined[-1] if joined else None
        if (
            isinstance(piece, Words)
            and isinstance(last, Words)
            and (last.font, last.colour) == (piece.font, piece.colour)
        ):
            joined[-1] = replace(last, text=last.text + piece.text)
        else:
            joined.append(piece)
    return joined


def _trimmed(pieces: list[Piece]) -> list[Piece]:
    return pieces[:-1] if pieces and _is_space(pieces[-1]) else pieces


def _is_space(piece: Piece) -> bool:
    return isinstance(piece, Words) and not piece.text.strip(" ")


def _ems(pieces: Sequence[Piece]) -> float:
    return sum(piece.ems for piece in pieces)
