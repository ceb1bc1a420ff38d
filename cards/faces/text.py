"""Typesetting: the pieces of a line of text, and fitting paragraphs of them into a box."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cards.faces.fonts import Font, printable, width_in_ems
from cards.faces.pen import CAP_HEIGHT, POINT, Pen, Style
from cards.faces.primitives import GREY, INK, WHITE, Box, Colour, Symbol

MARK_COLOUR = Colour.of("8a2bb0")

_MARK_SIZE = 0.86
_MARK_GAP = 0.08
_BADGE = 1.16
_BADGE_MARGIN = 0.07
_BUBBLE = 1.7
_CAPTION = 0.86
_CAPTION_END = 0.4
_LEADING = 1.27
_PARAGRAPH_GAP = 0.38
_SIZE_STEP = 0.25
_WORD = re.compile(r"[^ ]+ *| +")


@dataclass(frozen=True)
class Words:
    text: str
    font: Font = Font.REGULAR
    colour: Colour = INK

    @property
    def ems(self) -> float:
        return width_in_ems(self.text, self.font)

    def draw(self, pen: Pen, x: float, baseline: float, size: float) -> None:
        pen.text(self.text, x, baseline, Style(size, self.font, self.colour))


SPACE = Words(" ")
SEPARATOR = Words(" · ", colour=GREY)
ELLIPSIS = Words("…", Font.BOLD)


@dataclass(frozen=True)
class Mark:
    """A † or * after a value. It is raised and set apart, or in greyscale a † would read as a t."""

    sign: str

    @property
    def ems(self) -> float:
        return _MARK_GAP + width_in_ems(self.sign, Font.BOLD) * _MARK_SIZE

    def draw(self, pen: Pen, x: float, baseline: float, size: float) -> None:
        em, style = Style(size).em, Style(size * _MARK_SIZE, Font.BOLD, MARK_COLOUR)
        pen.text(self.sign, x + _MARK_GAP * em, baseline - 0.27 * em, style)


@dataclass(frozen=True)
class Blank:
    """A line to write an unknown value on."""

    ems: float

    def draw(self, pen: Pen, x: float, baseline: float, size: float) -> None:
        end = x + self.ems * Style(size).em
        pen.line((x + 0.5, baseline + 0.3), (end, baseline + 0.3), GREY, 0.15)


@dataclass(frozen=True)
class Badge:
    """A symbol within text, with its count on a tab under the leading edge."""

    symbol: Symbol
    count: int = 1

    @property
    def ems(self) -> float:
        return self._tab_ems + _BADGE + self._caption_ems + 2 * _BADGE_MARGIN

    def draw(self, pen: Pen, x: float, baseline: float, size: float) -> None:
        em = Style(size).em
        top = baseline - (CAP_HEIGHT + _BADGE) * em / 2
        whole = Box(x, top, self.ems * em, _BADGE * em).inset(_BADGE_MARGIN * em, 0)
        tab = self._tab_ems * em
        if tab:
            self._draw_tab(pen, whole._replace(width=tab), size)
        body = whole._replace(x=whole.x + tab, width=whole.width - tab)
        self._draw_body(pen, body, size)
        if self.symbol.name and not self.symbol.captioned:
            pen.hidden_text(f"[{self.symbol.name}]", body, baseline, Style(size))

    @property
    def _tab_ems(self) -> float:
        return 0 if self.count == 1 else width_in_ems(str(self.count), Font.BOLD) * _CAPTION + 0.45

    @property
    def _caption_ems(self) -> float:
        if not self.symbol.captioned:
            return 0
        return width_in_ems(self.symbol.name, Font.BOLD) * _CAPTION + _CAPTION_END + 0.1

    def _draw_tab(self, pen: Pen, tab: Box, size: float) -> None:
        tucked = tab._replace(width=tab.width + tab.height / 2).inset(0, tab.height * 0.04)
        pen.fill(tucked, INK, radius=tab.height / 5)
        pen.centred(str(self.count), *tab.centre, Style(size * _CAPTION, Font.BOLD, WHITE))

    def _draw_body(self, pen: Pen, body: Box, size: float) -> None:
        symbol, side = self.symbol, body.height
        pen.fill(body, symbol.ground, radius=side / 2)
        if not symbol.solid:
            pen.outline(body, symbol.colour, radius=side / 2, weight=0.14)
        shift = side * 0.1 if symbol.captioned else 0
        icon = Box.around(body.x + side / 2 + shift, body.centre[1], side * 0.76)
        pen.icon(symbol.icon, icon, symbol.figure)
        if symbol.captioned:
            style = Style(size * _CAPTION, Font.BOLD, symbol.figure)
            middle = body.x + side + shift + style.width(symbol.name) / 2
            pen.centred(symbol.name, middle, body.centre[1], style)


@dataclass(frozen=True)
class Bubble:
    """A Yield: a round bubble taller than the line, with its count on a tab and its name beside."""

    symbol: Symbol
    count: int = 1

    @property
    def ems(self) -> float:
        caption = width_in_ems(self.symbol.name, Font.BOLD) * _CAPTION
        return self._tab_ems + _BUBBLE + caption + 0.4

    def draw(self, pen: Pen, x: float, baseline: float, size: float) -> None:
        symbol, em = self.symbol, Style(size).em
        tab, side, y = self._tab_ems * em, _BUBBLE * em, baseline - CAP_HEIGHT * em / 2
        if tab:
            pen.fill(Box(x, y - 0.55 * em, tab + side / 2, 1.1 * em), INK, radius=em / 4)
            pen.centred(str(self.count), x + tab / 2, y, Style(size, Font.BOLD, WHITE))
        disc = Box.around(x + tab + side / 2, y, side)
        pen.fill(disc, symbol.ground, side / 2)
        pen.outline(disc, INK, side / 2, weight=0.2)
        pen.icon(symbol.icon, Box.around(*disc.centre, side * 0.7), symbol.figure)
        style = Style(size * _CAPTION, Font.BOLD, symbol.figure)
        pen.text(symbol.name, disc.right + 0.18 * em, y + style.em * CAP_HEIGHT / 2, style)

    @property
    def _tab_ems(self) -> float:
        return 0 if self.count == 1 else width_in_ems(str(self.count), Font.BOLD) + 0.5


Piece = Words | Mark | Blank | Badge | Bubble
Paragraph = Sequence[Piece]


def replace_notation(
    text: str,
    notation: re.Pattern[str],
    drawn: Callable[[re.Match[str]], Paragraph],
    colour: Colour = INK,
) -> list[Piece]:
    """Turn text into words and symbols. A match for which `drawn` gives nothing stays as typed."""
    pieces: list[Piece] = []
    end = 0
    for match in notation.finditer(text):
        if symbols := drawn(match):
            pieces += [Words(text[end : match.start()], colour=colour), *symbols]
            end = match.end()
    return [*pieces, Words(text[end:], colour=colour)]


@dataclass(frozen=True)
class Line:
    pieces: tuple[Piece, ...]
    top: float  # in ems from the top of the block


@dataclass(frozen=True)
class Block:
    """Lines of text, set at one size."""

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
    """A measured piece. If the piece is `Words`, the span is only the `text` within it."""

    piece: Piece
    text: str
    ems: float
    # Of a space at its end, which a line may drop.
    space: float = 0


# Spans with their width, or a line's spans with its top.
_Spans = tuple[list[_Span], float]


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

    def lines(self, across: float) -> Iterator[_Spans]:
        """Yield the paragraph's lines, each with its width."""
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
    def _words(self) -> list[_Spans]:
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
    """Set paragraphs in a box, at the largest size that holds them.

    What does not fit at the smallest size is left off, and the block ends with the notice.
    """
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


def _rows_within(texts: list[_Text], across: float, down: float) -> tuple[list[_Spans], bool]:
    """Return the lines that fit, each with its top, and whether that is all of them."""
    rows: list[_Spans] = []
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


def _letters(word: list[_Span]) -> list[_Spans]:
    return [([letter], letter.ems) for span in word for letter in _split(span, span.text)]


def _ending_with(notice: Words, line: list[_Span], across: float) -> list[_Span]:
    spans = [word for span in line for word in _split(span, _WORD.findall(span.text))]
    while spans and sum(span.ems for span in spans) - spans[-1].space + notice.ems > across:
        spans.pop()
    if spans:
        spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip(" "))
    return [*spans, _span(notice, notice.text)]


def _joined(spans: list[_Span]) -> tuple[Piece, ...]:
    """Join neighbouring words of one style into one string, which is smaller and selects better."""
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
