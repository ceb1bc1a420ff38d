"""Drawing a face that `layout.py` has measured."""

from cards.faces.anatomy import PANEL, PANEL_CORNER, TEXT, TYPE_ICON, draw_band
from cards.faces.art.backdrops import draw_artwork, draw_scenery
from cards.faces.art.figures import draw_figure, placed
from cards.faces.art.likenesses import Likeness
from cards.faces.colours import WHITE
from cards.faces.measures import Box
from cards.faces.pen import Pen
from cards.games.animalia.face import AnimaliaFace, bubbles
from cards.games.animalia.face.frames import Frame, draw_frame, frame_of
from cards.games.animalia.face.layout import PLATES, Layout
from cards.games.animalia.face.likeness import likeness_of
from cards.games.animalia.face.plates import draw_plates

_WIDEST_FIGURE = 44
_TALLEST_FIGURE = 30
_SMALLEST_FIGURE = 7


class AnimaliaPainter:
    def __init__(self, face: AnimaliaFace) -> None:
        self._face = face
        self._layout = Layout(face)
        self._frame = frame = frame_of(face.card, self._layout.content.affiliation)
        self.scenery = frame.affiliation or (frame.colour,)

    @property
    def faults(self) -> list[str]:
        return self._layout.faults

    @property
    def likeness(self) -> Likeness:
        return likeness_of(self._face.card, self._frame)

    def draw(self, pen: Pen, bleed: float) -> None:
        face, layout, frame = self._face, self._layout, self._frame
        if not face.low_ink:
            draw_frame(pen, frame, layout.picture.bottom, bleed)
            pen.fill(PANEL, WHITE, PANEL_CORNER)
        with pen.clipped(PANEL, PANEL_CORNER):
            self._draw_picture(pen)
        _draw_dividers(pen, layout, frame, face.low_ink)
        pen.icon(frame.icon, TYPE_ICON, frame.colour if face.low_ink else frame.colour.tint(0.8))
        _draw_words(pen, layout)
        draw_plates(pen, layout.content, frame.colour, PLATES, face.low_ink)

    def _draw_picture(self, pen: Pen) -> None:
        face, layout = self._face, self._layout
        if draw_artwork(pen, face, layout.picture):
            _draw_cost_ground(pen, layout)
            return
        likeness = self.likeness
        draw_scenery(pen, face, self, layout.picture)
        if box := _figure_box(likeness.figure, layout):
            draw_figure(pen, likeness, box, face.low_ink)


def _draw_words(pen: Pen, layout: Layout) -> None:
    """In the order in which a reader selects them."""
    for part in layout.parts:
        if part is layout.type_line and layout.has_bubbles:
            bubbles.draw_row(pen, layout.stacks, layout.cost_box)
        if part is layout.rules:
            part.block.draw(pen, part.box.x, part.box.y)
        else:
            part.block.draw_in_middle(pen, part.box)


def _draw_dividers(pen: Pen, layout: Layout, frame: Frame, low_ink: bool) -> None:
    if low_ink:
        pen.outline(PANEL, frame.colour, PANEL_CORNER, weight=0.35)
    draw_band(pen, layout.type_line, frame.colour, frame.colour.tint(0.87), low_ink)
    if layout.yield_line.block.lines:
        y = layout.yield_line.box.bottom
        pen.line((TEXT.x, y), (TEXT.right, y), frame.colour.tint(0.7), 0.15)


def _draw_cost_ground(pen: Pen, layout: Layout) -> None:
    """The cost must be legible on any picture."""
    for part in layout.cost:
        if part.block.width:
            spare = (part.box.height - part.block.height) / 2
            words = part.box._replace(width=part.block.width).inset(0, spare)
            pen.fill(words.inset(-0.9, -0.2), WHITE, 1)


def _figure_box(figure: str, layout: Layout) -> Box | None:
    """Wherever the cost leaves it largest, and as near the middle as it can."""
    whole = layout.cost_box
    if not layout.stacks:
        return _standing(figure, whole)
    if not layout.has_bubbles:
        return None
    rooms = bubbles.rooms_around(layout.stacks, whole)
    boxes = [_standing(figure, r) for r in rooms if min(r.width, r.height) >= _SMALLEST_FIGURE]
    return max(boxes, key=lambda box: box.width, default=None)


def _standing(figure: str, room: Box) -> Box:
    most = Box(0, 0, min(room.width, _WIDEST_FIGURE), min(room.height, _TALLEST_FIGURE))
    box = placed(figure, most)
    lift = min(2.5, (room.height - box.height) / 2)
    x = max(room.x + min(2, (room.width - box.width) / 2), PANEL.centre[0] - box.width / 2)
    return box._replace(x=x, y=room.bottom - lift - box.height)
