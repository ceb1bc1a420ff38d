"""Finds what a deck's own cards cannot do, and whether unknown values put that in doubt."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from decks.games.animalia.analysis.card_model import CardModel, Requester, Words
from decks.games.animalia.analysis.requirements import (
    CostColumn,
    Requirement,
    WholeCost,
    ability_requirements,
    cost_columns,
    play_requirements,
    swarm_requirement,
    target_requirements,
    unmet,
)
from decks.games.animalia.analysis.supply import Supply
from engine.animalia.cards import costs
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.keywords import BABY, SWARM
from engine.animalia.rules import needs as roles
from engine.animalia.rules.needs import Need

UNPAYABLE = "unpayable"
UNPLAYABLE = "unplayable"
DEAD_PAYOFF = "dead_payoff"
LONE_SWARM = "lone_swarm"

# With one of these unknown, a card in play could feed or make anything. Filters allow for the rest.
_DECISIVE = frozenset({"yield", "resource_types", "abilities"})
_FOR_RESOURCES = frozenset({"type", "resource_types"})
_FOR_FOOD = _FOR_RESOURCES | {"cost", "yield", "abilities", "species"}
_FOR_ABILITIES = _FOR_FOOD | {"keywords", "traits", "family", "basic"}


@dataclass(frozen=True)
class Finding:
    """One thing that a card cannot do in this deck, with the requirements that it lacks.

    An `idle` ability may happen, but has nothing to act on.
    """

    code: str
    model: CardModel
    lacks: list[Requirement]
    ability: Ability | None = None
    idle: bool = False

    def holds_in(self, supply: Supply) -> bool:
        if self.code in (UNPAYABLE, UNPLAYABLE):
            return self.model not in supply.played
        if self.ability is None:
            return bool(unmet(self.lacks, supply))
        # A token copy has the ability too, and may see the card that it was made from.
        card = self.model.card
        copies = (k for k in supply.counts if k.card.slug == card.slug and not k.card.food_only)
        found = (_dead_payoff(supply, model, self.ability) for model in {self.model, *copies})
        return all(finding and (self.idle or not finding.idle) for finding in found)


def findings_in(supply: Supply) -> Iterator[Finding]:
    for model in supply.deck:
        if model.card.token:
            continue
        if model in supply.played:
            yield from _dead_payoffs(supply, model)
            yield from _lone_swarm(supply, model)
        else:
            yield from _never_played(supply, model)


def _never_played(supply: Supply, model: CardModel) -> Iterator[Finding]:
    cost = WholeCost(Requester(model), supply.cost_of(model))
    if cost.is_met(supply):
        yield Finding(UNPLAYABLE, model, unmet(play_requirements(model), supply))
        return
    lacks = cost.lacking(supply)
    # The advice on offerings says that once for all the Aliens.
    is_said = model.card.type == "alien" and supply.index.deckend is not None
    if not (is_said and all(map(_is_lack_of_any_paragon, lacks))):
        yield Finding(UNPAYABLE, model, lacks)


def _is_lack_of_any_paragon(lack: Requirement) -> bool:
    return isinstance(lack, CostColumn) and lack.need.role == costs.PARAGON and lack.needed == 1


def _dead_payoffs(supply: Supply, model: CardModel) -> Iterator[Finding]:
    # What every Resource of a type can do is no reason to have chosen one.
    inherited = supply.index.basic_abilities if model.card.type == "resource" else ()
    for ability in model.card.abilities:
        finding = None if ability in inherited else _dead_payoff(supply, model, ability)
        if finding and finding.holds_in(supply):
            yield finding


def _dead_payoff(supply: Supply, model: CardModel, ability: Ability) -> Finding | None:
    if lacks := unmet(ability_requirements(model, ability), supply):
        return Finding(DEAD_PAYOFF, model, lacks, ability)
    objects = target_requirements(model, ability)
    if objects and not any(requirement.is_met(supply) for requirement in objects):
        return Finding(DEAD_PAYOFF, model, objects, ability, idle=True)
    return None


def _lone_swarm(supply: Supply, model: CardModel) -> Iterator[Finding]:
    if SWARM in model.card.keywords and (lacks := unmet([swarm_requirement(model)], supply)):
        yield Finding(LONE_SWARM, model, lacks)


def stuck_suppliers(requirements: Iterable[Requirement], supply: Supply) -> list[CardModel]:
    """Return the cards that would pay these costs, if only they could be played."""
    needs = [column.need for column in cost_columns(requirements)]
    stuck = (
        model for model in supply.deck if model not in supply.played and model not in supply.counts
    )
    return [model for model in stuck if any(map(model.units, needs))]


def missing_resources(supply: Supply) -> dict[str, list[CardModel]]:
    """Return each Resource type that the deck lacks, with the cards that ask for it."""
    held = _resource_types(supply)
    missing: dict[str, list[CardModel]] = {}
    for model in supply.deck:
        for need in supply.cost_of(model):
            if need.role == roles.RESOURCE and need.symbols[0] not in held:
                missing.setdefault(need.symbols[0], []).append(model)
    return missing


def _resource_types(supply: Supply) -> set[str]:
    return {name for model in supply.deck for name in model.card.resource_types}


def aliens_to_choose(supply: Supply) -> int:
    chosen = sum(copies for model, copies in supply.deck.items() if model.card.type == "alien")
    return max(supply.index.format.alien_size - chosen, 0)


def offerings_needed(supply: Supply) -> int:
    """Return the Paragon offerings that the Aliens and the Deckend take together.

    Each empty place in the Alien Deck counts as one, unless the deck can lower such costs.
    """
    is_lowered = any(costs.PARAGON in one.change.cost for one in supply.discounts.values())
    count = 0 if is_lowered else aliens_to_choose(supply)
    for model, copies in supply.deck.items():
        if model.card.type in ("alien", "deckend"):
            count += copies * sum(n.count for n in supply.cost_of(model) if n.role == costs.PARAGON)
    return count


def offerings_for_a_win(supply: Supply) -> CostColumn | None:
    deckend = supply.index.deckend
    need = Need(costs.PARAGON, offerings_needed(supply), (costs.PARAGON,))
    return CostColumn(Requester(deckend), need) if deckend else None


def doubtful_cards(supply: Supply) -> list[CardModel]:
    """Return the cards that might do more for the deck than the advice can see."""
    active = supply.played | supply.counts
    return [
        model
        for model in supply.deck | active
        if (model.unread and (model in active or not model.card.token))
        or (model in active and model.unknown & _DECISIVE)
    ]


def is_foreseeable(helped: Supply) -> bool:
    """Return whether everything that an opponent could bring in is known.

    Raiders leave play too soon to count.
    """
    doubts = (model for model in doubtful_cards(helped) if not model.raider)
    return "any_card" not in helped.allowed and not any(doubts)


def rests_on_proposals(finding: Finding, supply: Supply) -> bool:
    """Return whether any value that this finding depends on is only a proposal."""
    if finding.code != UNPAYABLE:
        return _any_proposed(supply, _FOR_ABILITIES)
    held = _resource_types(supply)
    needs = (column.need for column in cost_columns(finding.lacks))
    if any(need.role == roles.RESOURCE and need.symbols[0] not in held for need in needs):
        return resources_rest_on_proposals([finding.model], supply)
    return food_rests_on_proposals(supply)


def resources_rest_on_proposals(requesters: list[CardModel], supply: Supply) -> bool:
    cost_is_proposed = any("cost" in model.proposed for model in requesters)
    return cost_is_proposed or _any_proposed(supply, _FOR_RESOURCES)


def food_rests_on_proposals(supply: Supply) -> bool:
    has_babies = any(BABY in model.card.keywords for model in supply.counts)
    return _any_proposed(supply, _FOR_FOOD if has_babies else _FOR_FOOD - {"species"})


def _any_proposed(supply: Supply, fields: Words) -> bool:
    return any(model.proposed & fields for model in supply.deck | supply.counts)
