"""What fills a face's picture: its artwork, or else the scene behind its likeness."""

from cards.faces.art.scenes import draw_scene
from cards.faces.artwork import artwork_file
from cards.faces.face import Face
from cards.faces.measures import Box
from cards.faces.painting import Painter
from cards.faces.pen import Pen


def draw_artwork(pen: Pen, face: Face, box: Box) -> bool:
    """False if there is none to draw, and a likeness must stand in."""
    if face.low_ink or not (artwork := artwork_file(face.artwork)):
        return False
    pen.picture(artwork, box)
    return True


def draw_scenery(pen: Pen, face: Face, painter: Painter, box: Box) -> None:
    if not face.low_ink:
        with pen.clipped(box, 0):
            draw_scene(pen, painter.likeness.scene, painter.scenery, box, face.card.slug)
