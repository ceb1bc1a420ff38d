"""Puts the advice into sentences."""

from collections.abc import Iterable, Mapping

from cards.games.animalia.catalog import ANIMALIA
from decks.games.animalia.analysis.card_model import CardModel
from decks.games.animalia.analysis.findings import (
    LONE_SWARM,
    UNPAYABLE,
    UNPLAYABLE,
    Finding,
    aliens_to_choose,
    is_foreseeable,
    offerings_needed,
    stuck_suppliers,
)
from decks.games.animalia.analysis.requirements import (
    CostColumn,
    Requirement,
    WholeCost,
    cost_columns,
)
from decks.games.animalia.analysis.supply import Supply
from engine.animalia.cards import costs
from engine.animalia.cards.keywords import PACK_TACTICS
from engine.animalia.cards.statics import Static
from engine.animalia.cards.terms import counted, sentence
from engine.animalia.cards.wording import ability_text, tokens_made
from engine.animalia.rules import needs as roles
from engine.core.schema import PROPOSAL_MARK
from engine.core.wording import listing

_MOST_NAMES = 4


def _names(models: Iterable[CardModel], joiner: str = "and") -> str:
    every = list(dict.fromkeys(model.card.name for model in models))
    if len(every) > _MOST_NAMES:
        every[_MOST_NAMES - 1 :] = [f"{len(every) - _MOST_NAMES + 1} more"]
    return listing(every, joiner)


def for_finding(finding: Finding, supply: Supply, helped: Supply) -> str:
    """Word a finding. `helped` is the supply with all that an opponent could add."""
    card = finding.model.card
    if finding.code == UNPAYABLE:
        fetched = " Only an effect can put it into play." * (finding.model in supply.fetched)
        return _unpaid(finding, supply, helped) + fetched
    if finding.code == LONE_SWARM:
        if not card.family:
            return f"{card.name} has Swarm but no family, so nothing can stack behind it."
        mate = f"no other Animalia of the {card.family} family to stack behind it"
        return f"{card.name} has Swarm, but the deck can field {mate}."
    lacks = [part for requirement in finding.lacks for part in _parts(requirement, supply)]
    reasons = listing(list(dict.fromkeys(requirement.describe(supply) for requirement in lacks)))
    if finding.code == UNPLAYABLE:
        return f"{card.name} cannot be played: {reasons}."
    return f"You get nothing from {card.name}'s {_ability(finding, supply)}: {reasons}."


def _parts(requirement: Requirement, supply: Supply) -> list[Requirement]:
    return requirement.lacking(supply) if isinstance(requirement, WholeCost) else [requirement]


def _ability(finding: Finding, supply: Supply) -> str:
    cards, ability = supply.index.cards, finding.ability
    assert ability is not None
    printed = ANIMALIA.definition_of(cards[finding.model.card.slug]).abilities or ()
    if isinstance(ability, Static) and ability not in printed:
        return PACK_TACTICS
    tokens = {slug: ANIMALIA.definition_of(cards[slug]) for slug in tokens_made(ability)}
    text = ability_text(ability, tokens)
    return f"“{text.removesuffix(PROPOSAL_MARK).removesuffix('.')}”"


def _unpaid(finding: Finding, supply: Supply, helped: Supply) -> str:
    name = finding.model.card.name
    columns = cost_columns(finding.lacks)
    if not columns:
        return f"{name} cannot be paid for: {finding.lacks[0].describe(supply)}."
    absent, sentences = [], []
    for column in columns:
        if available := column.available(supply):
            cost = column.need.words()
            sentences.append(
                f"{name} needs {cost}, and the whole deck can supply only {available}."
            )
        elif column.need.role == costs.ANIMALIA:
            offering = "a non-token Animalia to sacrifice"
            sentences.append(f"{name} needs {offering}, and the deck can field none.")
        else:
            absent.append(column.need)
    if absent:
        verb = "feed" if all(need.role in roles.DIET_ROLES for need in absent) else "pay"
        cost = listing([need.words() for need in absent], "or")
        sentences.insert(0, f"Nothing here can {verb} {name}'s {cost}.")
    stuck = [model for model in stuck_suppliers(columns, supply) if model is not finding.model]
    return " ".join(sentences) + _would_count(stuck, helped)


def _would_count(stuck: list[CardModel], helped: Supply) -> str:
    if not stuck:
        return ""
    unaided = " without the opponent's cards" if any(k in helped.played for k in stuck) else ""
    return f" {_names(stuck)} would count, but cannot be played{unaided}."


def for_missing_resource(missing: Mapping[str, list[CardModel]]) -> str:
    requesters = list(dict.fromkeys(model for models in missing.values() for model in models))
    return (
        f"The deck has no {listing(list(missing), 'or')} Resource. "
        f"{_names(requesters)} {'asks' if len(requesters) == 1 else 'ask'} for one."
    )


def for_offerings(offerings: CostColumn, supply: Supply, helped: Supply) -> str:
    available, with_help = offerings.available(supply), offerings.available(helped)
    win = "With a full Alien Deck, an Alien win" if aliens_to_choose(supply) else "An Alien win"
    text = (
        f"{win} takes {counted(offerings.needed, 'Paragon offering')}, and the deck can "
        f"field {f'only {available}' if available else 'no'} Animalia with Paragon Yield."
    ) + _would_count(stuck_suppliers([offerings], supply), helped)
    recovers, is_helped_to = (
        k.pays_again(offerings.need, offerings.model) for k in (supply, helped)
    )
    sources = ["cards that come back from the discard"] if recovers else []
    if (
        not is_foreseeable(helped)
        or with_help > available
        or (is_helped_to and not recovers)
        or offerings_needed(helped) < offerings.needed
    ):
        sources.append("the opponent's cards")
    if sources:
        return f"{text} It would have to rely on {listing(sources, 'or')}."
    stuck = [k for k in supply.deck if k.card.type == "alien" and k not in helped.played]
    if stuck:
        return f"{text} {_names(stuck)} cannot be played."
    return text if aliens_to_choose(supply) else f"{text} That route is closed."


def for_opponent(supply: Supply) -> str:
    takers = [model for model in supply.counts if model.card.revival]
    means = f", such as those that {_names(takers, 'or')} can take" if takers else ""
    return f" Only the opponent's cards could change that{means}."


def for_unchecked(
    doubts: list[CardModel], whole: bool, suspects: list[CardModel], offerings: bool
) -> str:
    worded = [model for model in doubts if model.unread and model.card.type]
    unknown = [model for model in doubts if model not in worded]
    reasons = [
        *([] if whole else ["part of the list is not recognised"]),
        *([f"the engine does not play the wording on {_names(worded)}"] if worded else []),
        *([f"some values of {_names(unknown)} are unknown"] if unknown else []),
    ]
    checks = [f"that the deck supports {_names(suspects)}"] if suspects else []
    checks += ["that it has the Paragon offerings for an Alien win"] if offerings else []
    held_back = sentence(f"some advice is held back, because {'; and '.join(reasons)}")
    return f"{held_back} Check for yourself {listing(checks)}."
