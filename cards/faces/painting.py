"""Drawing a face of any game."""

from typing import Protocol

from cards.faces.art.likenesses import Likeness
from cards.faces.artwork import artwork_file
from cards.faces.colours import Colour
from cards.faces.face import LOST_ARTWORK, Face
from cards.faces.pen import Pen


class Painter(Protocol):
    """One face, measured."""

    @property
    def faults(self) -> list[str]:
        """Whatever the face cannot show in full."""

    @property
    def likeness(self) -> Likeness:
        """What stands in for its artwork."""

    @property
    def scenery(self) -> tuple[Colour, ...]:
        """The colours of the hills behind a likeness that has no scene."""

    def draw(self, pen: Pen, bleed: float) -> None: ...


def draw_face(pen: Pen, face: Face, bleed: float = 0.0) -> list[str]:
    """Draws the face, and returns a warning for whatever it could not show in full.

    Bleed is in millimetres, beyond each edge of the card.
    """
    painter = face.design.painter(face)
    painter.draw(pen, bleed)
    lost = [LOST_ARTWORK] if face.artwork and not artwork_file(face.artwork) else []
    return [f"{face.card.name}: {fault}" for fault in (*painter.faults, *lost)]
