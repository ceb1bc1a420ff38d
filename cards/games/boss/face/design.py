"""The Boss game's entry point for faces. It loads no PDF library until a face is drawn."""

from typing import TYPE_CHECKING

from cards.faces.face import Back, Face, FaceDesign
from cards.faces.primitives import Colour
from cards.games.boss.face.habitats import NO_HABITAT, colour_codes
from cards.pools.resolved import PoolCard, ResolvedPool, cached_per_pool

if TYPE_CHECKING:
    from cards.faces.painting import Painter


# Among a face's extras: its frame's colour, and the HP that a tracker counts down from.
COLOUR = "colour"
TRACKED_HP = "tracked HP"

_LANDSCAPES = ("pine-tree", "waves", "weather-sunny", "image-filter-hdr")
_DECK = Back("boss-deck", "BOSS GAME", "DECK", Colour.of("26324f"), "paw", _LANDSCAPES)
_BOSS = Back("boss-boss", "BOSS GAME", "BOSS", Colour.of("6b1d24"), "crown", ("heart", "sword"))


def _back_of(face: Face) -> Back:
    return _BOSS if face.card.type == "boss" else _DECK


def _extras(card: PoolCard, pool: ResolvedPool) -> dict[str, str]:
    habitat = _habitat_of(card)
    if not habitat:
        return {COLOUR: NO_HABITAT.code}
    codes = _colour_codes(pool)
    # The editor previews a card that no pool holds yet.
    return {COLOUR: codes.get(habitat) or colour_codes([*codes, habitat])[habitat]}


@cached_per_pool
def _colour_codes(pool: ResolvedPool) -> dict[str, str]:
    return colour_codes(filter(None, map(_habitat_of, pool.cards.values())))


def _painter(face: Face) -> "Painter":
    from cards.games.boss.face.painter import CardPainter, TrackerPainter

    if TRACKED_HP in face.extras:
        return TrackerPainter(face, int(face.extras[TRACKED_HP]))
    return CardPainter(face, Colour.of(face.extras[COLOUR]))


def _habitat_of(card: PoolCard) -> str:
    return str(card.record.values.get("habitat") or "").casefold()


FACE = FaceDesign(backs=(_DECK, _BOSS), back_of=_back_of, painter=_painter, extras=_extras)
