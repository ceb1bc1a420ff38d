"""Draws a card's face, its back and its owner's mark. Each game subclasses `Painter`."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

from cards.faces.artwork import artwork_file, artwork_warnings
from cards.faces.face import Back, Face
from cards.faces.fonts import Font, glyph_warnings
from cards.faces.layout import PANEL, PANEL_CORNER, TYPE_ICON, FaceRegion
from cards.faces.pen import CAP_HEIGHT, Pen, Style
from cards.faces.placeholders import Placeholder, draw_figure, draw_scene
from cards.faces.primitives import CARD, CORNER, GREY, INK, WHITE, Box, Colour
from cards.faces.text import ELLIPSIS, MARK_COLOUR, Words, fit


class Painter(ABC):
    """One face. A game's subclass measures it in `__init__`, and draws it in `draw`."""

    # The face's text, in the order in which a reader selects it.
    regions: list[FaceRegion]
    # The user's words on it besides its names and rules. They are checked against the fonts.
    labels: Sequence[str | None] = ()

    def __init__(self, face: Face, colour: Colour, icon: str) -> None:
        self.face = face
        # The rules text as it is set, which is checked against the fonts.
        self.text = face.text
        self.colour = colour
        self.icon = icon
        # The colours of the hills behind a placeholder that has no scene.
        self.scenery: Sequence[Colour] = (colour,)

    @abstractmethod
    def draw(self, pen: Pen, bleed: float) -> None: ...

    @property
    def placeholder(self) -> Placeholder:
        return Placeholder(self.icon, self.colour, "")

    @property
    def faults(self) -> list[str]:
        """A sentence for each thing that the face cannot show in full."""
        cut = (region.name for region in self.regions if region.block.shortened)
        words = [self.face.card.name, self.face.translated_name, self.text, *self.labels]
        return [
            *(f"the {name} does not fit, so its end is left off." for name in cut),
            *glyph_warnings(" ".join(filter(None, words))),
        ]

    def draw_frame(self, pen: Pen, panel: Colour, bleed: float) -> None:
        """Draw the frame, and the panel inside it.

        With bleed the corners are square, since the cut may fall anywhere near them.
        """
        if self.face.low_ink:
            pen.outline(PANEL, self.colour, PANEL_CORNER, weight=0.35)
        else:
            pen.fill(CARD.inset(-bleed, -bleed), self.colour, 0 if bleed else CORNER)
            pen.fill(PANEL, panel, PANEL_CORNER)

    def draw_picture(self, pen: Pen, box: Box, figure: Box | None) -> bool:
        """Draw the artwork, or else the placeholder. Return whether there was artwork."""
        face = self.face
        if not face.low_ink and (artwork := artwork_file(face.artwork)):
            pen.picture(artwork, box)
            return True
        placeholder = self.placeholder
        if not face.low_ink:
            with pen.clipped(box, 0):
                draw_scene(pen, placeholder.scene, self.scenery, box, face.card.slug)
        if figure:
            draw_figure(pen, placeholder, figure, face.low_ink)
        return False

    def draw_band(self, pen: Pen, region: FaceRegion, whiteness: float = 0.87) -> None:
        """Set a line of text off from the picture above it and the rules below."""
        box, low_ink = PANEL._replace(y=region.box.y, height=region.box.height), self.face.low_ink
        if low_ink:
            pen.line((box.x, box.bottom), (box.right, box.bottom), self.colour, 0.15)
        else:
            pen.fill(box, self.colour.tint(whiteness))
        pen.line((box.x, box.y), (box.right, box.y), self.colour, 0.25 if low_ink else 0.45)

    def draw_type_icon(self, pen: Pen) -> None:
        pen.icon(self.icon, TYPE_ICON, self.colour if self.face.low_ink else self.colour.tint(0.8))

    def draw_text(self, pen: Pen) -> None:
        for region in self.regions:
            region.block.draw_in_middle(pen, region.box)

    def draw_plate(self, pen: Pen, plate: Box, colour: Colour) -> None:
        """Draw the rounded box that holds a number."""
        if not self.face.low_ink:
            pen.fill(plate, colour.tint(0.92), 1.4)
        pen.outline(plate, colour, 1.4, weight=0.3)


def draw_face(pen: Pen, face: Face, bleed: float = 0.0) -> list[str]:
    """Draw the face, and return a warning for whatever it could not show in full.

    Bleed is in millimetres, beyond each edge of the card.
    """
    painter = face.design.painter(face)
    painter.draw(pen, bleed)
    return face_warnings(face, painter.faults)


def face_warnings(face: Face, faults: list[str]) -> list[str]:
    """Return a painter's faults under the card's name, with those of its artwork."""
    return [f"{face.card.name}: {fault}" for fault in (*faults, *artwork_warnings(face.artwork))]


def draw_blank(pen: Pen, left: float, right: float, y: float) -> None:
    """Draw a line to write an unknown number on."""
    pen.line((left, y), (right, y), GREY, 0.15)


def draw_number(
    pen: Pen, number: int, mark: str, box: Box, style: Style, mark_size: float, mark_drop: float
) -> None:
    """Centre a number and its mark, whose baseline lies `mark_drop` below the box's middle."""
    digits, (middle, y), marking = str(number), box.centre, Style(mark_size, Font.BOLD, MARK_COLOUR)
    style = style.shrunk_to(digits, box.width - marking.width(mark))
    left = middle - (style.width(digits) + marking.width(mark)) / 2
    pen.text(digits, left, y + style.em * CAP_HEIGHT / 2, style)
    if mark:
        pen.text(mark, left + style.width(digits), y + mark_drop, marking)


_GOLD = Colour.of("e9cf8f")
# Wide, so that a back which a printer has shifted still looks whole.
_BORDER = CARD.inset(4.5, 4.5)
_RING_ICONS = 12


def draw_back(pen: Pen, back: Back, bleed: float = 0.0, low_ink: bool = False) -> None:
    """Draw a back. Cards that are shuffled together share one, so it tells nothing of a card."""
    ink = back.colour.tint(0.3) if low_ink else _GOLD
    if not low_ink:
        _draw_back_background(pen, back.colour, bleed)
    pen.outline(_BORDER, ink, 2, weight=0.2 if low_ink else 0.45)
    x, y = CARD.centre
    for side in (27, 45):
        pen.outline(Box.around(x, y, side), ink, side / 2, weight=0.3)
    pen.icon(back.emblem, Box.around(x, y, 18), ink.tint(0.6) if low_ink else WHITE)
    for index in range(_RING_ICONS):
        angle = index * math.tau / _RING_ICONS
        place = Box.around(x + 18 * math.sin(angle), y - 18 * math.cos(angle), 5)
        pen.icon(back.ring[index % len(back.ring)], place, ink)
    pen.centred(back.title, x, 13.3, Style(20, Font.BOLD, ink if low_ink else WHITE))
    pen.centred(back.caption, x, 73, Style(13, Font.BOLD, ink))
    pen.centred("playtest card", x, 78.3, Style(6.5, colour=ink))


def _draw_back_background(pen: Pen, colour: Colour, bleed: float) -> None:
    pen.fill(CARD.inset(-bleed, -bleed), colour.shade(0.25), 0 if bleed else CORNER)
    pen.fill(_BORDER, colour, 2)
    with pen.clipped(_BORDER, 2):
        pen.hills(_BORDER, (0.66, 0.58, 0.68, 0.6), colour.tint(0.06))
        pen.hills(_BORDER, (0.76, 0.82, 0.74, 0.8), colour.tint(0.12))
    for side, shade in ((45, colour.shade(0.25)), (27, colour.tint(0.12))):
        pen.fill(Box.around(*CARD.centre, side), shade, side / 2)


# The picture's top right corner, above the cost and the figure.
OWNER_MARK = Box(27.8, 10.35, 32, 3.2)

_ICON = 2.5
_PADDING = 0.9


def draw_owner_mark(pen: Pen, mark: str) -> list[str]:
    """Draw whose card it is, and return a warning for whatever could not be shown in full.

    The mark is drawn over a face, so that decks can share the stored face.
    """
    if not mark.strip():
        return []
    beside = _ICON + 2.5 * _PADDING
    room = OWNER_MARK._replace(width=OWNER_MARK.width - beside)
    block = fit([[Words(mark, Font.BOLD)]], room, 7, 5.5, ELLIPSIS)
    width = block.width + beside
    tag = OWNER_MARK._replace(x=OWNER_MARK.right - width, width=width)
    pen.fill(tag, WHITE, tag.height / 2)
    pen.outline(tag, INK, tag.height / 2, weight=0.15)
    pen.icon("account", Box.around(tag.x + _PADDING + _ICON / 2 - 0.2, tag.centre[1], _ICON), INK)
    block.draw_in_middle(pen, tag._replace(x=tag.x + _PADDING + _ICON))
    faults = ["it is too long, so its end is left off."] * block.shortened + glyph_warnings(mark)
    return [f"The owner's mark “{mark}”: {fault}" for fault in faults]
