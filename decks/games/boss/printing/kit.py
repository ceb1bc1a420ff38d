"""A Boss game kit: the deck, its Boss, and a card to count the Boss's HP on."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from cards.faces.face import Face, FaceOf
from cards.games.boss.catalog import BOSS
from cards.games.boss.face.design import COLOUR, FACE, TRACKED_HP
from cards.pools.lookup import OpenRelease
from cards.pools.resolved import PoolCard, ResolvedPool
from decks.printing.interface import Printing, words_of
from engine.boss.cards import BossCard, starting_hp

if TYPE_CHECKING:
    from decks.printing.sheets.extras import Aid

# A tracker's key is this and the HP that it starts from.
_TRACKER = "hp-tracker:"


class BossPrinting(Printing):
    categories = {"boss": "Boss", "main": "Main Deck", "counter": "Accessories"}
    omittable = {"no_counters": "the HP tracker"}
    counter_noun = "HP tracker"
    counts_heading = "Number of HP trackers"
    owner_mark_help = "An owner's mark on every card tells two decks of one Habitat apart."

    def supplies(self, listed: Mapping[str, int], pool: ResolvedPool) -> dict[str, int]:
        return {f"{_TRACKER}{hp}": 1 for slug in listed if (hp := _hp(pool.cards[slug], pool))}

    def countable(self, pool: ResolvedPool) -> list[str]:
        return [f"{_TRACKER}{BOSS.format_of(pool).boss_hp}"]

    def describe_supply(self, key: str) -> tuple[str, str]:
        return f"HP tracker ({key.removeprefix(_TRACKER)})", "counter"

    def supply_face(self, key: str, release: OpenRelease) -> Face:
        # Of the Boss's type, so that it has a back which is never shuffled in.
        card = BossCard(slug="hp-tracker", name="Boss HP", type="boss")
        card_format, extras = BOSS.format_of(release.pool), {TRACKED_HP: key.removeprefix(_TRACKER)}
        return FaceOf(card, "", {}, release.name, card_format, game=BOSS.slug, extras=extras)

    def changed(
        self, then: PoolCard, now: PoolCard, old: ResolvedPool, new: ResolvedPool
    ) -> list[str]:
        before, after = _as_read(then, old), _as_read(now, new)
        changed = [field for field in after if before[field] != after[field]]
        return [field for field in changed if field != COLOUR or "habitat" not in changed]

    def aid(self, release: OpenRelease) -> "Aid":
        from decks.games.boss.printing.aid import player_aid

        return player_aid(BOSS.format_of(release.pool))


def _hp(card: PoolCard, pool: ResolvedPool) -> int | None:
    own = BOSS.definition_of(card)
    return starting_hp(own, BOSS.format_of(pool)) if own.type == "boss" else own.hp


def _as_read(card: PoolCard, pool: ResolvedPool) -> dict[str, object]:
    """Return what a player reads on a card.

    The format's HP and the pool's colours can change a face whose card has not changed.
    """
    own = BOSS.definition_of(card)
    return {
        "type": own.type,
        "habitat": (own.habitat or "").casefold(),
        "power": own.power,
        "endanger_level": own.endanger_level,
        "hp": _hp(card, pool),
        "keywords": frozenset(own.keywords or ()),
        "text": words_of(card) if own.free_text else None,
        COLOUR: FACE.extras(card, pool)[COLOUR],
    }


PRINTING = BossPrinting()
