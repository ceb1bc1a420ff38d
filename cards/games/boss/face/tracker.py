"""A card that counts a Boss's HP down under a coin."""

import math

from cards.faces import anatomy
from cards.faces.anatomy import PANEL, TEXT, TYPE_ICON
from cards.faces.art.likenesses import Likeness
from cards.faces.colours import GREY, INK, WHITE
from cards.faces.fonts import Font
from cards.faces.measures import Box
from cards.faces.pen import Pen, Style
from cards.faces.pieces import Words
from cards.games.boss.face import TRACKED_HP, BossFace
from cards.games.boss.face.plates import HEART

_COLOUR = HEART.shade(0.35)
_NOTE = TEXT._replace(y=PANEL.bottom - 9.5, height=8.5)
_TRACK = TEXT._replace(y=PANEL.y + 1.8, height=_NOTE.y - PANEL.y - 1.8)
# More hearts would be smaller than a coin's edge, so a larger HP is counted in tens and ones.
_MOST_HEARTS = 30


class TrackerPainter:
    likeness = Likeness("heart", HEART, "")
    scenery = (HEART,)

    def __init__(self, face: BossFace) -> None:
        self._face = face
        hp = int(face.extras[TRACKED_HP])
        self._steps = list(range(hp, 0, -1))
        advice = f"Start with a coin on {hp}, and move it down with each damage."
        if hp > _MOST_HEARTS:
            places = (10**power for power in reversed(range(len(str(hp)))))
            self._steps = [
                n * place for place in places for n in range(9, 0, -1) if n * place <= hp
            ]
            advice = f"Start with coins that add up to {hp}, and take off 1 for each damage."
        note = [Words(f"{advice} At 0, you lose.")]
        self._parts = [
            *anatomy.name_parts(face, face.card.name),
            anatomy.fitted("note", note, _NOTE, 7.5, 6, GREY),
            *anatomy.footer_parts(face, "", ""),
        ]

    @property
    def faults(self) -> list[str]:
        return anatomy.faults_in(self._parts, self._face, [])

    def draw(self, pen: Pen, bleed: float) -> None:
        anatomy.draw_ground(pen, self._face, _COLOUR, WHITE, bleed)
        pen.icon("heart", TYPE_ICON, _COLOUR if self._face.low_ink else _COLOUR.tint(0.8))
        for part in self._parts:
            part.block.draw_in_middle(pen, part.box)
        columns = max(range(1, len(self._steps) + 1), key=self._side_with)
        rows, side = math.ceil(len(self._steps) / columns), self._side_with(columns)
        for place, step in enumerate(self._steps):
            row, column = divmod(place, columns)
            x = _TRACK.x + (column + 0.5) * _TRACK.width / columns
            y = _TRACK.y + (row + 0.5) * _TRACK.height / rows
            pen.icon(
                "heart", Box.around(x, y, side), HEART.tint(0.9 if self._face.low_ink else 0.7)
            )
            style = Style(side * 1.15, Font.BOLD, INK).shrunk_to(str(step), side * 0.55)
            pen.centred(str(step), x, y - side * 0.02, style)

    def _side_with(self, columns: int) -> float:
        return min(_TRACK.width / columns, _TRACK.height / math.ceil(len(self._steps) / columns))
