"""What any opponent, with any of a pool's cards, could do for a deck."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from decks.games.animalia.advice.kinds import NO_GRANTS, SUPPLYING, Grants
from decks.games.animalia.advice.vocabulary import has_new_terms
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Ability, Attachment, Static, Triggered
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.cards.keywords import BABY
from engine.animalia.cards.terms import Term, terms_in


@dataclass
class Opponents:
    """What any opponent, with any of the pool's cards, could do for a deck."""

    # What opposing cards can give your Animalia, and the effects that they can resolve for you.
    grants: Grants = NO_GRANTS
    gifts: dict[fx.BaseEffect, None] = field(default_factory=dict)
    # The keywords that some card takes away.
    losable: set[str] = field(default_factory=set)
    # What an Animalia taken from the opponent could be or do, beyond being a meal.
    baby_species: set[str] = field(default_factory=set)
    any_baby: bool = False
    swaps: bool = False
    # Some card uses a term that the advice does not know.
    unforeseeable: bool = False

    def consider(self, abilities: tuple[Ability, ...], on_animal: bool) -> None:
        terms = list(terms_in(abilities))
        self.unforeseeable |= has_new_terms(terms)
        for term in terms:
            if isinstance(term, Static):
                self.losable.update(term.loses)
                if _crosses_the_table(term, terms):
                    self.grants = self.grants.joined(Grants.of(term))
            elif isinstance(term, fx.Raid):
                self.gifts[term] = None
            elif isinstance(term, Triggered) and term.each_player:
                self.gifts |= {e: None for e in terms_in(term) if isinstance(e, SUPPLYING)}
        if on_animal:
            self.swaps |= any(isinstance(term, fx.Swap) for term in terms)
            self.any_baby |= any(map(_makes_any_baby, terms))


def _crosses_the_table(static: Static, card_terms: Iterable[Term]) -> bool:
    if isinstance(static.affects, Filter):
        return static.affects.controller != "you"
    return static.affects == "host" and any(map(_attaches_across, card_terms))


def _attaches_across(term: Term) -> bool:
    if isinstance(term, fx.Attach):
        return not isinstance(term.target, Selection) or term.target.filter.controller != "you"
    return isinstance(term, Attachment) and term.to.controller != "you"


def _makes_any_baby(term: Term) -> bool:
    if isinstance(term, Static):
        return BABY in term.keywords
    return isinstance(term, fx.Create) and term.inherits_species
