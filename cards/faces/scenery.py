"""The frame's colour, and the landscape that stands where a picture would."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from cards.faces.colours import Colour
from cards.faces.measures import CARD, Box
from cards.faces.pen import Pen
from cards.faces.symbols import Symbol
from engine.animalia.cards.definition import CardDefinition


class Look(NamedTuple):
    frame: Colour
    emblem: str
    land: tuple[Colour, ...]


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
_UNKNOWN_TYPE = ("666b6f", "help")

# The Yield that says most about an animal comes first.
_TELLING_YIELDS = ("Baby", "Winged", "Insect", "Bird", "Plankton", "Aquatic")
# Decoration only: an animal whose name, family or traits have one of these words gets its icon.
_LIKENESSES = {
    "arachnid": "spider",
    "car": "car-side",
    "fish": "fish",
    "orca": "dolphin",
    "penguin": "penguin",
    "rabbit": "rabbit",
    "rat": "rodent",
    "shark": "shark",
    "whale": "dolphin",
}
_RIDGE_POINTS = 4


def look_of(card: CardDefinition, affiliation: Sequence[Symbol], yields: Sequence[Symbol]) -> Look:
    """The type gives the frame. The affiliation, or an animal's Yield, gives the landscape."""
    code, emblem = _TYPES.get(card.type or "", _UNKNOWN_TYPE)
    frame, land = Colour.of(code), tuple(symbol.colour for symbol in affiliation)
    if card.type == "resource" and affiliation:
        frame, emblem = land[0], affiliation[0].icon
    if telling := [symbol for name in _TELLING_YIELDS for symbol in yields if symbol.name == name]:
        emblem, land = telling[0].icon, (telling[-1].colour,)
    return Look(frame, _likeness(card) or emblem, land or (frame,))


def _likeness(card: CardDefinition) -> str | None:
    if card.type != "animalia":
        return None
    labels = (card.name, card.family or "", *(card.traits or ()))
    words = (word for label in labels for word in label.lower().split())
    return next((_LIKENESSES[word] for word in words if word in _LIKENESSES), None)


def draw_landscape(pen: Pen, look: Look, box: Box, emblem: Box | None, seed: str) -> None:
    """Each card has hills of its own, which helps to tell a hand of similar cards apart."""
    heights = random.Random(seed)
    pen.fill(box, look.land[0].tint(0.88))
    if emblem:
        # Clipped or not, a shape beyond the card's edge counts when a program measures the card.
        reach = min(10, CARD.right - emblem.right, emblem.y)
        for share, whiteness in ((1, 0.91), (0.6, 0.945), (0.2, 0.985)):
            halo = emblem.inset(-reach * share, -reach * share)
            pen.fill(halo, look.land[0].tint(whiteness), halo.width / 2)
    for index, (level, whiteness) in enumerate(((0.58, 0.76), (0.72, 0.62), (0.86, 0.46))):
        ridge = [level + heights.uniform(-0.11, 0.11) for _ in range(_RIDGE_POINTS)]
        pen.hills(box, ridge, look.land[index % len(look.land)].tint(whiteness))
    if emblem:
        # A bare silhouette: on a disc it would pass for one more bubble of the cost.
        pen.icon(look.emblem, emblem, look.land[0].tint(0.12))
