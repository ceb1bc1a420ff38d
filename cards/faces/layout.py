"""The face from top to bottom: name, picture with cost, type, Yield, rules, footer."""

from dataclasses import dataclass

from cards.faces import bubbles
from cards.faces.colours import INK, WHITE, Colour
from cards.faces.content import Content
from cards.faces.face import Face
from cards.faces.flow import Block, Paragraph, fit
from cards.faces.fonts import Font, glyph_warnings
from cards.faces.measures import Box
from cards.faces.pen import Style
from cards.faces.pieces import Words
from cards.faces.plates import PLATE_HEIGHT

NAME = Box(4.2, 2.9, 48.8, 6.6)
TYPE_ICON = Box(54, 3.7, 5, 5)
PANEL = Box(2.4, 9.8, 58.2, 72.2)
FOOTER = Box(4.2, 82.4, 54.6, 2.7)
TEXT = PANEL.inset(1.8, 0)
PLATES = TEXT._replace(y=PANEL.bottom - PLATE_HEIGHT - 1.4, height=PLATE_HEIGHT)

RULES_SIZE = 8.5
SMALLEST_RULES_SIZE = 6

_TRANSLATED_NAME = NAME._replace(height=4.3)
_OWN_NAME = NAME._replace(y=_TRANSLATED_NAME.bottom, height=2.5)
_FOOTER_SIZE = 5.5
_SMALLEST_FOOTER_SIZE = 4.5
_FOOTER_GAP = 1.5
_PICTURE_SHARE = 0.68
_LOWEST_PICTURE = 15.5
_LOWEST_FOR_REMINDERS = 24
_REMINDER_SIZE = 7.25
_COST_TOP = 4.3
_PADDING = 1.2
_CONTINUED = Words(" … (see the card’s page)", Font.BOLD, Colour.of("a52a2f"))


@dataclass(frozen=True)
class Part:
    """Text, and the box that it is set in."""

    name: str
    block: Block
    box: Box


class Layout:
    """Measures a face, and draws nothing."""

    def __init__(self, face: Face) -> None:
        self._face = face
        self.content = content = Content(face)
        self.stacks = content.cost_stacks
        self.frame_ink = INK if face.low_ink else WHITE
        type_line = _band("type line", content.type_line, 7.5, 7)
        yield_line = self._yield_band()
        room = PANEL.height - type_line.box.height - yield_line.box.height
        room -= PLATE_HEIGHT + _PADDING if content.stats else 0
        plain, explained = content.rules(), content.rules(with_reminders=True)
        self.picture = PANEL._replace(height=self._picture_height(room, plain, explained))
        self.type_line = _below(self.picture, type_line)
        self.yield_line = _below(self.type_line.box, yield_line)
        rules = TEXT._replace(y=self.yield_line.box.bottom, height=room - self.picture.height)
        self.rules = _fit_rules(rules.inset(0, _PADDING), plain, explained)
        self.names = self._names()
        self.cost = self._cost_text()
        self.parts = [*self.names, *self.cost, self.type_line, self.yield_line, self.rules]
        self.parts += self._footer()

    @property
    def warnings(self) -> list[str]:
        return [f"{self._face.card.name}: {fault}" for fault in self.faults]

    @property
    def faults(self) -> list[str]:
        """Whatever the face cannot show in full."""
        face, card = self._face, self._face.card
        cut = (part.name for part in self.parts if part.block.shortened)
        words = [card.name, face.translated_name, face.text, card.family, card.species, card.cost]
        words += [*(card.traits or ()), *(card.keywords or ())]
        words += [*(card.yields or ()), *(card.resource_types or ())]
        return [
            *(f"the {name} does not fit, so its end is left off." for name in cut),
            *glyph_warnings(" ".join(filter(None, words))),
        ]

    @property
    def cost_box(self) -> Box:
        return TEXT._replace(y=PANEL.y + _COST_TOP, height=self.picture.height - _COST_TOP - 1)

    @property
    def has_bubbles(self) -> bool:
        return bool(self.stacks) and bubbles.is_legible(self.stacks, self.cost_box)

    def _picture_height(
        self, room: float, plain: list[Paragraph], explained: list[Paragraph]
    ) -> float:
        """The picture gives way to long rules before their type gets smaller."""
        spare = room - _height_of(plain, RULES_SIZE)
        if explained != plain:
            least = min(spare, _LOWEST_FOR_REMINDERS)
            if room - _height_of(explained, _REMINDER_SIZE) >= least:
                spare = max(least, room - _height_of(explained, RULES_SIZE - 0.5))
        cost = _COST_TOP + bubbles.row_size(self.stacks)[1] + 1.2 if self.stacks else 0
        return min(room * _PICTURE_SHARE, max(spare, cost, _LOWEST_PICTURE))

    def _yield_band(self) -> Part:
        """Bubbles stand taller than a line, so a Yield that needs two lines gets small badges."""
        band = _band("Yield", self.content.yield_line(as_bubbles=True), 8.25, 8.2, padding=2.7)
        if len(band.block.lines) > 1:
            return _band("Yield", self.content.yield_line(as_bubbles=False), 8.25, 8.2)
        return band

    def _names(self) -> list[Part]:
        ink, translated = self.frame_ink, self._face.translated_name
        if not translated:
            return [_part("name", [Words(self.content.name, Font.BOLD, ink)], NAME, 12, 6, ink)]
        heading = [Words(translated, Font.BOLD, ink)]
        return [
            _part("translated name", heading, _TRANSLATED_NAME, 9.5, 5.5, ink),
            _part("name", [Words(self.content.name, colour=ink)], _OWN_NAME, 5.5, 5, ink),
        ]

    def _footer(self) -> list[Part]:
        ink, name, least = self.frame_ink, self._face.release, Style(_SMALLEST_FOOTER_SIZE)
        legend, style = self.content.legend, Style(_FOOTER_SIZE)
        if least.width(name) + _FOOTER_GAP + style.width(legend) > FOOTER.width:
            legend, style = self.content.short_legend, least
        width = style.width(legend) + 0.01
        left = FOOTER._replace(width=FOOTER.width - width - _FOOTER_GAP + 0.01)
        right = FOOTER._replace(x=FOOTER.right - width, width=width)
        return [
            _part("release's name", [Words(name, colour=ink)], left, _FOOTER_SIZE, least.size, ink),
            _part("legend", [Words(legend, colour=ink)], right, style.size, style.size, ink),
        ]

    def _cost_text(self) -> list[Part]:
        label = TEXT._replace(y=PANEL.y + 1.1, width=22, height=2.8)
        parts = [_part("cost", self.content.cost_label, label, 6, 6, INK)]
        if self.stacks and not self.has_bubbles:
            parts.append(_part("cost", self.content.cost_in_words, self.cost_box, 9, 6, INK))
        return parts


def _fit_rules(box: Box, plain: list[Paragraph], explained: list[Paragraph]) -> Part:
    """Reminders of what the keywords do come only where there is room to spare."""
    if explained != plain:
        block = fit(explained, box, RULES_SIZE, _REMINDER_SIZE, _CONTINUED)
        if not block.shortened:
            return Part("rules text", block, box)
    return Part("rules text", fit(plain, box, RULES_SIZE, SMALLEST_RULES_SIZE, _CONTINUED), box)


def _height_of(rules: list[Paragraph], size: float) -> float:
    return fit(rules, TEXT, size, size, _CONTINUED).height + 2 * _PADDING + 0.01


def _part(name: str, text: Paragraph, box: Box, largest: float, least: float, ink: Colour) -> Part:
    return Part(name, fit([text], box, largest, least, Words("…", Font.BOLD, ink)), box)


def _band(
    name: str, text: Paragraph, size: float, most_height: float, padding: float = 1.7
) -> Part:
    """One line if a slightly smaller size allows it, and else as tall as its text."""
    part = _part(name, text, TEXT._replace(height=size * 0.46), size, size * 0.78, INK)
    if part.block.shortened:
        part = _part(name, text, TEXT._replace(height=most_height), size * 0.85, 5.5, INK)
    height = part.block.height + padding if text else 0
    return Part(name, part.block, TEXT._replace(height=height))


def _below(above: Box, part: Part) -> Part:
    return Part(part.name, part.block, part.box._replace(y=above.bottom))
