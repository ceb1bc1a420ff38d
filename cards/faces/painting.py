"""Drawing a face that `layout.py` has measured."""

from cards.artwork import artwork_file
from cards.faces import bubbles
from cards.faces.art.figures import draw_figure, placed
from cards.faces.art.likenesses import likeness_of
from cards.faces.art.scenes import draw_scene
from cards.faces.colours import WHITE
from cards.faces.face import LOST_ARTWORK, Face
from cards.faces.frames import Frame, draw_frame, frame_of
from cards.faces.layout import PANEL, PLATES, TEXT, TYPE_ICON, Layout
from cards.faces.measures import Box
from cards.faces.pen import Pen
from cards.faces.plates import draw_plates

_PANEL_CORNER = 1.4
_WIDEST_FIGURE = 44
_TALLEST_FIGURE = 30
_SMALLEST_FIGURE = 7


def draw_face(pen: Pen, face: Face, bleed: float = 0.0) -> list[str]:
    """Draws the face, and returns a warning for whatever it could not show in full.

    Bleed is in millimetres, beyond each edge of the card.
    """
    layout = Layout(face)
    frame = frame_of(face.card, layout.content.affiliation)
    if not face.low_ink:
        draw_frame(pen, frame, layout.picture.bottom, bleed)
        pen.fill(PANEL, WHITE, _PANEL_CORNER)
    with pen.clipped(PANEL, _PANEL_CORNER):
        _draw_picture(pen, face, layout, frame)
    _draw_dividers(pen, layout, frame, face.low_ink)
    pen.icon(frame.icon, TYPE_ICON, frame.colour if face.low_ink else frame.colour.tint(0.8))
    _draw_words(pen, layout)
    draw_plates(pen, layout.content, frame.colour, PLATES, face.low_ink)
    is_lost = face.artwork and not artwork_file(face.artwork)
    return [*layout.warnings, *([f"{face.card.name}: {LOST_ARTWORK}"] if is_lost else [])]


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
    band = PANEL._replace(y=layout.type_line.box.y, height=layout.type_line.box.height)
    if low_ink:
        pen.outline(PANEL, frame.colour, _PANEL_CORNER, weight=0.35)
        pen.line((band.x, band.bottom), (band.right, band.bottom), frame.colour, 0.15)
    else:
        pen.fill(band, frame.colour.tint(0.87))
    pen.line((band.x, band.y), (band.right, band.y), frame.colour, 0.25 if low_ink else 0.45)
    if layout.yield_line.block.lines:
        y = layout.yield_line.box.bottom
        pen.line((TEXT.x, y), (TEXT.right, y), frame.colour.tint(0.7), 0.15)


def _draw_picture(pen: Pen, face: Face, layout: Layout, frame: Frame) -> None:
    if not face.low_ink and (artwork := artwork_file(face.artwork)):
        pen.picture(artwork, layout.picture)
        _draw_cost_ground(pen, layout)
        return
    likeness = likeness_of(face.card, frame)
    if not face.low_ink:
        colours = frame.affiliation or (frame.colour,)
        with pen.clipped(layout.picture, 0):
            draw_scene(pen, likeness.scene, colours, layout.picture, face.card.slug)
    if box := _figure_box(likeness.figure, layout):
        draw_figure(pen, likeness, box, face.low_ink)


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
