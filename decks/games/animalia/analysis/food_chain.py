"""Follows a deck's food chain until nothing more can come into play.

Order, luck and the length of a game are ignored, so the result holds all that any game could.
"""

from collections.abc import Mapping

from decks.games.animalia.analysis.card_model import CardModel, acts_unplayed
from decks.games.animalia.analysis.effects import Follower
from decks.games.animalia.analysis.pool_index import PoolIndex
from decks.games.animalia.analysis.requirements import play_requirements, unmet
from decks.games.animalia.analysis.supply import FROM_DECK, USED_UP_ROLES, Supply, sponsored_costs
from engine.animalia.rules.needs import Need, Needs


def supply_of(index: PoolIndex, deck: Mapping[CardModel, int]) -> Supply:
    """Return what the deck can supply alone, against an opponent with Animalia to fight."""
    deckend = {index.deckend: 1} if index.deckend else {}
    return _FoodChain(Supply(index, {**deck, **deckend}), helped=False).follow()


def with_copies(supply: Supply, model: CardModel, copies: int) -> Supply:
    """Return the supply that the deck would have with this many copies of a card."""
    more = supply.copy()
    more.deck[model] = copies
    return _FoodChain(more, helped=False).follow()


def with_opponents(supply: Supply) -> Supply:
    """Return the supply with all that could be taken from an opponent or given by one."""
    return _FoodChain(supply.copy(), helped=True).follow()


class _FoodChain:
    def __init__(self, supply: Supply, helped: bool) -> None:
        self.supply = supply
        self.follower = Follower(supply, helped)

    def follow(self) -> Supply:
        supply, seen = self.supply, -1
        while seen != supply.changes:
            seen = supply.changes
            for model, copies in supply.deck.items():
                if supply.played.get(model, 0) < copies:
                    self._play(model, copies)
            active = supply.played | supply.counts
            for model in supply.deck | active:
                for number, ability in enumerate(model.supplying):
                    if model in active or acts_unplayed(ability):
                        self.follower.use_own(model, ability, number)
            self.follower.use_the_pools()
        return supply

    def _play(self, model: CardModel, copies: int) -> None:
        supply = self.supply
        playable = self._payable(model, copies)
        if playable > supply.played.get(model, 0) and not unmet(play_requirements(model), supply):
            supply.played[model] = playable
            supply.changes += 1
            if model.card.lasting:
                supply.add(model, playable, FROM_DECK)

    def _payable(self, model: CardModel, copies: int) -> int:
        supply = self.supply
        cost = supply.cost_of(model)
        fed = self._fed(model, cost, copies) if supply.affords(cost, model) else 0
        if fed == copies or supply.babies_for(model):
            return copies
        sponsored = any(supply.affords(needs, model) for needs in sponsored_costs(supply, model))
        return copies if sponsored else fed

    def _fed(self, model: CardModel, cost: Needs, copies: int) -> int:
        """Count the copies that can be fed. Each meal is eaten once, unless it can come back."""
        supply = self.supply
        eaten = [n for n in cost if n.role in USED_UP_ROLES and not supply.pays_again(n, model)]
        fed = min([copies, *(supply.total(need, model) // need.count for need in eaten)])
        while fed > 1 and len(eaten) > 1:
            if supply.affords(tuple(Need(n.role, n.count * fed, n.symbols) for n in eaten), model):
                break
            fed -= 1
        return fed
