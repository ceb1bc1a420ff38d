"""Oceans' entry point for faces. It loads no PDF library until a face is drawn."""

from typing import TYPE_CHECKING, NoReturn

from cards.faces.face import Face, FaceDesign
from cards.games.oceans.catalog import OCEANS

if TYPE_CHECKING:
    from cards.faces.painting import Painter


def _back_of(face: Face) -> NoReturn:
    raise OCEANS.refusal("has no card backs: its faces are for reference.")


def _painter(face: Face) -> "Painter":
    from cards.games.oceans.face.painter import OceansPainter

    return OceansPainter(face)


FACE = FaceDesign(backs=(), back_of=_back_of, painter=_painter)
