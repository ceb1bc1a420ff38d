"""Counts what holds cards in hand, as each Main ends.

A card is stuck when all that its player has could not pay for it, with every Resource counted as
ready. So a card that the bot merely passed over is not.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.animalia.cards import costs
from engine.animalia.rules import needs as roles
from engine.animalia.rules.affordability import Offers, assign, units_for
from engine.animalia.rules.library import Card
from engine.animalia.rules.needs import Need, Needs
from engine.animalia.rules.pieces import Player, Source

_RESOURCE_ROLES = (roles.RESOURCE, costs.ANY, costs.SACRIFICE_RESOURCE)


@dataclass(slots=True)
class Shortages:
    """One seat's counts of turns in one game."""

    unplayable: int = 0
    resources: int = 0
    food: int = 0
    stuck: dict[Card, int] = field(default_factory=dict)
    held_by: dict[tuple[Card, Need], int] = field(default_factory=dict)

    def observe(self, player: Player, turn: int, played_a_card: bool) -> None:
        supply: dict[tuple[str, tuple[str, ...]], int] = {}
        lacks_resources = lacks_food = has_free_card = False
        for card in {piece.card: None for piece in player.hand}:
            unmet = []
            for need in card.needs:
                key = need.role, need.symbols
                if (units := supply.get(key)) is None:
                    units = supply[key] = _supply(player, need, turn)
                if units < need.count:
                    unmet.append(need)
            if not unmet and len(card.needs) > 1 and _may_compete(card.needs):
                unmet = _crowded_out(player, card.needs, turn)
            for need in unmet:
                self.held_by[card, need] = self.held_by.get((card, need), 0) + 1
                lacks_resources |= need.role in _RESOURCE_ROLES
                lacks_food |= need.role not in _RESOURCE_ROLES
            if unmet:
                self.stuck[card] = self.stuck.get(card, 0) + 1
            elif card.type != "resource":
                has_free_card = True
        self.resources += lacks_resources
        self.food += lacks_food
        self.unplayable += not (played_a_card or has_free_card)


def _may_compete(needs: Needs) -> bool:
    """Return whether two of several needs could want one source.

    A Resource and a Diet, the usual cost, cannot.
    """
    return len(needs) > 2 or not (
        needs[0].role == roles.RESOURCE and needs[1].role in roles.DIET_ROLES
    )


def _crowded_out(player: Player, needs: Needs, turn: int) -> list[Need]:
    """Find the first need that those before it leave nothing for, since no source pays twice."""
    demands = [(need.count, _offers(player, need, turn)) for need in needs]
    for end in range(2, len(needs) + 1):
        if assign(needs[:end], demands[:end]) is None:
            return [needs[end - 1]]
    return []


def _offers(player: Player, need: Need, turn: int) -> Offers:
    offers: Offers = {
        body: 1
        for body in (player.resources if need.role in _RESOURCE_ROLES else ())
        if need.role != roles.RESOURCE or need.symbols[0] in body.card.resource_types
    }
    if need.role == roles.RESOURCE:
        return offers
    others: Sequence[Source] = (*player.animals, *player.corpses)
    return offers | {source: n for source in others if (n := units_for(source, need, turn))}


def _supply(player: Player, need: Need, turn: int) -> int:
    if need.role == roles.RESOURCE:
        kind = need.symbols[0]
        return len([body for body in player.resources if kind in body.card.resource_types])
    sources: Sequence[Source]
    if need.role in roles.DIET_ROLES:
        sources = [body for body in player.animals if need.symbols[0] in body.yields]
    else:
        sources = (*player.animals, *player.corpses)
    units = sum([units_for(source, need, turn) for source in sources])
    return units + len(player.resources) if need.role in _RESOURCE_ROLES else units
