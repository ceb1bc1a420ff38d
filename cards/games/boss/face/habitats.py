"""Chooses each Habitat's colour, icon and scene.

The rules tell Habitats apart by a card's colour.
"""

import colorsys
import hashlib
import math
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cards.faces.primitives import Colour
from cards.names import name_key

# In the units of `distance`. Two frames this far apart are told apart at a glance.
APART = 0.3
_TRIES = 200
# White text on the frame keeps a contrast of 4.5 to 1.
_BRIGHTEST = 0.18


class Landscape(NamedTuple):
    code: str
    icon: str
    scene: str


_COMMON = {
    "forest wood woodland taiga": Landscape("2b6135", "pine-tree", "forest"),
    "ocean sea marine water aquatic": Landscape("1a5c9e", "waves", "sea"),
    "savanna savannah": Landscape("946a0c", "weather-sunny", "desert"),
    "desert dune sand": Landscape("b04a1c", "cactus", "desert"),
    "arctic antarctic polar tundra ice snow": Landscape("5578a0", "snowflake", "ice"),
    "jungle rainforest tropic tropical": Landscape("0a8440", "palm-tree", "forest"),
    "grassland meadow prairie plain steppe field": Landscape("5f7f14", "grass", "meadow"),
    "mountain alpine highland hill": Landscape("54586a", "image-filter-hdr", ""),
    "river lake freshwater pond stream": Landscape("0a7f88", "water", "sea"),
    "swamp wetland marsh bog mangrove": Landscape("484410", "sprout", "meadow"),
    "reef coral coast beach shore island": Landscape("bd4468", "island", "sea"),
    "abyss deep": Landscape("1c2468", "jellyfish", "sea"),
    "sky air": Landscape("4a68d8", "cloud", ""),
    "cave underground night": Landscape("57307e", "weather-night", "night"),
    "city urban town": Landscape("2c333a", "city-variant", "night"),
    "farm farmland": Landscape("7a4630", "barn", "meadow"),
    "volcano volcanic lava fire": Landscape("9c1620", "volcano", ""),
}
_OTHER = Landscape("", "earth", "")
# Somebody who has the cards may know a Habitat only by its colour.
_COLOURS = {
    "red": "9c1620",
    "orange": "b04a1c",
    "yellow": "946a0c",
    "green": "2b6135",
    "blue": "1a5c9e",
    "purple": "57307e",
    "pink": "bd4468",
    "brown": "7a4630",
    "grey": "54586a",
    "gray": "54586a",
    "black": "2c333a",
}
LANDSCAPES = {word: landscape for words, landscape in _COMMON.items() for word in words.split()}
LANDSCAPES |= {word: _OTHER._replace(code=code) for word, code in _COLOURS.items()}
NO_HABITAT = Landscape("727272", "help", "")


def landscape_of(habitat: str) -> Landscape:
    """Return the look of the Habitat's last known word, so a "Deep Forest" is a forest."""
    words = reversed(re.findall(r"\w+", name_key(habitat)))
    forms = (form for word in words for form in (word, word.removesuffix("s")))
    return next((LANDSCAPES[form] for form in forms if form in LANDSCAPES), _OTHER)


def colour_codes(habitats: Iterable[str]) -> dict[str, str]:
    """Return each Habitat's colour, by casefolded name.

    The name decides the colour, unless another Habitat has one too like it. The commonest words
    choose first, so that a new Habitat seldom moves one that is on paper.
    """
    codes: dict[str, str] = {}
    for habitat in sorted({name.casefold() for name in habitats}, key=_precedence):
        codes[habitat] = _first_free(habitat, list(codes.values()))
    return codes


def distance(one: str, other: str) -> float:
    """Return the distance between two colours, weighted as the eye weighs red, green and blue."""
    pairs = zip((2, 4, 3), Colour.of(one), Colour.of(other), strict=True)
    return math.sqrt(sum(weight * (a - b) ** 2 for weight, a, b in pairs))


def _precedence(habitat: str) -> tuple[bool, int, str]:
    rank = next((n for n, word in enumerate(LANDSCAPES) if word == habitat), len(LANDSCAPES))
    return landscape_of(habitat) is _OTHER, rank, habitat


def _first_free(habitat: str, taken: list[str]) -> str:
    """Return the first candidate colour that stands apart, or else the furthest from the rest."""
    room = {}
    for code in _candidates(habitat):
        room[code] = min((distance(code, other) for other in taken), default=APART)
        if room[code] >= APART:
            return code
    return max(room, key=room.__getitem__)


def _candidates(habitat: str) -> Iterator[str]:
    """Yield colours to try. A second forest tries other greens before it tries other hues."""
    natural = landscape_of(habitat).code
    if natural:
        yield natural
    for attempt in range(_TRIES):
        seed = hashlib.sha256(f"{attempt} {habitat}".encode()).digest()
        hue, saturation, value = (byte / 255 for byte in seed[:3])
        if natural:
            hue = colorsys.rgb_to_hsv(*Colour.of(natural))[0] + (hue - 0.5) * min(1, attempt / 40)
        colour = Colour(*colorsys.hsv_to_rgb(hue % 1, 0.5 + saturation * 0.4, 0.3 + value * 0.5))
        while _luminance(colour) > _BRIGHTEST:
            colour = colour.shade(0.05)
        yield colour.code


def _luminance(colour: Colour) -> float:
    red, green, blue = (math.pow((part + 0.055) / 1.055, 2.4) for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
