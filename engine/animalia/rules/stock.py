"""Counts what a loop could use up and what it could grow, and records a loop that was met."""

from typing import Final

from engine.animalia.cards.keywords import BABY
from engine.animalia.rules.affordability import is_edible
from engine.animalia.rules.library import Card
from engine.animalia.rules.state import State
from engine.core.protocol import Loop

ANIMALS: Final = "Animalia in play"
DAMAGE: Final = "Damage"
POINTS: Final = "points"
RAVAGED: Final = "cards Ravaged"


class Stock:
    """What one player has at one moment. Zoo and hand count together, so drawing is free."""

    def __init__(self, state: State, seat: int) -> None:
        own, foe = state.players[seat], state.players[1 - seat]
        held: dict[object, int] = {"phase " + state.phase: 1, "hand": len(own.hand)}
        counters = damage = defense = wounds = 0
        for body in own.resources + own.animals + own.fields:
            card = body.piece.card
            kind: object = card.resource_types if card.is_resource else card
            _add(held, card, 1)
            _add(held, ("ready", kind), not body.exhausted)
            for counter, count in body.counters.items():
                _add(held, ("counter", counter), count)
                counters += count
            if card.is_animal:
                _add(held, ("edible", card), is_edible(body, state.turn))
                damage += 0 if BABY in body.keywords else body.damage
                defense += body.defense + body.shield
                wounds += body.wounds
        held["toughness"], held["score"] = defense - wounds, own.score - foe.score
        held["unplayed"] = len(own.zoo) + len(own.hand)
        held["in piles"] = held["unplayed"] + len(own.discard)
        held["corpses"], held["targets"] = len(own.corpses), len(foe.animals) + len(foe.hand)
        self.held: Final = held
        self.gains: Final = {
            POINTS: own.score,
            RAVAGED: -len(foe.zoo),
            ANIMALS: len(own.animals),
            DAMAGE: damage,
            "Defense": defense + own.shield,
            "counters": counters,
            "cards in hand": len(own.hand),
            "Resources": len(own.resources),
            "Corpse entries": len(own.corpses),
            "harm to opposing Animalia": sum(it.wounds - it.defense for it in foe.animals),
        }

    def covers(self, earlier: "Stock") -> bool:
        """Return whether nothing has been used up since."""
        return all(self.held.get(key, 0) >= count for key, count in earlier.held.items())

    def grown_since(self, earlier: "Stock") -> list[str]:
        return [name for name, count in self.gains.items() if count > earlier.gains[name]]


def _add(counts: dict[object, int], key: object, count: int) -> None:
    if count:
        counts[key] = counts.get(key, 0) + count


def loop_of(cards: list[Card], grown: list[str], turn: int, *, is_chain: bool = False) -> Loop:
    """Return a loop's record, without the gains that only follow from others."""
    implied = ["Corpse entries"] * (POINTS in grown)
    implied += [DAMAGE, "Defense"] * (ANIMALS in grown or "counters" in grown)
    slugs = sorted({card.slug for card in cards if not card.basic} or {card.slug for card in cards})
    return Loop(tuple(slugs), tuple(it for it in grown if it not in implied), turn, is_chain)
