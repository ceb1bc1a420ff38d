"""The backs. Cards that are shuffled together share one."""

from cards.faces.colours import Colour
from cards.faces.face import BackKind
from cards.faces.measures import CARD
from cards.faces.pen import Pen


def draw_back(pen: Pen, kind: BackKind, bleed: float = 0.0, low_ink: bool = False) -> None:
    pen.fill(CARD.inset(-bleed, -bleed), Colour.of("12776f"))
