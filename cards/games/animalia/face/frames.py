"""Chooses an Animalia card's frame, and its placeholder for missing artwork."""

from collections.abc import Sequence
from typing import NamedTuple

from cards.faces.placeholders import Placeholder, placeholder_named
from cards.faces.primitives import Colour, Symbol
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
    """A colour and an icon for the card's type, and stripes in its affiliation's colours."""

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


# For an animal that no word describes. The Yield that says most about it comes first.
_BY_YIELD = {
    "Winged": ("butterfly", "meadow"),
    "Insect": ("beetle", "forest"),
    "Bird": ("bird", "meadow"),
    "Plankton": ("plankton", "sea"),
    "Aquatic": ("waves", "sea"),
}
_IN_THE_SEA = Colour.of("1f6fb2")


def placeholder_of(card: CardDefinition, frame: Frame) -> Placeholder:
    is_animal = card.type == "animalia"
    labels = [card.name, card.family or "", *(card.traits or ()), *(card.resource_types or ())]
    own_scene = "night" if card.type in ("alien", "deckend") else "meadow" if is_animal else ""
    if placeholder := placeholder_named(labels, "animalia" if is_animal else "other"):
        return placeholder._replace(scene=placeholder.scene or own_scene)
    telling = (found for name, found in _BY_YIELD.items() if name in (card.yields or ()))
    figure, scene = next(telling, (frame.icon, own_scene))
    return Placeholder(figure, _IN_THE_SEA if scene == "sea" else frame.colour, scene)
