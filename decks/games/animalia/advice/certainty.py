"""How far a finding can be trusted: what is not known of a deck, and what is only proposed."""

from decks.games.animalia.advice.findings import UNPAYABLE, Finding
from decks.games.animalia.advice.kinds import Kind, Words
from decks.games.animalia.advice.supply import Supply
from decks.games.animalia.advice.wants import Column
from engine.animalia.cards.keywords import BABY
from engine.animalia.rules import needs as roles

# With one of these unknown, a card in play could feed or make anything. Filters allow for the rest.
_DECISIVE = frozenset({"yield", "resource_types", "abilities"})
_FOR_RESOURCES = frozenset({"type", "resource_types"})
_FOR_FOOD = _FOR_RESOURCES | {"cost", "yield", "abilities", "species"}
_FOR_ABILITIES = _FOR_FOOD | {"keywords", "traits", "family", "basic"}


def doubtful_cards(supply: Supply) -> list[Kind]:
    """Return the cards that might do more for the deck than the advice can see."""
    active = supply.played | supply.counts
    return [
        kind
        for kind in supply.deck | active
        if (kind.unread and (kind in active or not kind.card.token))
        or (kind in active and kind.unknown & _DECISIVE)
    ]


def is_foreseeable(helped: Supply) -> bool:
    """Return whether everything that an opponent could bring in is known.

    Raiders leave play too soon to count.
    """
    doubts = (kind for kind in doubtful_cards(helped) if not kind.raider)
    return not helped.catalog.opponents.unforeseeable and not any(doubts)


def rests_on_proposals(finding: Finding, supply: Supply) -> bool:
    """Return whether any value that this finding depends on is only a proposal."""
    if finding.code != UNPAYABLE:
        return _any_proposed(supply, _FOR_ABILITIES)
    held = {name for kind in supply.deck for name in kind.card.resource_types}
    needs = (want.need for want in finding.lacks if isinstance(want, Column))
    if any(need.role == roles.RESOURCE and need.symbols[0] not in held for need in needs):
        return resources_rest_on_proposals([finding.kind], supply)
    return food_rests_on_proposals(supply)


def resources_rest_on_proposals(askers: list[Kind], supply: Supply) -> bool:
    return any("cost" in kind.proposed for kind in askers) or _any_proposed(supply, _FOR_RESOURCES)


def food_rests_on_proposals(supply: Supply) -> bool:
    has_babies = any(BABY in kind.card.keywords for kind in supply.counts)
    return _any_proposed(supply, _FOR_FOOD if has_babies else _FOR_FOOD - {"species"})


def _any_proposed(supply: Supply, fields: Words) -> bool:
    return any(kind.proposed & fields for kind in supply.deck | supply.counts)
