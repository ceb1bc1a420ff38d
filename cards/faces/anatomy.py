"""What the faces of all games share: a name, a panel under it, and a footer."""

from collections.abc import Iterable
from dataclasses import dataclass

from cards.faces.colours import INK, WHITE, Colour
from cards.faces.face import Face
from cards.faces.flow import Block, Paragraph, fit
from cards.faces.fonts import Font, glyph_warnings
from cards.faces.measures import CARD, CORNER, Box
from cards.faces.pen import CAP_HEIGHT, Pen, Style
from cards.faces.pieces import MARK_COLOUR, Words

NAME = Box(4.2, 2.9, 48.8, 6.6)
TYPE_ICON = Box(54, 3.7, 5, 5)
PANEL = Box(2.4, 9.8, 58.2, 72.2)
PANEL_CORNER = 1.4
FOOTER = Box(4.2, 82.4, 54.6, 2.7)
TEXT = PANEL.inset(1.8, 0)
PADDING = 1.2

RULES_SIZE = 8.5
SMALLEST_RULES_SIZE = 6
CONTINUED = Words(" … (see the card’s page)", Font.BOLD, Colour.of("a52a2f"))

_TRANSLATED_NAME = NAME._replace(height=4.3)
_OWN_NAME = NAME._replace(y=_TRANSLATED_NAME.bottom, height=2.5)
_FOOTER_SIZE = 5.5
_SMALLEST_FOOTER_SIZE = 4.5
_FOOTER_GAP = 1.5


@dataclass(frozen=True)
class Part:
    """Text, and the box that it is set in."""

    name: str
    block: Block
    box: Box

    def below(self, above: Box) -> "Part":
        return Part(self.name, self.block, self.box._replace(y=above.bottom))


def frame_ink(face: Face) -> Colour:
    return INK if face.low_ink else WHITE


def name_parts(face: Face, marked_name: str) -> list[Part]:
    ink, translated = frame_ink(face), face.translated_name
    if not translated:
        return [fitted("name", [Words(marked_name, Font.BOLD, ink)], NAME, 12, 6, ink)]
    heading = [Words(translated, Font.BOLD, ink)]
    return [
        fitted("translated name", heading, _TRANSLATED_NAME, 9.5, 5.5, ink),
        fitted("name", [Words(marked_name, colour=ink)], _OWN_NAME, 5.5, 5, ink),
    ]


def footer_parts(face: Face, legend: str, short_legend: str) -> list[Part]:
    """The short legend makes room for a release's long name."""
    ink, name = frame_ink(face), face.release
    style, least = Style(_FOOTER_SIZE), Style(_SMALLEST_FOOTER_SIZE)
    if least.width(name) + _FOOTER_GAP + style.width(legend) > FOOTER.width:
        legend, style = short_legend, least
    width = style.width(legend) + 0.01
    left = FOOTER._replace(width=FOOTER.width - width - _FOOTER_GAP + 0.01)
    right = FOOTER._replace(x=FOOTER.right - width, width=width)
    return [
        fitted("release's name", [Words(name, colour=ink)], left, _FOOTER_SIZE, least.size, ink),
        fitted("legend", [Words(legend, colour=ink)], right, style.size, style.size, ink),
    ]


def fitted(name: str, text: Paragraph, box: Box, largest: float, least: float, ink: Colour) -> Part:
    return Part(name, fit([text], box, largest, least, Words("…", Font.BOLD, ink)), box)


def band(name: str, text: Paragraph, size: float, most_height: float, padding: float = 1.7) -> Part:
    """One line if a slightly smaller size allows it, and else as tall as its text."""
    part = fitted(name, text, TEXT._replace(height=size * 0.46), size, size * 0.78, INK)
    if part.block.shortened:
        part = fitted(name, text, TEXT._replace(height=most_height), size * 0.85, 5.5, INK)
    height = part.block.height + padding if text else 0
    return Part(name, part.block, TEXT._replace(height=height))


def rules_part(rules: list[Paragraph], box: Box) -> Part:
    return Part("rules text", fit(rules, box, RULES_SIZE, SMALLEST_RULES_SIZE, CONTINUED), box)


def height_of(rules: list[Paragraph], size: float) -> float:
    return fit(rules, TEXT, size, size, CONTINUED).height + 2 * PADDING + 0.01


def draw_ground(pen: Pen, face: Face, frame: Colour, panel: Colour, bleed: float) -> None:
    """With bleed the corners are square, since the cut may fall anywhere near them."""
    if face.low_ink:
        pen.outline(PANEL, frame, PANEL_CORNER, weight=0.35)
    else:
        pen.fill(CARD.inset(-bleed, -bleed), frame, 0 if bleed else CORNER)
        pen.fill(PANEL, panel, PANEL_CORNER)


def draw_band(pen: Pen, part: Part, line: Colour, ground: Colour, low_ink: bool) -> None:
    """What sets a line of text off from the picture above it and the rules below."""
    box = PANEL._replace(y=part.box.y, height=part.box.height)
    if low_ink:
        pen.line((box.x, box.bottom), (box.right, box.bottom), line, 0.15)
    else:
        pen.fill(box, ground)
    pen.line((box.x, box.y), (box.right, box.y), line, 0.25 if low_ink else 0.45)


def faults_in(parts: Iterable[Part], face: Face, labels: Iterable[str | None]) -> list[str]:
    """`labels` are the face's words besides its names and text."""
    cut = (part.name for part in parts if part.block.shortened)
    words = [face.card.name, face.translated_name, face.text, *labels]
    return [
        *(f"the {name} does not fit, so its end is left off." for name in cut),
        *glyph_warnings(" ".join(filter(None, words))),
    ]


def draw_number(
    pen: Pen, number: int, mark: str, box: Box, style: Style, mark_size: float, mark_drop: float
) -> None:
    """Centred together with its mark, whose baseline lies `mark_drop` below the box's middle."""
    digits, (middle, y), marking = str(number), box.centre, Style(mark_size, Font.BOLD, MARK_COLOUR)
    style = style.shrunk_to(digits, box.width - marking.width(mark))
    left = middle - (style.width(digits) + marking.width(mark)) / 2
    pen.text(digits, left, y + style.em * CAP_HEIGHT / 2, style)
    if mark:
        pen.text(mark, left + style.width(digits), y + mark_drop, marking)
