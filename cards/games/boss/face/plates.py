"""The numbers along the bottom: Endanger Level or HP on the left, and power on the right."""

from collections.abc import Sequence

from cards.faces.anatomy import PANEL, TEXT, draw_number
from cards.faces.colours import GREY, INK, WHITE, Colour
from cards.faces.fonts import Font
from cards.faces.measures import Box
from cards.faces.pen import Pen, Style
from cards.games.boss.face.content import Stat

PLATES = TEXT._replace(y=PANEL.bottom - 11.8, height=10.4)
HEART = Colour.of("b3262e")

_GAP = 1.2
_NUMBER = Style(19, Font.BOLD)
_LABEL = Style(6, Font.BOLD)
_PIP = 2.7
_MOST_PIPS = 8
_NUMBER_BESIDE_PIPS = 7.5


def draw_plates(pen: Pen, stats: Sequence[Stat], colour: Colour, low_ink: bool) -> None:
    width = (PLATES.width + _GAP) / len(stats) - _GAP
    for place, stat in enumerate(stats):
        plate = PLATES._replace(x=PLATES.x + place * (width + _GAP), width=width)
        foot = plate._replace(y=plate.bottom - 3, height=3)
        if not low_ink:
            with pen.clipped(plate, 1.4):
                pen.fill(plate, WHITE)
                pen.fill(foot, colour)
        pen.outline(plate, colour, 1.4, weight=0.35)
        label = _LABEL._replace(colour=INK if low_ink else WHITE)
        pen.centred(stat.label, *foot.centre, label.shrunk_to(stat.label, width - 1))
        room = plate._replace(height=plate.height - foot.height).inset(1.2, 0)
        if (
            len(stats) < 3
            and stat.value is not None
            and 0 < stat.value <= stat.places <= _MOST_PIPS
        ):
            pips = Box(
                room.x + _NUMBER_BESIDE_PIPS, room.y, room.width - _NUMBER_BESIDE_PIPS, room.height
            )
            _draw_pips(pen, stat, stat.value, pips, HEART if stat.pip == "heart" else colour)
            room = room._replace(width=_NUMBER_BESIDE_PIPS)
        _draw_value(pen, stat, room)


def _draw_pips(pen: Pen, stat: Stat, filled: int, room: Box, colour: Colour) -> None:
    side = min(_PIP, room.width / stat.places)
    for place in range(stat.places):
        pip = Box.around(room.x + (place + 0.5) * side, room.centre[1], side)
        if place < filled:
            pen.icon(stat.pip, pip, colour)
        else:
            pen.icon(f"{stat.pip}-outline", pip, colour.tint(0.55))


def _draw_value(pen: Pen, stat: Stat, room: Box) -> None:
    if stat.value is None:
        y = room.bottom - 1.2
        pen.line((room.x + 2, y), (room.right - 2, y), GREY, 0.15)
        return
    draw_number(pen, stat.value, stat.mark, room, _NUMBER, mark_size=8, mark_drop=-0.4)
