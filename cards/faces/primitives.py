"""Boxes, colours and symbols: the plain values of drawing, which need no PDF library."""

from functools import lru_cache
from typing import NamedTuple


class Colour(NamedTuple):
    red: float
    green: float
    blue: float

    @classmethod
    def of(cls, code: str) -> "Colour":
        return cls(*(round(byte / 255, 3) for byte in bytes.fromhex(code)))

    @property
    def code(self) -> str:
        return bytes(round(part * 255) for part in self).hex()

    def tint(self, whiteness: float) -> "Colour":
        return _mixed(self, 1, whiteness)

    def shade(self, blackness: float) -> "Colour":
        return _mixed(self, 0, blackness)


@lru_cache(maxsize=1024)
def _mixed(colour: Colour, grey: float, share: float) -> Colour:
    return Colour(*(round(part + (grey - part) * share, 3) for part in colour))


WHITE = Colour.of("ffffff")
INK = Colour.of("1c1f21")
GREY = Colour.of("5f666b")


class Box(NamedTuple):
    """A rectangle in millimetres, from the top left corner."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, side: float) -> "Box":
        return cls(x - side / 2, y - side / 2, side, side)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


CARD = Box(0, 0, 63, 88)
CORNER = 2.5


class Symbol(NamedTuple):
    """A symbol on a face: an icon on a coloured disc."""

    name: str
    icon: str
    colour: Colour
    # What is exhausted or spent is a dark disc; food is a pale one.
    solid: bool
    # Within text, all but the rulebook's own marks have their name beside them.
    captioned: bool

    @property
    def ground(self) -> Colour:
        return self.colour if self.solid else self.colour.tint(0.86)

    @property
    def figure(self) -> Colour:
        return WHITE if self.solid else self.colour.shade(0.25)
