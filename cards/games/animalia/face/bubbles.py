"""Draws a cost as a row of bubbles. A compound column is stacked, and a count sits on a tab."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cards.faces.fonts import Font
from cards.faces.pen import Pen, Style
from cards.faces.primitives import GREY, INK, WHITE, Box, Symbol

_DIAMETER = 10.4
_STACK_STEP = 8.0
_GAP = 1.0
_CAPTION_SIZE = 5.6
_CAPTION_WIDTH = 8.2
_COUNT_SIZE = 10.5

# Any smaller, and the captions could not be read.
_SMALLEST_SCALE = 0.75


@dataclass(frozen=True)
class Stack:
    """One column of a cost. With no symbols it is an empty bubble to write in."""

    symbols: tuple[Symbol, ...]
    count: int = 1

    @property
    def tab_width(self) -> float:
        return 0 if self.count == 1 else Style(_COUNT_SIZE, Font.BOLD).width(str(self.count)) + 1.9

    @property
    def width(self) -> float:
        return self.tab_width + _DIAMETER

    @property
    def height(self) -> float:
        return _DIAMETER + _STACK_STEP * max(0, len(self.symbols) - 1)


def is_legible(stacks: Sequence[Stack], box: Box) -> bool:
    caption = Style(_CAPTION_SIZE, Font.BOLD)
    lines = [line for s in stacks for symbol in s.symbols for line in symbol.name.split(" ", 1)]
    narrowing = min([1, *(_CAPTION_WIDTH / caption.width(line) for line in lines)])
    return scale_within(stacks, box) * narrowing >= _SMALLEST_SCALE


def row_size(stacks: Sequence[Stack]) -> tuple[float, float]:
    width = sum(stack.width for stack in stacks) + _GAP * (len(stacks) - 1)
    return width, max(stack.height for stack in stacks)


def scale_within(stacks: Sequence[Stack], box: Box) -> float:
    width, height = row_size(stacks)
    return min(1, box.width / width, box.height / height)


def rooms_around(stacks: Sequence[Stack], box: Box) -> Iterator[Box]:
    """Yield the free corners of the box: right of the first few stacks, and under the others."""
    scale = scale_within(stacks, box)
    for index in range(len(stacks) + 1):
        left = sum(stack.width + _GAP for stack in stacks[:index]) * scale
        top = max((stack.height + _GAP for stack in stacks[index:]), default=0) * scale
        yield Box(box.x + left, box.y + top, box.width - left, box.height - top)


def draw_row(pen: Pen, stacks: Sequence[Stack], box: Box) -> None:
    scale, x = scale_within(stacks, box), box.x
    for stack in stacks:
        tab = stack.tab_width * scale
        if tab:
            _draw_tab(pen, stack.count, Box(x, box.y + 2.6 * scale, tab, 5.2 * scale), scale)
        _draw_stack(pen, stack, Box(x + tab, box.y, _DIAMETER * scale, stack.height * scale), scale)
        x += (stack.width + _GAP) * scale


def _draw_tab(pen: Pen, count: int, tab: Box, scale: float) -> None:
    tucked = tab._replace(width=tab.width + 3 * scale)
    pen.fill(tucked.inset(-0.3, -0.3), WHITE, radius=1.3 * scale + 0.3)
    pen.fill(tucked, INK, radius=1.3 * scale)
    x, y = tab.centre
    pen.centred(str(count), x, y, Style(_COUNT_SIZE * scale, Font.BOLD, WHITE))


def _draw_stack(pen: Pen, stack: Stack, box: Box, scale: float) -> None:
    radius = box.width / 2
    pen.fill(box.inset(-0.3, -0.3), WHITE, radius + 0.3)
    with pen.clipped(box, radius):
        for index, symbol in enumerate(stack.symbols):
            top = box.y + (index * _STACK_STEP + (1.2 if index else 0)) * scale
            pen.fill(box._replace(y=top, height=box.bottom - top), symbol.ground)
    pen.outline(box, INK if stack.symbols else GREY, radius, weight=0.25)
    for index, symbol in enumerate(stack.symbols):
        _draw_symbol(pen, symbol, box.centre[0], box.y + index * _STACK_STEP * scale, scale)


def _draw_symbol(pen: Pen, symbol: Symbol, x: float, top: float, scale: float) -> None:
    lines = symbol.name.split(" ", 1)
    side, middle, first_line = (4.9, 3.95, 7.45) if len(lines) == 1 else (3.2, 2.7, 5.5)
    pen.icon(symbol.icon, Box.around(x, top + middle * scale, side * scale), symbol.figure)
    caption = Style(_CAPTION_SIZE * scale, Font.BOLD, symbol.figure)
    for index, line in enumerate(lines):
        y = top + (first_line + 1.95 * index) * scale
        pen.centred(line, x, y, caption.shrunk_to(line, _CAPTION_WIDTH * scale))
