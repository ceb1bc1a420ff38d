"""The frame: a colour and an icon for the card's type, and a foot in its affiliation's colours."""

from collections.abc import Sequence
from typing import NamedTuple

from cards.faces.colours import Colour
from cards.faces.measures import CARD, CORNER, Box
from cards.faces.pen import Pen
from cards.faces.symbols import Symbol
from engine.animalia.cards.definition import CardDefinition

_TYPES = {
    "resource": ("4d6b4a", "leaf"),
    "animalia": ("6e4826", "paw"),
    "event": ("a8382a", "lightning-bolt"),
    "ability": ("a35c0c", "star-four-points"),
    "instinct": ("8f2d5c", "eye"),
    "environment": ("1f5c8c", "image-filter-hdr"),
    "habitat": ("75661f", "home-variant"),
    "influence": ("45479a", "lightbulb-on"),
    "equipment": ("4d5a66", "tools"),
    "alien": ("4a2a72", "alien"),
    "deckend": ("261a3f", "flag-checkered"),
    "trophy": ("544a42", "trophy"),
}
_ANIMAL_TOKEN = ("3b3f42", "paw-outline")
_UNKNOWN_TYPE = ("666b6f", "help")


class Frame(NamedTuple):
    colour: Colour
    icon: str
    # From left to right. A Resource has them from top to bottom, and any other card on its foot.
    affiliation: tuple[Colour, ...]
    is_resource: bool


def frame_of(card: CardDefinition, affiliation: Sequence[Symbol]) -> Frame:
    is_animal_token = card.token and card.type == "animalia"
    code, icon = _ANIMAL_TOKEN if is_animal_token else _TYPES.get(card.type or "", _UNKNOWN_TYPE)
    colours, is_resource = tuple(symbol.colour for symbol in affiliation), card.type == "resource"
    if is_resource and affiliation:
        return Frame(colours[0], affiliation[0].icon, colours, is_resource)
    return Frame(Colour.of(code), icon, colours, is_resource)


def draw_frame(pen: Pen, frame: Frame, foot: float, bleed: float) -> None:
    """With bleed the corners are square, since the cut may fall anywhere near them."""
    whole = CARD.inset(-bleed, -bleed)
    top = whole.y if frame.is_resource else foot
    with pen.clipped(whole, 0 if bleed else CORNER):
        pen.fill(whole, frame.colour)
        for index, colour in enumerate(frame.affiliation):
            left = CARD.width * index / len(frame.affiliation) if index else whole.x
            pen.fill(Box(left, top, whole.right - left, whole.bottom - top), colour)
