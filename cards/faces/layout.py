"""The face from top to bottom: name, landscape with cost, type, Yield, rules, numbers, footer."""

from dataclasses import dataclass

from cards.artwork import artwork_file
from cards.faces import bubbles
from cards.faces.colours import INK, WHITE, Colour
from cards.faces.content import Content
from cards.faces.face import Face
from cards.faces.flow import Block, Paragraph, fit
from cards.faces.fonts import MISSING_GLYPH, Font, missing_glyphs
from cards.faces.measures import CARD, Box
from cards.faces.pen import Pen, Style
from cards.faces.pieces import Words
from cards.faces.plates import PLATE_HEIGHT, draw_plates
from cards.faces.scenery import draw_landscape, look_of

NAME = Box(4.2, 2.9, 54.6, 6.6)
PANEL = Box(2.4, 9.8, 58.2, 72.2)
FOOTER = Box(4.2, 82.4, 54.6, 2.7)
TEXT = PANEL.inset(1.8, 0)

RULES_SIZE = 8.25
SMALLEST_RULES_SIZE = 6

_CORNER = 2.5
_PANEL_CORNER = 1.4
_LANDSCAPE_SHARE = 0.57
_LOWEST_LANDSCAPE = 15.5
_LOWEST_FOR_REMINDERS = 24
_REMINDER_SIZE = 7.25
_COST_TOP = 4.3
_PADDING = 1.1
_EMBLEM = 21
_SMALLEST_EMBLEM = 10
_CONTINUED = Words(" … (see the card’s page)", Font.BOLD, Colour.of("a52a2f"))


@dataclass(frozen=True)
class Part:
    """Text, and the box that it is set in."""

    name: str
    block: Block
    box: Box


def draw_face(pen: Pen, face: Face, bleed: float = 0.0) -> list[str]:
    """Draws the face, and returns a warning for whatever it could not show in full."""
    layout = Layout(face)
    if bleed:
        pen.fill(CARD.inset(-bleed, -bleed), layout._look.frame)
    layout.draw(pen)
    return layout.warnings


class Layout:
    def __init__(self, face: Face) -> None:
        self._face = face
        self._content = content = Content(face)
        self._look = look_of(face.card, content.affiliation, content.yield_symbols)
        self._artwork = artwork_file(face.artwork)
        self._stacks = content.cost_stacks
        type_line = _band("type line", content.type_line, 7.5, 7)
        yield_line = _band("Yield", content.yield_line, 8.25, 8.2)
        room = PANEL.height - type_line.box.height - yield_line.box.height
        room -= PLATE_HEIGHT + _PADDING if content.stats else 0
        self.landscape = PANEL._replace(height=self._landscape_height(room))
        self._type_line = _below(self.landscape, type_line)
        self._yield_line = _below(self._type_line.box, yield_line)
        rules = TEXT._replace(y=self._yield_line.box.bottom, height=room - self.landscape.height)
        self._rules = self._fit_rules(rules.inset(0, _PADDING))
        self._cost = self._cost_text()
        self.parts = [self._name(), *self._cost, self._type_line, self._yield_line]
        self.parts += [self._rules, *self._footer()]

    @property
    def warnings(self) -> list[str]:
        card = self._face.card
        cut = (part.name for part in self.parts if part.block.shortened)
        found = [f"{card.name}: the {name} does not fit, so its end is left off." for name in cut]
        labels = [card.family, card.species, *(card.traits or ()), *(card.keywords or ())]
        labels += [card.cost, *(card.yields or ()), *(card.resource_types or ())]
        if missing := missing_glyphs(" ".join(filter(None, [card.name, self._face.text, *labels]))):
            shown = " ".join(missing[:10])
            found.append(f"{card.name}: cannot print {shown}, and shows “{MISSING_GLYPH}” instead.")
        if self._face.artwork and not self._artwork:
            found.append(f"{card.name}: its artwork is missing from the data folder.")
        return found

    def draw(self, pen: Pen) -> None:
        name, *others = self.parts
        self._draw_ground(pen)
        name.block.draw_in_middle(pen, name.box)
        if self._has_bubbles:
            bubbles.draw_row(pen, self._stacks, self.cost_box)
        for part in others:
            if part is self._rules:
                part.block.draw(pen, part.box.x, part.box.y)
            else:
                part.block.draw_in_middle(pen, part.box)
        draw_plates(pen, self._content, self._look.frame, TEXT, PANEL.bottom - _PADDING - 0.3)

    def _draw_ground(self, pen: Pen) -> None:
        frame, band = self._look.frame, self._type_line.box
        pen.fill(CARD, frame, _CORNER)
        pen.fill(PANEL, WHITE, _PANEL_CORNER)
        with pen.clipped(PANEL, _PANEL_CORNER):
            self._draw_picture(pen)
            pen.fill(PANEL._replace(y=band.y, height=band.height), frame.tint(0.87))
        pen.line((PANEL.x, band.y), (PANEL.right, band.y), frame, 0.45)
        if self._content.yield_line:
            y = self._yield_line.box.bottom
            pen.line((TEXT.x, y), (TEXT.right, y), frame.tint(0.7), 0.15)

    def _draw_picture(self, pen: Pen) -> None:
        if self._artwork is None:
            with pen.clipped(self.landscape, 0):
                draw_landscape(pen, self._look, self.landscape, self._emblem, self._face.card.slug)
            return
        pen.picture(self._artwork, self.landscape)
        # The cost must be legible on any picture.
        for part in self._cost:
            if part.block.width:
                spare = (part.box.height - part.block.height) / 2
                words = part.box._replace(width=part.block.width).inset(0, spare)
                pen.fill(words.inset(-0.9, -0.2), WHITE, 1)

    def _landscape_height(self, room: float) -> float:
        """The landscape gives way to long rules before their type gets smaller."""
        spare = room - _height_of(self._content.rules(), RULES_SIZE)
        explained = room - _height_of(self._content.rules(with_reminders=True), _REMINDER_SIZE)
        if explained >= _LOWEST_FOR_REMINDERS:
            spare = min(spare, explained)
        cost = _COST_TOP + bubbles.row_size(self._stacks)[1] + 1.2 if self._stacks else 0
        return min(room * _LANDSCAPE_SHARE, max(spare, cost, _LOWEST_LANDSCAPE))

    def _fit_rules(self, box: Box) -> Part:
        """Reminders of what the keywords do come only where there is room to spare."""
        block = fit(
            self._content.rules(with_reminders=True), box, RULES_SIZE, _REMINDER_SIZE, _CONTINUED
        )
        if block.shortened:
            block = fit(self._content.rules(), box, RULES_SIZE, SMALLEST_RULES_SIZE, _CONTINUED)
        return Part("rules text", block, box)

    def _name(self) -> Part:
        return _part("name", self._content.name, NAME, 12, 6, WHITE)

    def _footer(self) -> list[Part]:
        legend, style = self._content.legend, Style(5.5, colour=WHITE)
        width = style.width(legend) + 0.01
        left = FOOTER._replace(width=FOOTER.width - width - 1.5)
        right = FOOTER._replace(x=FOOTER.right - width, width=width)
        release = [Words(self._face.release, colour=WHITE)]
        return [
            _part("release's name", release, left, style.size, 4.5, WHITE),
            _part("legend", [Words(legend, colour=WHITE)], right, style.size, style.size, WHITE),
        ]

    def _cost_text(self) -> list[Part]:
        label = TEXT._replace(y=PANEL.y + 1.1, height=2.8)
        parts = [_part("cost", self._content.cost_label, label, 6, 6, INK)]
        if self._stacks and not self._has_bubbles:
            parts.append(_part("cost", self._content.cost_in_words, self.cost_box, 9, 6, INK))
        return parts

    @property
    def cost_box(self) -> Box:
        return TEXT._replace(y=PANEL.y + _COST_TOP, height=self.landscape.height - _COST_TOP - 1)

    @property
    def _has_bubbles(self) -> bool:
        return bool(self._stacks) and bubbles.is_legible(self._stacks, self.cost_box)

    @property
    def _emblem(self) -> Box | None:
        """In the middle, or to the right of a long cost, or under it."""
        side = min(_EMBLEM, self.landscape.height - 4)
        x, y = self.landscape.centre
        if not self._stacks:
            return Box.around(x, y, side)
        width, height = bubbles.row_size(self._stacks)
        beside = min(side, TEXT.width - width - 2.5)
        if beside >= _SMALLEST_EMBLEM:
            return Box.around(max(x, TEXT.x + width + 2.5 + beside / 2), y, beside)
        under = self.cost_box.height - height - 2
        if under >= _SMALLEST_EMBLEM and self._has_bubbles:
            return Box.around(x, self.cost_box.bottom - 0.5 - under / 2, under)
        return None


def _height_of(rules: list[Paragraph], size: float) -> float:
    return fit(rules, TEXT, size, size, _CONTINUED).height + 2 * _PADDING + 0.01


def _part(name: str, text: Paragraph, box: Box, largest: float, least: float, ink: Colour) -> Part:
    return Part(name, fit([text], box, largest, least, Words("…", Font.BOLD, ink)), box)


def _band(name: str, text: Paragraph, size: float, most_height: float) -> Part:
    """One line if a slightly smaller size allows it, and else as tall as its text."""
    part = _part(name, text, TEXT._replace(height=size * 0.46), size, size * 0.8, INK)
    if part.block.shortened:
        part = _part(name, text, TEXT._replace(height=most_height), size * 0.85, 5.5, INK)
    height = part.block.height + 1.7 if text else 0
    return Part(name, part.block, TEXT._replace(height=height))


def _below(above: Box, part: Part) -> Part:
    return Part(part.name, part.block, part.box._replace(y=above.bottom))
