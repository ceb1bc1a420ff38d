"""An Oceans card from top to bottom: name, water, type and set, icons, text, numbers, footer."""

from cards.faces import anatomy
from cards.faces.anatomy import PADDING, PANEL, PANEL_CORNER, RULES_SIZE, TEXT, TYPE_ICON
from cards.faces.art.backdrops import draw_artwork, draw_scenery
from cards.faces.art.figures import draw_figure, placed
from cards.faces.art.likenesses import Likeness
from cards.faces.colours import GREY, WHITE, Colour
from cards.faces.fonts import Font
from cards.faces.measures import Box
from cards.faces.pen import Pen, Style
from cards.faces.symbols import Symbol
from cards.games.oceans.face import OceansFace, content

_FRAMES = {
    "trait": ("14305c", "jellyfish"),
    "event": ("4a2a72", "lightning-bolt"),
    "scenario": ("0d6a6e", "waves"),
}
_UNKNOWN_TYPE = ("666b6f", "help")
_PLATES = TEXT._replace(y=PANEL.bottom - 10.4, height=9)
_WIDEST_PLATE = 17
_GAP = 0.9
_TALLEST_PICTURE = 36
# Any lower, and the text has its room.
_LOWEST_PICTURE = 8
_TALLEST_FIGURE = 22
_LEGEND = "reference card", "reference"


class OceansPainter:
    def __init__(self, face: OceansFace) -> None:
        self._face, card = face, face.card
        code, self._icon = _FRAMES.get(card.type or "", _UNKNOWN_TYPE)
        self._colour = Colour.of(code)
        self.scenery, self.likeness = (self._colour,), Likeness(self._icon, self._colour, "sea")
        self._numbers = content.numbers(card)
        type_line = anatomy.band("type line", content.type_line(card), 7.5, 7)
        icons = anatomy.band("row of icons", content.icon_line(card), 8.5, 14, padding=2.2)
        rules = content.rules(card, face.text)
        bottom = _PLATES.y if self._numbers else PANEL.bottom
        room = bottom - PANEL.y - type_line.box.height - icons.box.height
        spare = room - anatomy.height_of(rules, RULES_SIZE)
        height = min(spare, _TALLEST_PICTURE) if rules else spare
        self._picture = PANEL._replace(height=height if height >= _LOWEST_PICTURE else 0)
        self._type_line = type_line.below(self._picture)
        icons = icons.below(self._type_line.box)
        box = TEXT._replace(y=icons.box.bottom, height=bottom - icons.box.bottom)
        self.parts = [
            *anatomy.name_parts(face, card.name),
            self._type_line,
            icons,
            anatomy.rules_part(rules, box.inset(0, PADDING)),
            *anatomy.footer_parts(face, *_LEGEND),
        ]

    @property
    def faults(self) -> list[str]:
        card = self._face.card
        return anatomy.faults_in(self.parts, self._face, [card.set, *card.icon_notes.values()])

    def draw(self, pen: Pen, bleed: float) -> None:
        colour, low_ink = self._colour, self._face.low_ink
        anatomy.draw_ground(pen, self._face, colour, WHITE, bleed)
        with pen.clipped(PANEL, PANEL_CORNER):
            if self._picture.height:
                self._draw_picture(pen)
            anatomy.draw_band(pen, self._type_line, colour, colour.tint(0.87), low_ink)
        pen.icon(self._icon, TYPE_ICON, colour if low_ink else colour.tint(0.8))
        for part in self.parts:
            part.block.draw_in_middle(pen, part.box)
        count = len(self._numbers)
        for place, (symbol, value) in enumerate(self._numbers):
            step = min(_WIDEST_PLATE, _PLATES.width / count) + _GAP / count
            x = _PLATES.centre[0] - (count * step - _GAP) / 2 + place * step
            _draw_plate(pen, symbol, value, _PLATES._replace(x=x, width=step - _GAP), low_ink)

    def _draw_picture(self, pen: Pen) -> None:
        face, picture = self._face, self._picture
        if draw_artwork(pen, face, picture):
            return
        draw_scenery(pen, face, self, picture)
        room = Box.around(*picture.centre, min(_TALLEST_FIGURE, picture.height - 2))
        draw_figure(pen, self.likeness, placed(self._icon, room), face.low_ink)


def _draw_plate(pen: Pen, symbol: Symbol, value: str, plate: Box, low_ink: bool) -> None:
    if not low_ink:
        pen.fill(plate, symbol.colour.tint(0.92), 1.4)
    pen.outline(plate, symbol.colour, 1.4, weight=0.3)
    side, y = min(4.4, plate.width * 0.36), plate.y + 3.4
    pen.icon(symbol.icon, Box.around(plate.x + plate.width * 0.27, y, side), symbol.colour)
    x, width = plate.x + plate.width * 0.7, plate.width * 0.48
    if value:
        pen.centred(value, x, y, Style(14, Font.BOLD).shrunk_to(value, width))
    else:
        pen.line((x - width / 2, y + 2), (x + width / 2, y + 2), GREY, 0.15)
    label = Style(6).shrunk_to(symbol.name, plate.width - 1)
    pen.centred(symbol.name, plate.centre[0], plate.bottom - 1.7, label)
