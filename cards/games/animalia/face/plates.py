"""The numbers along the bottom: Corpse Value on the left, Damage and Defense on the right."""

from cards.faces.colours import GREY, INK, Colour
from cards.faces.fonts import Font
from cards.faces.measures import Box
from cards.faces.pen import CAP_HEIGHT, Pen, Style
from cards.faces.pieces import MARK_COLOUR
from cards.games.animalia.face.content import Content

PLATE_HEIGHT = 8.2

_WIDTH = 14.6
_GAP = 1
_ICON = 4.4
_ICONS = {"corpse_value": "skull", "damage": "sword", "defense": "shield"}
_NUMBER = Style(13, Font.BOLD)
_MARK = Style(7.5, Font.BOLD, MARK_COLOUR)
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
    number, (middle, y) = str(value), box.centre
    style = _NUMBER.shrunk_to(number, box.width - _MARK.width(mark))
    left = middle - (style.width(number) + _MARK.width(mark)) / 2
    pen.text(number, left, y + style.em * CAP_HEIGHT / 2, style)
    if mark:
        pen.text(mark, left + style.width(number), y + 0.2, _MARK)
