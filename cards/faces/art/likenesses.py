"""Which figure and scene stand in for a card's artwork."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from cards.faces.colours import Colour
from cards.faces.frames import Frame
from cards.names import name_key
from engine.animalia.cards.definition import CardDefinition

# For an animal that no word describes. The Yield that says most about it comes first.
_BY_YIELD = {
    "Winged": ("butterfly", "meadow"),
    "Insect": ("beetle", "forest"),
    "Bird": ("bird", "meadow"),
    "Plankton": ("plankton", "sea"),
    "Aquatic": ("waves", "sea"),
}
_IN_THE_SEA = Colour.of("1f6fb2")


class Likeness(NamedTuple):
    figure: str
    colour: Colour
    scene: str
    accent: Colour | None = None


def likeness_of(card: CardDefinition, frame: Frame) -> Likeness:
    is_animal = card.type == "animalia"
    labels = [card.name, card.family or "", *(card.traits or ()), *(card.resource_types or ())]
    words = " ".join(re.findall(r"\w+", name_key(" ".join(labels))))
    own_scene = "night" if card.type in ("alien", "deckend") else "meadow" if is_animal else ""
    for phrase, likeness in likenesses()["animalia" if is_animal else "other"].items():
        if f" {phrase} " in f" {words} ":
            return likeness._replace(scene=likeness.scene or own_scene)
    telling = (found for name, found in _BY_YIELD.items() if name in (card.yields or ()))
    figure, scene = next(telling, (frame.icon, own_scene))
    return Likeness(figure, _IN_THE_SEA if scene == "sea" else frame.colour, scene)


@cache
def likenesses() -> dict[str, dict[str, Likeness]]:
    written = tomllib.loads((files("cards.faces.art") / "likenesses.toml").read_text("utf-8"))
    return {
        group: {
            phrase: Likeness(figure, Colour.of(code), scene, *map(Colour.of, accent))
            for phrase, (figure, code, scene, *accent) in table.items()
        }
        for group, table in written.items()
    }
