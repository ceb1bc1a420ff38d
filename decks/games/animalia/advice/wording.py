"""Puts the advice into sentences."""

from collections.abc import Iterable, Mapping

from cards.games.animalia.catalog import ANIMALIA
from decks.games.animalia.advice.certainty import is_foreseeable
from decks.games.animalia.advice.findings import (
    LONE_SWARM,
    UNPAYABLE,
    UNPLAYABLE,
    Finding,
    aliens_to_choose,
    stuck_suppliers,
)
from decks.games.animalia.advice.kinds import Kind
from decks.games.animalia.advice.supply import Supply
from decks.games.animalia.advice.wants import Column, Want, WholeCost
from engine.animalia.cards import costs
from engine.animalia.cards.abilities import Static
from engine.animalia.cards.keywords import PACK_TACTICS
from engine.animalia.cards.terms import counted, sentence
from engine.animalia.cards.wording import ability_text, tokens_made
from engine.animalia.rules import needs as roles
from engine.core.schema import PROPOSAL_MARK
from engine.core.wording import listing

_MOST_NAMES = 4


def names(kinds: Iterable[Kind], joiner: str = "and") -> str:
    every = list(dict.fromkeys(kind.card.name for kind in kinds))
    if len(every) > _MOST_NAMES:
        every[_MOST_NAMES - 1 :] = [f"{len(every) - _MOST_NAMES + 1} more"]
    return listing(every, joiner)


def finding_words(finding: Finding, supply: Supply, helped: Supply) -> str:
    """Word a finding. `helped` is the supply with all that an opponent could add."""
    card = finding.kind.card
    if finding.code == UNPAYABLE:
        return _unpaid(finding, supply, helped)
    if finding.code == LONE_SWARM:
        if not card.family:
            return f"{card.name} has Swarm but no family, so nothing can stack behind it."
        mate = f"no other Animalia of the {card.family} family to stack behind it"
        return f"{card.name} has Swarm, but the deck can field {mate}."
    lacks = [part for want in finding.lacks for part in _parts(want, supply)]
    reasons = listing(list(dict.fromkeys(want.words(supply) for want in lacks)))
    if finding.code == UNPLAYABLE:
        return f"{card.name} cannot be played: {reasons}."
    return f"You get nothing from {card.name}'s {_ability(finding, supply)}: {reasons}."


def _parts(want: Want, supply: Supply) -> list[Want]:
    return want.lacking(supply) if isinstance(want, WholeCost) else [want]


def _ability(finding: Finding, supply: Supply) -> str:
    cards, ability = supply.catalog.cards, finding.ability
    assert ability is not None
    printed = ANIMALIA.definition_of(cards[finding.kind.card.slug]).abilities or ()
    if isinstance(ability, Static) and ability not in printed:
        return PACK_TACTICS
    text = ability_text(
        ability, {slug: ANIMALIA.definition_of(cards[slug]) for slug in tokens_made(ability)}
    )
    return f"“{text.removesuffix(PROPOSAL_MARK).removesuffix('.')}”"


def _unpaid(finding: Finding, supply: Supply, helped: Supply) -> str:
    name = finding.kind.card.name
    columns = [want for want in finding.lacks if isinstance(want, Column)]
    if not columns:
        return f"{name} cannot be paid for: {finding.lacks[0].words(supply)}."
    absent, sentences = [], []
    for column in columns:
        if level := column.level(supply):
            cost = column.need.words()
            sentences.append(f"{name} needs {cost}, and the whole deck can supply only {level}.")
        elif column.need.role == costs.ANIMALIA:
            offering = "a non-token Animalia to sacrifice"
            sentences.append(f"{name} needs {offering}, and the deck can field none.")
        else:
            absent.append(column.need)
    if absent:
        verb = "feed" if all(need.role in roles.DIET_ROLES for need in absent) else "pay"
        cost = listing([need.words() for need in absent], "or")
        sentences.insert(0, f"Nothing here can {verb} {name}'s {cost}.")
    stuck = [kind for kind in stuck_suppliers(columns, supply) if kind is not finding.kind]
    return " ".join(sentences) + _would_count(stuck, helped)


def _would_count(stuck: list[Kind], helped: Supply) -> str:
    if not stuck:
        return ""
    unaided = " without the opponent's cards" if any(k in helped.played for k in stuck) else ""
    return f" {names(stuck)} would count, but cannot be played{unaided}."


def missing_resource_words(missing: Mapping[str, list[Kind]]) -> str:
    askers = list(dict.fromkeys(kind for kinds in missing.values() for kind in kinds))
    return (
        f"The deck has no {listing(list(missing), 'or')} Resource. "
        f"{names(askers)} {'asks' if len(askers) == 1 else 'ask'} for one."
    )


def offerings_words(offerings: Column, supply: Supply, helped: Supply) -> str:
    level, helped_level = offerings.level(supply), offerings.level(helped)
    win = "With a full Alien Deck, an Alien win" if aliens_to_choose(supply) else "An Alien win"
    text = (
        f"{win} takes {counted(offerings.wanted, 'Paragon offering')}, and the deck can "
        f"field {f'only {level}' if level else 'no'} Animalia with Paragon Yield."
    ) + _would_count(stuck_suppliers([offerings], supply), helped)
    sources = ["cards that come back from the discard"] if level and supply.recovers else []
    if (
        not is_foreseeable(helped)
        or helped_level > level
        or (level and helped.recovers and not supply.recovers)
    ):
        sources.append("the opponent's cards")
    if sources:
        return f"{text} It would have to rely on {listing(sources, 'or')}."
    stuck = [k for k in supply.deck if k.card.type == "alien" and k not in helped.played]
    if stuck:
        return f"{text} {names(stuck)} cannot be played."
    return text if aliens_to_choose(supply) else f"{text} That route is closed."


def opponent_words(supply: Supply) -> str:
    takers = [kind for kind in supply.counts if kind.card.revival]
    means = f", such as those that {names(takers, 'or')} can take" if takers else ""
    return f" Only the opponent's cards could change that{means}."


def unchecked_words(doubts: list[Kind], whole: bool, suspects: list[Kind], offerings: bool) -> str:
    worded = [kind for kind in doubts if kind.unread and kind.card.type]
    unknown = [kind for kind in doubts if kind not in worded]
    reasons = [
        *([] if whole else ["part of the list is not recognised"]),
        *([f"the engine does not play the wording on {names(worded)}"] if worded else []),
        *([f"some values of {names(unknown)} are unknown"] if unknown else []),
    ]
    checks = [f"that the deck supports {names(suspects)}"] if suspects else []
    checks += ["that it has the Paragon offerings for an Alien win"] if offerings else []
    held_back = sentence(f"some advice is held back, because {'; and '.join(reasons)}")
    return f"{held_back} Check for yourself {listing(checks)}."
