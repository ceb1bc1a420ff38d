"""The numbers along the bottom: Corpse Value on the left, Damage and Defense on the right."""

from cards.faces.anatomy import draw_number
from cards.faces.colours import GREY, INK, Colour
from cards.faces.fonts import Font
from cards.faces.measures import Box
from cards.faces.pen import Pen, Style
from cards.games.animalia.face.content import Content

PLATE_HEIGHT = 8.2

_WIDTH = 14.6
_GAP = 1
_ICON = 4.4
_ICONS = {"corpse_value": "skull", "damage": "sword", "defense": "shield"}
_NUMBER = Style(13, Font.BOLD)
_LABEL = Style(5.5, colour=INK)


def draw_plates(pen: Pen, content: Content, colour: Colour, across: Box, low_ink: bool) -> None:
    lefts = {
        "corpse_value": across.x,
        "damage": across.right - 2 * _WIDTH - _GAP,
        "defense": across.right - _WIDTH,
    }
    for field, label, value in content.stats:
        plate = Box(lefts[field], across.y, _WIDTH, PLATE_HEIGHT)
        if not low_ink:
            pen.fill(plate, colour.tint(0.92), 1.4)
        pen.outline(plate, colour, 1.4, weight=0.3)
        pen.icon(_ICONS[field], Box.around(plate.x + 3.3, plate.y + 3.1, _ICON), colour)
        _draw_value(pen, value, content.mark(field), Box(plate.x + 5.9, plate.y + 0.9, 7.9, _ICON))
        pen.centred(label, plate.centre[0], plate.bottom - 1.65, _LABEL)


def _draw_value(pen: Pen, value: int | None, mark: str, box: Box) -> None:
    if value is None:
        pen.line((box.x + 0.6, box.bottom - 0.3), (box.right - 0.6, box.bottom - 0.3), GREY, 0.15)
        return
    draw_number(pen, value, mark, box, _NUMBER, mark_size=7.5, mark_drop=0.2)
