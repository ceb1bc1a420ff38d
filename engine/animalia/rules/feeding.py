"""Which cards can help pay for which, asked of the payment rules themselves.

A card is taken as printed, ready and old enough to eat. What effects could grant it is left out.
"""

from engine.animalia.cards import costs
from engine.animalia.rules import needs as roles
from engine.animalia.rules.compiled import Card
from engine.animalia.rules.needs import Need, Needs
from engine.animalia.rules.pieces import Body, Piece, Player
from engine.animalia.rules.purse import Purse

# Any, Corpse and plain sacrifices take nearly every card, so they would link all to all.
FOOD_ROLES = (*roles.DIET_ROLES, costs.BLOOD, roles.BABY)


def ways_to_pay(card: Card) -> Needs:
    """The needs of the printed cost, and for an Animalia card the Baby that replaces them all."""
    if card.type == "animalia" and card.species and not card.token:
        return (*card.needs, roles.baby_of(card.species))
    return card.needs


def purse_of(card: Card) -> Purse:
    """A player who has only this card: `supply(need)` is what it brings to that need."""
    player, piece = Player(0), Piece(0, card, 0)
    if card.type in ("animalia", "resource"):
        player.row_for(card).append(Body(piece, 0))
    return Purse(player, turn=1)


def units(purse: Purse, need: Need) -> int:
    return sum(purse.supply(need).values())
