"""A symbol on a face: an icon on a coloured disc."""

from typing import NamedTuple

from cards.faces.colours import WHITE, Colour


class Symbol(NamedTuple):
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
