"""The Boss game's faces and backs."""

from typing import TYPE_CHECKING, TypeAlias
from weakref import WeakKeyDictionary

from cards.faces.colours import Colour
from cards.faces.face import Back, FaceDesign, FaceOf
from cards.games.boss.face.habitats import NO_HABITAT, colour_codes
from cards.pools.resolved import PoolCard, ResolvedPool
from engine.boss.cards import BossCard, Format

if TYPE_CHECKING:
    from cards.faces.painting import Painter

BossFace: TypeAlias = FaceOf[BossCard, Format]

# Among a face's extras: its frame's colour, and the HP that a tracker counts down from.
COLOUR = "colour"
TRACKED_HP = "tracked HP"

_LANDSCAPES = ("pine-tree", "waves", "weather-sunny", "image-filter-hdr")
_DECK = Back("boss-deck", "BOSS GAME", "DECK", Colour.of("26324f"), "paw", _LANDSCAPES)
_BOSS = Back("boss-boss", "BOSS GAME", "BOSS", Colour.of("6b1d24"), "crown", ("heart", "sword"))
_CODES: WeakKeyDictionary[ResolvedPool, dict[str, str]] = WeakKeyDictionary()


class _Design:
    backs = (_DECK, _BOSS)

    def back_of(self, face: BossFace) -> Back:
        return _BOSS if face.card.type == "boss" else _DECK

    def extras(self, card: PoolCard, pool: ResolvedPool) -> dict[str, str]:
        habitat = _habitat_of(card)
        if not habitat:
            return {COLOUR: NO_HABITAT.code}
        if pool not in _CODES:
            _CODES[pool] = colour_codes(filter(None, map(_habitat_of, pool.cards.values())))
        codes = _CODES[pool]
        # The editor previews a card that no pool holds yet.
        return {COLOUR: codes.get(habitat) or colour_codes([*codes, habitat])[habitat]}

    def painter(self, face: BossFace) -> "Painter":
        from cards.games.boss.face.painting import CardPainter
        from cards.games.boss.face.tracker import TrackerPainter

        return TrackerPainter(face) if TRACKED_HP in face.extras else CardPainter(face)


def _habitat_of(card: PoolCard) -> str:
    return str(card.record.values.get("habitat") or "").casefold()


FACE: FaceDesign = _Design()
