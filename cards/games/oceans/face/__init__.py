"""Oceans' faces: a plain design of our own, for reference and not a likeness of the real cards."""

from typing import TYPE_CHECKING, NoReturn, TypeAlias

from cards.faces.face import FaceDesign, FaceOf
from cards.games.oceans.catalog import OCEANS
from cards.games.oceans.schema import OceansCard, OceansFormat
from cards.pools.resolved import PoolCard, ResolvedPool

if TYPE_CHECKING:
    from cards.faces.painting import Painter

OceansFace: TypeAlias = FaceOf[OceansCard, OceansFormat]


class _Design:
    backs = ()

    def back_of(self, face: OceansFace) -> NoReturn:
        raise OCEANS.refusal("has no card backs: its faces are for reference.")

    def extras(self, card: PoolCard, pool: ResolvedPool) -> dict[str, str]:
        return {}

    def painter(self, face: OceansFace) -> "Painter":
        from cards.games.oceans.face.painting import OceansPainter

        return OceansPainter(face)


FACE: FaceDesign = _Design()
