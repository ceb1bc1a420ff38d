"""Which figure and scene an Animalia card gets."""

from cards.faces.art.likenesses import Likeness, likeness_named
from cards.faces.colours import Colour
from cards.games.animalia.face.frames import Frame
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


def likeness_of(card: CardDefinition, frame: Frame) -> Likeness:
    is_animal = card.type == "animalia"
    labels = [card.name, card.family or "", *(card.traits or ()), *(card.resource_types or ())]
    own_scene = "night" if card.type in ("alien", "deckend") else "meadow" if is_animal else ""
    if likeness := likeness_named(labels, "animalia" if is_animal else "other"):
        return likeness._replace(scene=likeness.scene or own_scene)
    telling = (found for name, found in _BY_YIELD.items() if name in (card.yields or ()))
    figure, scene = next(telling, (frame.icon, own_scene))
    return Likeness(figure, _IN_THE_SEA if scene == "sea" else frame.colour, scene)
