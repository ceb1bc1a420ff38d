"""Animalia's faces and backs."""

from typing import TYPE_CHECKING, TypeAlias

from cards.faces.colours import Colour
from cards.faces.face import Back, FaceDesign, FaceOf
from cards.pools.resolved import PoolCard, ResolvedPool
from engine.animalia.cards.definition import CardDefinition
from engine.animalia.cards.format import Format

if TYPE_CHECKING:
    from cards.faces.painting import Painter

AnimaliaFace: TypeAlias = FaceOf[CardDefinition, Format]

_PLANTS = ("kelp", "spa", "pine-tree", "mushroom")
_STARS = ("star-four-points", "crown")
_YOUNG = ("egg", "paw-outline")
_ZOO = Back("main", "ANIMALIA", "ZOO", Colour.of("14504c"), "paw", _PLANTS)
_ALIEN = Back("alien", "ANIMALIA", "ALIEN", Colour.of("35205a"), "alien", _STARS)
_TOKEN = Back("token", "ANIMALIA", "TOKEN", Colour.of("4a443e"), "star-circle", _YOUNG)


class _Design:
    backs = (_ZOO, _ALIEN, _TOKEN)

    def back_of(self, face: AnimaliaFace) -> Back:
        if face.card.type in ("alien", "deckend"):
            return _ALIEN
        return _TOKEN if face.card.token else _ZOO

    def extras(self, card: PoolCard, pool: ResolvedPool) -> dict[str, str]:
        return {}

    def painter(self, face: AnimaliaFace) -> "Painter":
        from cards.games.animalia.face.painting import AnimaliaPainter

        return AnimaliaPainter(face)


FACE: FaceDesign = _Design()
