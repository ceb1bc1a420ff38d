"""What cards are worth, in one rough unit: a point of Damage."""

from engine.animalia.cards import costs
from engine.animalia.cards.keywords import BABY, BIOMASS
from engine.animalia.rules import needs as roles
from engine.animalia.rules.compiled import Card
from engine.animalia.rules.pieces import Body, Corpse, Source
from engine.animalia.rules.view import SeatView

POINT_WORTH = 1.5
PARAGON_WORTH = 2.0
SPARE_ZOO = 12  # below this, drawing brings a loss nearer than it brings a win


def card_worth(card: Card) -> float:
    if card.type != "animalia":
        return 2.0
    if card.food_only:
        return 0.0
    talents = len(card.keywords - {BABY, BIOMASS}) + len(card.abilities)
    damage = card.damage * (0.3 if BABY in card.keywords else 1.0)
    paragon = PARAGON_WORTH if costs.PARAGON in card.yields else 0.0
    return damage + 0.4 * card.defense + 0.3 * talents + paragon


def source_worth(source: Source) -> float:
    if isinstance(source, Corpse):
        return POINT_WORTH * source.value
    return card_worth(source.card) if source.card.type == "animalia" else 0.0


def unit_worth(unit: Body) -> float:
    return sum(card_worth(member.card) for member in unit.unit())


def unit_points(unit: Body) -> int:
    return sum(member.corpse_value for member in unit.unit())


def toughness(body: Body) -> int:
    return body.defense - body.wounds


def price(card: Card) -> float:
    """About how many turns of growth the card's cost takes."""
    rates = {roles.RESOURCE: 1.0, roles.DIET_TOTAL: 0.8, roles.DIET_BODY: 1.5}
    return sum(need.count * rates.get(need.role, 1.0) for need in card.needs)


def wish_for(view: SeatView, card: Card) -> float:
    """How glad this seat would be to draw the card now."""
    resources = len(view.resources(view.seat))
    in_hand = sum(piece.card.type == "resource" for piece in view.hand)
    if card.type == "resource":
        return (8.0 if resources < 7 else 2.0) / (1 + 2 * in_hand) - 2 * len(card.needs)
    out_of_reach = max(0.0, price(card) - resources - len(view.animals(view.seat)) - 1)
    return card_worth(card) / (1 + out_of_reach)
