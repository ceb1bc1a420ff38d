"""Setting paragraphs in a box, at the largest size that holds them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cards.faces.fonts import printable, width_in_ems
from cards.faces.measures import Box
from cards.faces.pen import CAP_HEIGHT, POINT, Pen
from cards.faces.pieces import Piece, Words

Paragraph = Sequence[Piece]

_LEADING = 1.27
_PARAGRAPH_GAP = 0.38
_SIZE_STEP = 0.25
_WORD = re.compile(r"[^ ]+ *| +")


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
            for piece in line.pieces:
                piece.draw(pen, left, baseline, self.size)
                left += piece.ems * em

    def draw_in_middle(self, pen: Pen, box: Box) -> None:
        self.draw(pen, box.x, box.y + (box.height - self.height) / 2)


class _Span(NamedTuple):
    """A piece or, of words, the part that is `text`."""

    piece: Piece
    text: str
    ems: float
    # Of a space at its end, which a line may drop.
    space: float = 0


_Row = tuple[list[_Span], float]


class _Text:
    """A paragraph, measured once for all the sizes that are tried."""

    def __init__(self, paragraph: Paragraph) -> None:
        self._whole = [
            _span(piece, printable(piece.text))
            if isinstance(piece, Words)
            else _Span(piece, "", piece.ems)
            for piece in paragraph
        ]
        self._ems = sum([span.ems for span in self._whole]) - self._whole[-1].space

    def lines(self, across: float) -> Iterator[tuple[list[_Span], float]]:
        """Each with its width."""
        if self._ems <= across:
            yield self._whole, self._ems
            return
        line: list[_Span] = []
        used = 0.0
        for word in self._words:
            for spans, ems in (
                [word] if word[1] - word[0][-1].space <= across else _letters(word[0])
            ):
                if line and used + ems - spans[-1].space > across:
                    yield line, used - line[-1].space
                    line, used = [], 0.0
                line += spans
                used += ems
        yield line, used - line[-1].space

    @cached_property
    def _words(self) -> list[tuple[list[_Span], float]]:
        """Runs with no space inside, each with the space that follows it, and their widths."""
        words = []
        word: list[_Span] = []
        ems = 0.0
        for whole in self._whole:
            for span in _split(whole, _WORD.findall(whole.text)):
                word.append(span)
                ems += span.ems
                if span.space:
                    words.append((word, ems))
                    word, ems = [], 0.0
        return [*words, (word, ems)] if word else words


def fit(
    paragraphs: Sequence[Paragraph], box: Box, largest: float, smallest: float, notice: Words
) -> Block:
    """What does not fit at the smallest size is left off, and the block ends with the notice."""
    texts = [_Text(paragraph) for paragraph in paragraphs if paragraph]
    size = largest
    while True:
        across, down = box.width / (size * POINT), box.height / (size * POINT)
        rows, complete = _rows_within(texts, across, down)
        if complete or size <= smallest:
            break
        size = max(smallest, size - _SIZE_STEP)
    if not complete:
        spans, top = rows.pop() if rows else ([], 0)
        rows.append((_ending_with(notice, spans, across), top))
    lines = tuple([Line(_joined(spans), top) for spans, top in rows])
    return Block(lines, size, shortened=not complete)


def _rows_within(texts: list[_Text], across: float, down: float) -> tuple[list[_Row], bool]:
    """The lines that fit, each with its top, and whether that is all of them."""
    rows: list[_Row] = []
    top = 0.0
    for text in texts:
        for spans, ems in text.lines(across):
            if top + _LEADING > down or ems > across:
                return rows, False
            rows.append((spans, top))
            top += _LEADING
        top += _PARAGRAPH_GAP
    return rows, True


def _span(words: Words, text: str) -> _Span:
    spaces = len(text) - len(text.rstrip(" "))
    space = spaces and spaces * width_in_ems(" ", words.font)
    return _Span(words, text, width_in_ems(text, words.font), space)


def _split(span: _Span, parts: Sequence[str]) -> list[_Span]:
    piece = span.piece
    if len(parts) < 2 or not isinstance(piece, Words):
        return [span]
    return [_span(piece, part) for part in parts]


def _letters(word: list[_Span]) -> list[tuple[list[_Span], float]]:
    return [([letter], letter.ems) for span in word for letter in _split(span, span.text)]


def _ending_with(notice: Words, line: list[_Span], across: float) -> list[_Span]:
    spans = [word for span in line for word in _split(span, _WORD.findall(span.text))]
    while spans and sum(span.ems for span in spans) - spans[-1].space + notice.ems > across:
        spans.pop()
    if spans:
        spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip(" "))
    return [*spans, _span(notice, notice.text)]


def _joined(spans: list[_Span]) -> tuple[Piece, ...]:
    """Neighbouring words of one style as one string, which is smaller and selects better."""
    pieces: list[Piece] = []
    text = ""
    for (piece, part, _, _), after in zip(spans, [*spans[1:], None], strict=True):
        if not isinstance(piece, Words):
            pieces.append(piece)
            continue
        text += part
        if after is None:
            text = text.rstrip(" ")
        elif after.piece is piece or _same_style(piece, after.piece):
            continue
        if text:
            pieces.append(Words(text, piece.font, piece.colour))
        text = ""
    return tuple(pieces)


def _same_style(words: Words, other: Piece) -> bool:
    return isinstance(other, Words) and (other.font, other.colour) == (words.font, words.colour)


def _ems(pieces: Sequence[Piece]) -> float:
    return sum(piece.ems for piece in pieces)
