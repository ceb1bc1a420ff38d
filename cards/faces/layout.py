"""Measures the regions that the faces of all games share: name, panel, rules and footer."""

from dataclasses import dataclass

from cards.faces.face import Face
from cards.faces.fonts import Font
from cards.faces.pen import Style
from cards.faces.primitives import INK, WHITE, Box, Colour
from cards.faces.text import Block, Paragraph, Words, fit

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
class FaceRegion:
    """A block of text on a face, and the box that it is set in. Warnings use its name."""

    name: str
    block: Block
    box: Box

    def below(self, above: Box) -> "FaceRegion":
        return FaceRegion(self.name, self.block, self.box._replace(y=above.bottom))


def frame_ink(face: Face) -> Colour:
    return INK if face.low_ink else WHITE


def name_regions(face: Face, marked_name: str) -> list[FaceRegion]:
    ink, translated = frame_ink(face), face.translated_name
    if not translated:
        return [fitted("name", [Words(marked_name, Font.BOLD, ink)], NAME, 12, 6, ink)]
    heading = [Words(translated, Font.BOLD, ink)]
    return [
        fitted("translated name", heading, _TRANSLATED_NAME, 9.5, 5.5, ink),
        fitted("name", [Words(marked_name, colour=ink)], _OWN_NAME, 5.5, 5, ink),
    ]


def footer_regions(face: Face, legend: str, short_legend: str) -> list[FaceRegion]:
    """Set the release's name and the legend. The short legend makes room for a long name."""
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


def fitted(
    name: str, text: Paragraph, box: Box, largest: float, least: float, ink: Colour
) -> FaceRegion:
    """Set one paragraph as large as fits in the box, cutting it off below the least size."""
    return FaceRegion(name, fit([text], box, largest, least, Words("…", Font.BOLD, ink)), box)


def band(
    name: str, text: Paragraph, size: float, most_height: float, padding: float = 1.7
) -> FaceRegion:
    """Set text on one line if a slightly smaller size allows it, or else on as many as it needs."""
    region = fitted(name, text, TEXT._replace(height=size * 0.46), size, size * 0.78, INK)
    if region.block.shortened:
        region = fitted(name, text, TEXT._replace(height=most_height), size * 0.85, 5.5, INK)
    height = region.block.height + padding if text else 0
    return FaceRegion(name, region.block, TEXT._replace(height=height))


def rules_between(rules: list[Paragraph], top: float, bottom: float) -> FaceRegion:
    return rules_region(rules, TEXT._replace(y=top, height=bottom - top).inset(0, PADDING))


def rules_region(rules: list[Paragraph], box: Box) -> FaceRegion:
    return FaceRegion(
        "rules text", fit(rules, box, RULES_SIZE, SMALLEST_RULES_SIZE, CONTINUED), box
    )


def height_of(rules: list[Paragraph], size: float) -> float:
    return fit(rules, TEXT, size, size, CONTINUED).height + 2 * PADDING + 0.01
