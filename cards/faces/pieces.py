"""What a line of text is made of. Each piece knows its width in ems and draws itself."""

from dataclasses import dataclass

from cards.faces.colours import GREY, INK, WHITE, Colour
from cards.faces.fonts import Font, width_in_ems
from cards.faces.measures import Box
from cards.faces.pen import CAP_HEIGHT, Pen, Style
from cards.faces.symbols import Symbol

MARK_COLOUR = Colour.of("8a2bb0")

_MARK_SIZE = 0.86
_MARK_GAP = 0.08
_BADGE = 1.16
_BADGE_MARGIN = 0.07
_BUBBLE = 1.7
_CAPTION = 0.86
_CAPTION_END = 0.4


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
    """A rule to write an unknown value on."""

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
