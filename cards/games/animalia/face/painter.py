"""Measures and draws an Animalia face: name, picture with cost, type, Yield, rules, numbers."""

from cards.faces.fonts import Font
from cards.faces.layout import (
    CONTINUED,
    PADDING,
    PANEL,
    PANEL_CORNER,
    RULES_SIZE,
    TEXT,
    FaceRegion,
    band,
    fitted,
    footer_regions,
    height_of,
    name_regions,
    rules_region,
)
from cards.faces.painting import Painter, draw_blank, draw_number
from cards.faces.pen import Pen, Style
from cards.faces.placeholders import Placeholder, placed
from cards.faces.primitives import CARD, CORNER, INK, WHITE, Box
from cards.faces.text import Paragraph, fit
from cards.games.animalia.face import bubbles
from cards.games.animalia.face.content import AnimaliaContent, AnimaliaFace
from cards.games.animalia.face.frames import frame_of, placeholder_of

PLATES = TEXT._replace(y=PANEL.bottom - 9.6, height=8.2)

_PICTURE_SHARE = 0.68
_LOWEST_PICTURE = 15.5
_LOWEST_FOR_REMINDERS = 24
_REMINDER_SIZE = 7.25
_COST_TOP = 4.3
_WIDEST_FIGURE = 44
_TALLEST_FIGURE = 30
_SMALLEST_FIGURE = 7
_PLATE_WIDTH = 14.6
# Each number's icon, and the left edge of its plate.
_STAT_PLATES = {
    "corpse_value": ("skull", PLATES.x),
    "damage": ("sword", PLATES.right - 2 * _PLATE_WIDTH - 1),
    "defense": ("shield", PLATES.right - _PLATE_WIDTH),
}


class AnimaliaPainter(Painter):
    def __init__(self, face: AnimaliaFace) -> None:
        card, content = face.card, AnimaliaContent(face)
        self._content, self._stacks = content, content.cost_stacks
        self._frame = frame = frame_of(card, content.affiliation)
        super().__init__(face, frame.colour, frame.icon)
        self.text = content.text
        self.scenery = frame.affiliation or self.scenery
        self.labels = [card.family, card.species, card.cost, *(card.traits or ())]
        self.labels += [*(card.keywords or ()), *(card.yields or ()), *(card.resource_types or ())]

        type_line = band("type line", content.type_line, 7.5, 7)
        yield_line = self._yield_band()
        room = PANEL.height - type_line.box.height - yield_line.box.height
        room -= PLATES.height + PADDING if content.stats else 0
        plain, explained = content.rules(), content.rules(with_reminders=True)
        self.picture = PANEL._replace(height=self._picture_height(room, plain, explained))
        self.type_line = type_line.below(self.picture)
        self.yield_line = yield_line.below(self.type_line.box)
        rules = TEXT._replace(y=self.yield_line.box.bottom, height=room - self.picture.height)
        self.rules = _fit_rules(rules.inset(0, PADDING), plain, explained)
        self.names = name_regions(face, content.name)
        self.cost = self._cost_text()
        self.regions = [*self.names, *self.cost, self.type_line, self.yield_line, self.rules]
        self.regions += footer_regions(face, content.legend, content.short_legend)

    @property
    def placeholder(self) -> Placeholder:
        return placeholder_of(self.face.card, self._frame)

    @property
    def cost_box(self) -> Box:
        return TEXT._replace(y=PANEL.y + _COST_TOP, height=self.picture.height - _COST_TOP - 1)

    @property
    def has_bubbles(self) -> bool:
        return bool(self._stacks) and bubbles.is_legible(self._stacks, self.cost_box)

    def draw(self, pen: Pen, bleed: float) -> None:
        if not self.face.low_ink:
            self._draw_affiliation_frame(pen, bleed)
        with pen.clipped(PANEL, PANEL_CORNER):
            if self.draw_picture(pen, self.picture, self._figure_box()):
                self._draw_cost_background(pen)
        if self.face.low_ink:
            self.draw_frame(pen, WHITE, bleed)
        self.draw_band(pen, self.type_line)
        if self.yield_line.block.lines:
            y = self.yield_line.box.bottom
            pen.line((TEXT.x, y), (TEXT.right, y), self.colour.tint(0.7), 0.15)
        self.draw_type_icon(pen)
        self.draw_text(pen)
        self._draw_stats(pen)

    def draw_text(self, pen: Pen) -> None:
        for region in self.regions:
            # The bubbles' captions come here in the order of reading.
            if region is self.type_line and self.has_bubbles:
                bubbles.draw_row(pen, self._stacks, self.cost_box)
            if region is self.rules:
                region.block.draw(pen, region.box.x, region.box.y)
            else:
                region.block.draw_in_middle(pen, region.box)

    def _picture_height(
        self, room: float, plain: list[Paragraph], explained: list[Paragraph]
    ) -> float:
        """Return the picture's height. It gives way to long rules before their type shrinks."""
        spare = room - height_of(plain, RULES_SIZE)
        if explained != plain:
            least = min(spare, _LOWEST_FOR_REMINDERS)
            if room - height_of(explained, _REMINDER_SIZE) >= least:
                spare = max(least, room - height_of(explained, RULES_SIZE - 0.5))
        cost = _COST_TOP + bubbles.row_size(self._stacks)[1] + 1.2 if self._stacks else 0
        return min(room * _PICTURE_SHARE, max(spare, cost, _LOWEST_PICTURE))

    def _yield_band(self) -> FaceRegion:
        """Set the Yield in bubbles, or in badges if it needs two lines: bubbles are too tall."""
        line = band("Yield", self._content.yield_line(as_bubbles=True), 8.25, 8.2, padding=2.7)
        if len(line.block.lines) > 1:
            return band("Yield", self._content.yield_line(as_bubbles=False), 8.25, 8.2)
        return line

    def _cost_text(self) -> list[FaceRegion]:
        label = TEXT._replace(y=PANEL.y + 1.1, width=22, height=2.8)
        regions = [fitted("cost", self._content.cost_label, label, 6, 6, INK)]
        if self._stacks and not self.has_bubbles:
            regions.append(fitted("cost", self._content.cost_in_words, self.cost_box, 9, 6, INK))
        return regions

    def _figure_box(self) -> Box | None:
        """Return the largest place that the cost leaves for the placeholder's figure."""
        figure = self.placeholder.figure
        if not self._stacks:
            return _standing(figure, self.cost_box)
        if not self.has_bubbles:
            return None
        rooms = bubbles.rooms_around(self._stacks, self.cost_box)
        boxes = [_standing(figure, r) for r in rooms if min(r.width, r.height) >= _SMALLEST_FIGURE]
        return max(boxes, key=lambda box: box.width, default=None)

    def _draw_affiliation_frame(self, pen: Pen, bleed: float) -> None:
        """Draw the frame and panel as `draw_frame` does, with a stripe for each affiliation."""
        whole, stripes = CARD.inset(-bleed, -bleed), self._frame.affiliation
        top = whole.y if self._frame.is_resource else self.picture.bottom
        with pen.clipped(whole, 0 if bleed else CORNER):
            pen.fill(whole, self.colour)
            for index, colour in enumerate(stripes):
                left = CARD.width * index / len(stripes) if index else whole.x
                pen.fill(Box(left, top, whole.right - left, whole.bottom - top), colour)
        pen.fill(PANEL, WHITE, PANEL_CORNER)

    def _draw_cost_background(self, pen: Pen) -> None:
        """Put white behind the cost's words, so that they are legible on any artwork."""
        for region in self.cost:
            if region.block.width:
                spare = (region.box.height - region.block.height) / 2
                words = region.box._replace(width=region.block.width).inset(0, spare)
                pen.fill(words.inset(-0.9, -0.2), WHITE, 1)

    def _draw_stats(self, pen: Pen) -> None:
        for field, label, value in self._content.stats:
            icon, left = _STAT_PLATES[field]
            plate = PLATES._replace(x=left, width=_PLATE_WIDTH)
            self.draw_plate(pen, plate, self.colour)
            pen.icon(icon, Box.around(plate.x + 3.3, plate.y + 3.1, 4.4), self.colour)
            box, mark = Box(plate.x + 5.9, plate.y + 0.9, 7.9, 4.4), self._content.mark(field)
            if value is None:
                draw_blank(pen, box.x + 0.6, box.right - 0.6, box.bottom - 0.3)
            else:
                draw_number(pen, value, mark, box, Style(13, Font.BOLD), 7.5, mark_drop=0.2)
            pen.centred(label, plate.centre[0], plate.bottom - 1.65, Style(5.5))


def _fit_rules(box: Box, plain: list[Paragraph], explained: list[Paragraph]) -> FaceRegion:
    """Set the rules, with reminders of what the keywords do if there is room to spare."""
    if explained != plain:
        block = fit(explained, box, RULES_SIZE, _REMINDER_SIZE, CONTINUED)
        if not block.shortened:
            return FaceRegion("rules text", block, box)
    return rules_region(plain, box)


def _standing(figure: str, room: Box) -> Box:
    most = Box(0, 0, min(room.width, _WIDEST_FIGURE), min(room.height, _TALLEST_FIGURE))
    box = placed(figure, most)
    lift = min(2.5, (room.height - box.height) / 2)
    x = max(room.x + min(2, (room.width - box.width) / 2), PANEL.centre[0] - box.width / 2)
    return box._replace(x=x, y=room.bottom - lift - box.height)
