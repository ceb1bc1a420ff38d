"""Follows a deck's food chain until nothing more can come into play.

Order, luck and the length of a game are ignored, so the result holds all that any game could.
"""

from collections.abc import Mapping

from decks.games.animalia.analysis.card_model import CardModel, Grants, Requester
from decks.games.animalia.analysis.pool_index import PoolIndex
from decks.games.animalia.analysis.requirements import (
    ability_requirements,
    play_requirements,
    unmet,
)
from decks.games.animalia.analysis.supply import (
    UNLIMITED,
    USED_UP_ROLES,
    Supply,
    invocation_needs,
    sponsored_costs,
)
from engine.animalia.cards import abilities, statics
from engine.animalia.cards import effects as fx
from engine.animalia.cards.filters import Filter, Selection, Target
from engine.animalia.cards.triggers import Watching
from engine.animalia.rules.needs import Need

_FROM_DECK = "deck"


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
        self.index = supply.index
        self.helped = helped

    def follow(self) -> Supply:
        supply, seen = self.supply, -1
        while seen != supply.changes:
            seen = supply.changes
            for model, copies in supply.deck.items():
                if supply.played.get(model, 0) < copies:
                    self._play(model, copies)
            for model in [k for k in supply.played | supply.counts if k.supplying]:
                for number, (ability, effects) in enumerate(model.supplying):
                    self._use(Requester(model, ability), number, effects)
            if self.helped:
                self._receive_gifts()
        return supply

    def _play(self, model: CardModel, copies: int) -> None:
        supply = self.supply
        playable = self._payable(model, copies)
        if playable > supply.played.get(model, 0) and not unmet(play_requirements(model), supply):
            supply.played[model] = playable
            supply.changes += 1
            if model.card.lasting:
                supply.add(model, playable, _FROM_DECK)

    def _payable(self, model: CardModel, copies: int) -> int:
        supply = self.supply
        printed = self._fed(model, copies) if supply.affords(model.card.needs, model) else 0
        if printed == copies or supply.babies_for(model):
            return copies
        sponsored = any(supply.affords(needs, model) for needs in sponsored_costs(supply, model))
        return copies if sponsored else printed

    def _fed(self, model: CardModel, copies: int) -> int:
        """Count the copies that can be fed. Each meal is eaten once, unless it can come back."""
        supply = self.supply
        eaten = [] if supply.recovers else [n for n in model.card.needs if n.role in USED_UP_ROLES]
        fed = min([copies, *(supply.total(need, model) // need.count for need in eaten)])
        while fed > 1 and len(eaten) > 1:
            if supply.affords(tuple(Need(n.role, n.count * fed, n.symbols) for n in eaten), model):
                break
            fed -= 1
        return fed

    def _use(self, requester: Requester, number: int, effects: list[fx.BaseEffect]) -> None:
        model, ability = requester
        assert ability is not None
        if isinstance(ability, statics.Static):
            for affected in self._affected(requester, ability):
                self.supply.grant(affected, Grants.of(ability))
        elif isinstance(ability, statics.Revival):
            self._take_opposing_animal()
        elif not unmet(ability_requirements(model, ability), self.supply):
            for place, effect in enumerate(effects):
                self._apply(requester, effect, (model, number, place))

    def _affected(self, requester: Requester, static: statics.Static) -> list[CardModel]:
        if isinstance(static.affects, Filter):
            return list(self.supply.matching(static.affects, requester))
        return [requester.model] if static.affects == "self" else self.supply.animals

    def _apply(self, requester: Requester, effect: fx.BaseEffect, origin: object = None) -> None:
        supply = self.supply
        if isinstance(effect, fx.Create):
            self._create(requester, effect, origin)
        elif isinstance(effect, fx.Copy):
            for model in self._targets(requester, effect.target):
                if model.is_animal and model is not self.index.opposing_animal:
                    supply.add(model.as_copy(self.index.core, effect.food_only))
        elif isinstance(effect, fx.Raid):
            supply.add(self.index.model(effect.token).as_raider())
        elif isinstance(effect, fx.Swap):
            is_gift = requester.model is self.index.opposing_animal
            self._swap_in(requester, None if is_gift else effect.back)
        elif isinstance(effect, fx.Recover):
            supply.allow(recovery=True)
        else:
            assert isinstance(effect, fx.Trophy | fx.Kill)
            supply.allow(corpses=True)

    def _create(self, requester: Requester, effect: fx.Create, origin: object) -> None:
        supply, card = self.supply, requester.model.card
        is_spent = card.type == "alien" or not (card.lasting or supply.recovers)
        resolves_once = is_spent and isinstance(requester.ability, abilities.OnResolve)
        times = supply.played.get(requester.model, 0) if resolves_once else UNLIMITED
        parents = self._targets(requester, "paid") if effect.inherits_species else []
        for place, slug in enumerate(effect.tokens):
            token = self.index.model(slug)
            for model in (token, *(token.as_child_of(parent) for parent in parents)):
                supply.add(model, effect.count * times, (origin, place))

    def _targets(self, requester: Requester, target: Target) -> list[CardModel]:
        """Return your Animalia that a target might be, taking the opponent's if it can."""
        supply, (model, ability) = self.supply, requester
        if isinstance(ability, abilities.Triggered) and target == "that":
            when = ability.when
            if isinstance(when, Watching) and when.card is not None:
                target = Selection(all=when.card)
        # Upkeep is another card's to resolve, and a gift is resolved for a card that is not yours.
        is_borrowed = model.card.sponsor is not None or model is self.index.opposing_animal
        if isinstance(target, Selection):
            if target.filter.controller != "you":
                self._take_opposing_animal()
            if is_borrowed:
                return supply.animals
            return list(supply.matching(target.filter, requester))
        if target == "paid" and not is_borrowed:
            return self._payers(requester)
        if target == "self" and not is_borrowed:
            return [model] if model.is_animal else []
        if target not in ("paid", "self") or model is self.index.opposing_animal:
            self._take_opposing_animal()
        return supply.animals

    def _payers(self, requester: Requester) -> list[CardModel]:
        supply, model = self.supply, requester.model
        powers = [power for power in model.card.activated if power.ability == requester.ability]
        if powers:
            needs, others = list(powers[0].needs), [model] * powers[0].sacrifices_source
        else:
            needs, others = invocation_needs(supply, model), supply.babies_for(model)
        payers = [*others, *(payer for need in needs for payer in supply.offers(need, model))]
        return [payer for payer in payers if payer.is_animal]

    def _swap_in(self, requester: Requester, back: Filter | None) -> None:
        """Put the deck's Resources into play: a hit on the Zoo can discard any card unpaid."""
        supply = self.supply
        supply.allow(swaps=True)
        for model, copies in supply.deck.items():
            if model.card.type == "resource" and (
                not back or supply.may_match(back, model, requester)
            ):
                supply.add(model, copies, _FROM_DECK)

    def _take_opposing_animal(self) -> None:
        if self.helped:
            self.supply.add(self.index.opposing_animal)
            self.supply.allow(recovery=True)
            if self.index.opponents.swaps:
                self._swap_in(Requester(self.index.opposing_animal), None)

    def _receive_gifts(self) -> None:
        opponents, giver = self.index.opponents, Requester(self.index.opposing_animal)
        for effect in opponents.gifts:
            self._apply(giver, effect)
        for model in self.supply.animals if any(opponents.grants) else ():
            self.supply.grant(model, opponents.grants)
