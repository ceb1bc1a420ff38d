"""Animalia's entry point for faces, and its backs.

It loads no PDF library until a face is drawn.
"""

from typing import TYPE_CHECKING

from cards.faces.face import Back, Face, FaceDesign
from cards.faces.primitives import Colour

if TYPE_CHECKING:
    from cards.faces.painting import Painter


_PLANTS = ("kelp", "spa", "pine-tree", "mushroom")
_STARS = ("star-four-points", "crown")
_YOUNG = ("egg", "paw-outline")
_ZOO = Back("main", "ANIMALIA", "ZOO", Colour.of("14504c"), "paw", _PLANTS)
_ALIEN = Back("alien", "ANIMALIA", "ALIEN", Colour.of("35205a"), "alien", _STARS)
_TOKEN = Back("token", "ANIMALIA", "TOKEN", Colour.of("4a443e"), "star-circle", _YOUNG)


def _back_of(face: Face) -> Back:
    if face.card.type in ("alien", "deckend"):
        return _ALIEN
    return _TOKEN if face.card.token else _ZOO


def _painter(face: Face) -> "Painter":
    from cards.games.animalia.face.painter import AnimaliaPainter

    return AnimaliaPainter(face)


FACE = FaceDesign(backs=(_ZOO, _ALIEN, _TOKEN), back_of=_back_of, painter=_painter)
