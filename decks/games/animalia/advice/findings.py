"""What a deck's own cards cannot do, as data. `advisor.py` decides what of it can be said."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from decks.games.animalia.advice import conditions
from decks.games.animalia.advice.fitting import Asker
from decks.games.animalia.advice.kinds import Kind
from decks.games.animalia.advice.supply import Supply
from decks.games.animalia.advice.wants import Column, Want, WholeCost
from engine.animalia.cards import costs
from engine.animalia.cards.abilities import Ability
from engine.animalia.cards.keywords import SWARM
from engine.animalia.rules import needs as roles
from engine.animalia.rules.needs import Need

UNPAYABLE = "unpayable"
UNPLAYABLE = "unplayable"
DEAD_PAYOFF = "dead_payoff"
LONE_SWARM = "lone_swarm"


@dataclass(frozen=True)
class Finding:
    """One thing that a card cannot do in this deck, with the requirements that it lacks.

    An `idle` ability may happen, but has nothing to act on.
    """

    code: str
    kind: Kind
    lacks: list[Want]
    ability: Ability | None = None
    idle: bool = False

    def holds_in(self, supply: Supply) -> bool:
        if self.code in (UNPAYABLE, UNPLAYABLE):
            return self.kind not in supply.played
        if self.ability is None:
            return bool(_unmet(self.lacks, supply))
        # A token copy has the ability too, and may see the card that it was made from.
        card = self.kind.card
        copies = (k for k in supply.counts if k.card.slug == card.slug and not k.card.food_only)
        found = (_dead_payoff(supply, kind, self.ability) for kind in {self.kind, *copies})
        return all(finding and (self.idle or not finding.idle) for finding in found)


def findings_in(supply: Supply) -> Iterator[Finding]:
    for kind in supply.deck:
        if kind.card.token:
            continue
        if kind in supply.played:
            yield from _dead_payoffs(supply, kind)
            yield from _lone_swarm(supply, kind)
        else:
            yield from _never_played(supply, kind)


def _never_played(supply: Supply, kind: Kind) -> Iterator[Finding]:
    cost = WholeCost(Asker(kind), kind.card.needs)
    if cost.is_met(supply):
        yield Finding(UNPLAYABLE, kind, _unmet(conditions.to_play(kind), supply))
        return
    lacks = cost.lacking(supply)
    # The advice on offerings says that once for all the Aliens.
    is_said = kind.card.type == "alien" and supply.catalog.deckend is not None
    if not (is_said and all(map(_is_lack_of_any_paragon, lacks))):
        yield Finding(UNPAYABLE, kind, lacks)


def _is_lack_of_any_paragon(want: Want) -> bool:
    return isinstance(want, Column) and (want.need.role, want.need.count) == (costs.PARAGON, 1)


def _dead_payoffs(supply: Supply, kind: Kind) -> Iterator[Finding]:
    # What every Resource of a type can do is no reason to have chosen one.
    inherited = supply.catalog.basic_abilities if kind.card.type == "resource" else ()
    for ability in kind.card.abilities:
        finding = None if ability in inherited else _dead_payoff(supply, kind, ability)
        if finding and finding.holds_in(supply):
            yield finding


def _dead_payoff(supply: Supply, kind: Kind, ability: Ability) -> Finding | None:
    if lacks := _unmet(conditions.to_happen(kind, ability), supply):
        return Finding(DEAD_PAYOFF, kind, lacks, ability)
    objects = conditions.to_matter(kind, ability)
    if objects and not any(want.is_met(supply) for want in objects):
        return Finding(DEAD_PAYOFF, kind, objects, ability, idle=True)
    return None


def _lone_swarm(supply: Supply, kind: Kind) -> Iterator[Finding]:
    if SWARM in kind.card.keywords and (lacks := _unmet([conditions.to_swarm(kind)], supply)):
        yield Finding(LONE_SWARM, kind, lacks)


def _unmet(wants: list[Want], supply: Supply) -> list[Want]:
    return [want for want in wants if not want.is_met(supply)]


def stuck_suppliers(wants: Iterable[Want], supply: Supply) -> list[Kind]:
    """Return the cards that would pay these costs, if only they could be played."""
    needs = [want.need for want in wants if isinstance(want, Column)]
    stuck = (kind for kind in supply.deck if kind not in supply.played)
    return [kind for kind in stuck if any(map(kind.units, needs))]


def missing_resources(supply: Supply) -> dict[str, list[Kind]]:
    """Return each Resource type that the deck lacks, with the cards that ask for it."""
    held = {name for kind in supply.deck for name in kind.card.resource_types}
    missing: dict[str, list[Kind]] = {}
    for kind in supply.deck:
        for need in kind.card.needs:
            if need.role == roles.RESOURCE and need.symbols[0] not in held:
                missing.setdefault(need.symbols[0], []).append(kind)
    return missing


def aliens_to_choose(supply: Supply) -> int:
    chosen = sum(copies for kind, copies in supply.deck.items() if kind.card.type == "alien")
    return max(supply.catalog.format.alien_size - chosen, 0)


def offerings_for_a_win(supply: Supply) -> Column | None:
    """Return the Paragon offerings that the Aliens and the Deckend take together.

    Each empty place in the Alien Deck counts as one.
    """
    deckend = supply.catalog.deckend
    if deckend is None:
        return None
    aliens = {kind: n for kind, n in supply.deck.items() if kind.card.type == "alien"}
    count = aliens_to_choose(supply)
    for kind, copies in (*aliens.items(), (deckend, 1)):
        count += copies * sum(n.count for n in kind.card.needs if n.role == costs.PARAGON)
    return Column(Asker(deckend), Need(costs.PARAGON, count, (costs.PARAGON,)))
