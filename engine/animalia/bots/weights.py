"""The numbers by which the default bot weighs its moves. `benchmarks.fit_weights` fits them."""

import json
from collections.abc import Mapping
from importlib.resources import files
from typing import Final

from mypy_extensions import mypyc_attr


@mypyc_attr(serializable=True)
class Weights:
    """Worths are in the bot's own unit, which is about a point of unblocked Damage."""

    # What an Animalia in play is worth
    body: float
    damage: float
    defense: float
    great_damage: float  # for the square of its Damage
    corpse_value: float
    paragon: float
    yields: float
    keyword: float
    swarm: float
    ability: float
    evasion: float  # a share of its Damage, as are the next two
    hunt: float
    baby: float
    guard: float  # of the largest opposing hit, which any body could stop
    crowd: float  # less of that for each body that there is

    # The race. Urgency is divided by what is left to lose
    hit_dealt: float
    hit_dealt_urgency: float
    hit_dealt_in_peril: float
    hit_taken: float
    hit_taken_urgency: float
    hit_taken_near_victory: float
    point: float
    point_urgency: float
    zoo_as_life: float  # the share of a Zoo that Damage must take, since draws take the rest
    zoo_reserve: float  # that no optional draw touches
    zoo_race: float  # nor this share of the opposing Zoo

    # Food, and the eater that it is gathered for
    turns_for_a_unit: float
    turns_for_a_body: float
    goal_distance: float
    goal_resources: float  # for each Resource that it lacks
    food: float
    spare_food: float  # of that, for food that the goal could do without
    food_for_later: float  # for an eater that is not the goal
    food_in_fights: float
    meal: float  # a body that is eaten could also have died for nothing
    meals_attack: float

    # Playing cards
    card_played: float
    unfed_demand: float  # of the call for a Resource, by a card that lacks its food
    payable_now: float  # more of that call, if the Resource completes the cost
    resource_wanted: float  # in hand, while there are few
    type_wanted: float  # for the call that the hand has for its types
    distance_in_hand: float
    food_in_hand: float
    resource_spent: float
    attack_at_once: float
    unanswered_evasion: float
    least_growth: float  # so that no card is spent on eating its equal
    tokens_instead: float  # of the food that a card's Resources could have made
    resources: float  # shared among all that a player has
    costly_resource: float  # its ability is taken to be better than a free one's
    missing_type: float  # for the first of a type that a card in hand needs
    donor: float  # of the Damage that is exhausted for a cost
    alien_progress: float  # for the last stage, and a share of it for each earlier one
    alien_in_reach: float

    # Effects
    card_drawn: float
    full_hand: float  # less for each card in hand
    thin_zoo: float  # and less by this, divided by the size of the Zoo
    card_found: float
    coming_hits: float  # of the opposing Damage that no blocker could stop
    blockable_hits: float  # and of the rest
    points_on_top: float  # for each that a card would give away
    better_card_found: float  # of how much more it promises than any in hand
    search_first: float  # the least gain for which a search comes before the cards in hand
    token: float
    repeating_ability: float
    aura: float
    lasting_card: float
    for_a_turn: float  # of what a change would be worth for good
    removal: float
    response: float  # the least gain for which an Instinct cancels a card
    reaction: float

    # Combat
    own_fighter: float
    opposing_fighter: float
    counterattack: float  # the opponent's next turn against this one
    losing_next_turn: float
    luck: float  # the Damage either way within which a loss is in doubt
    all_out: float  # of the opponent's life, for which every Animalia attacks
    unseen_attackers: float  # the Damage that the opponent may yet play
    hunters_attack: float  # the hit that a Hunt gives up
    least_hunt: float
    least_attack: float
    least_block: float
    later_attack: float  # it may never be declared
    peril: float  # how much more a hit counts when the attacks could win
    peril_margin: float
    swarming: float

    # The mulligan. A reach is the highest price of a card that is kept
    opening_resources: float
    reach: float
    reach_without_resources: float
    reach_unfed: float
    reach_of_others: float
    worth_keeping: float  # for each turn of its price, unless it is food
    lacking_type: float  # added to the price for each Resource type that the hand lacks

    def __init__(self, values: Mapping[str, float]) -> None:
        for name, value in values.items():
            setattr(self, name, float(value))


def stored(name: str) -> str:
    """Return the text of a file of fitted numbers."""
    return files("engine.animalia").joinpath("bots", name).read_text("utf-8")


FITTED: Final = Weights(json.loads(stored("weights.json")))
