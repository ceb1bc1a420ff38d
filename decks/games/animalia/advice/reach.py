"""Follows a deck's food chain until nothing more can come into play.

Order, luck and the length of a game are ignored, so the result holds all that any game could.
"""

from collections.abc import Mapping

from decks.games.animalia.advice import conditions
from decks.games.animalia.advice.bills import USED_UP_ROLES, invocation_needs, sponsored_costs
from decks.games.animalia.advice.catalog import Catalog
from decks.games.animalia.advice.fitting import Asker
from decks.games.animalia.advice.kinds import Grants, Kind
from decks.games.animalia.advice.supply import UNLIMITED, Supply
from engine.animalia.cards import abilities
from engine.animalia.cards import effects as fx
from engine.animalia.cards.filters import Filter, Selection, Target
from engine.animalia.cards.triggers import Watching
from engine.animalia.rules.needs import Need

_FROM_DECK = "deck"


def reach_of(catalog: Catalog, deck: Mapping[Kind, int]) -> Supply:
    """Return what the deck can supply alone, against an opponent with Animalia to fight."""
    deckend = {catalog.deckend: 1} if catalog.deckend else {}
    return _Reach(Supply(catalog, {**deck, **deckend}), helped=False).settled()


def with_copies(supply: Supply, kind: Kind, copies: int) -> Supply:
    """Return the supply that the deck would have with this many copies of a card."""
    more = supply.copy()
    more.deck[kind] = copies
    return _Reach(more, helped=False).settled()


def with_opponents(supply: Supply) -> Supply:
    """Return the supply with all that could be taken from an opponent or given by one."""
    return _Reach(supply.copy(), helped=True).settled()


class _Reach:
    def __init__(self, supply: Supply, helped: bool) -> None:
        self.supply = supply
        self.catalog = supply.catalog
        self.helped = helped

    def settled(self) -> Supply:
        supply, seen = self.supply, -1
        while seen != supply.changes:
            seen = supply.changes
            for kind, copies in supply.deck.items():
                if supply.played.get(kind, 0) < copies:
                    self._play(kind, copies)
            for kind in [k for k in supply.played | supply.counts if k.supplying]:
                for number, (ability, effects) in enumerate(kind.supplying):
                    self._use(Asker(kind, ability), number, effects)
            if self.helped:
                self._receive_gifts()
        return supply

    def _play(self, kind: Kind, copies: int) -> None:
        supply = self.supply
        playable = self._payable(kind, copies)
        if playable > supply.played.get(kind, 0) and all(
            want.is_met(supply) for want in conditions.to_play(kind)
        ):
            supply.played[kind] = playable
            supply.changes += 1
            if kind.card.lasting:
                supply.add(kind, playable, _FROM_DECK)

    def _payable(self, kind: Kind, copies: int) -> int:
        supply = self.supply
        printed = self._fed(kind, copies) if supply.affords(kind.card.needs, kind) else 0
        if printed == copies or supply.babies_for(kind):
            return copies
        sponsored = any(supply.affords(needs, kind) for needs in sponsored_costs(supply, kind))
        return copies if sponsored else printed

    def _fed(self, kind: Kind, copies: int) -> int:
        """Count the copies that can be fed. Each meal is eaten once, unless it can come back."""
        supply = self.supply
        eaten = [] if supply.recovers else [n for n in kind.card.needs if n.role in USED_UP_ROLES]
        fed = min([copies, *(supply.total(need, kind) // need.count for need in eaten)])
        while fed > 1 and len(eaten) > 1:
            if supply.affords(tuple(Need(n.role, n.count * fed, n.symbols) for n in eaten), kind):
                break
            fed -= 1
        return fed

    def _use(self, asker: Asker, number: int, effects: list[fx.BaseEffect]) -> None:
        kind, ability = asker
        assert ability is not None
        if isinstance(ability, abilities.Static):
            for affected in self._affected(asker, ability):
                self.supply.grant(affected, Grants.of(ability))
        elif isinstance(ability, abilities.Revival):
            self._take_stranger()
        elif all(want.is_met(self.supply) for want in conditions.to_happen(kind, ability)):
            for place, effect in enumerate(effects):
                self._apply(asker, effect, (kind, number, place))

    def _affected(self, asker: Asker, static: abilities.Static) -> list[Kind]:
        if isinstance(static.affects, Filter):
            return list(self.supply.fitting(static.affects, asker))
        return [asker.kind] if static.affects == "self" else self.supply.animals

    def _apply(self, asker: Asker, effect: fx.BaseEffect, origin: object = None) -> None:
        supply = self.supply
        if isinstance(effect, fx.Create):
            self._create(asker, effect, origin)
        elif isinstance(effect, fx.Copy):
            for kind in self._targets(asker, effect.target):
                if kind.is_animal and kind is not self.catalog.stranger:
                    supply.add(kind.as_copy(self.catalog.core, effect.food_only))
        elif isinstance(effect, fx.Raid):
            supply.add(self.catalog.kind(effect.token).as_raider())
        elif isinstance(effect, fx.Swap):
            self._swap_in(asker, None if asker.kind is self.catalog.stranger else effect.back)
        elif isinstance(effect, fx.Recover):
            supply.allow(recovery=True)
        else:
            assert isinstance(effect, fx.Trophy | fx.Kill)
            supply.allow(corpses=True)

    def _create(self, asker: Asker, effect: fx.Create, origin: object) -> None:
        supply, card = self.supply, asker.kind.card
        is_spent = card.type == "alien" or not (card.lasting or supply.recovers)
        resolves_once = is_spent and isinstance(asker.ability, abilities.OnResolve)
        times = supply.played.get(asker.kind, 0) if resolves_once else UNLIMITED
        parents = self._targets(asker, "paid") if effect.inherits_species else []
        for place, slug in enumerate(effect.tokens):
            token = self.catalog.kind(slug)
            for kind in (token, *(token.as_child_of(parent) for parent in parents)):
                supply.add(kind, effect.count * times, (origin, place))

    def _targets(self, asker: Asker, target: Target) -> list[Kind]:
        """Return your Animalia that a target might be, taking the opponent's if it can."""
        supply, (kind, ability) = self.supply, asker
        if isinstance(ability, abilities.Triggered) and target == "that":
            when = ability.when
            if isinstance(when, Watching) and when.card is not None:
                target = Selection(all=when.card)
        # Upkeep is another card's to resolve, and a gift is resolved for a card that is not yours.
        is_borrowed = kind.card.sponsor is not None or kind is self.catalog.stranger
        if isinstance(target, Selection):
            if target.filter.controller != "you":
                self._take_stranger()
            return supply.animals if is_borrowed else list(supply.fitting(target.filter, asker))
        if target == "paid" and not is_borrowed:
            return self._payers(asker)
        if target == "self" and not is_borrowed:
            return [kind] if kind.is_animal else []
        if target not in ("paid", "self") or kind is self.catalog.stranger:
            self._take_stranger()
        return supply.animals

    def _payers(self, asker: Asker) -> list[Kind]:
        supply, kind = self.supply, asker.kind
        powers = [power for power in kind.card.powers if power.ability == asker.ability]
        if powers:
            needs, others = list(powers[0].needs), [kind] * powers[0].sacrifices_source
        else:
            needs, others = invocation_needs(supply, kind), supply.babies_for(kind)
        payers = [*others, *(payer for need in needs for payer in supply.offers(need, kind))]
        return [payer for payer in payers if payer.is_animal]

    def _swap_in(self, asker: Asker, back: Filter | None) -> None:
        """Put the deck's Resources into play: a hit on the Zoo can discard any card unpaid."""
        supply = self.supply
        supply.allow(swaps=True)
        for kind, copies in supply.deck.items():
            if kind.card.type == "resource" and (not back or supply.may_fit(back, kind, asker)):
                supply.add(kind, copies, _FROM_DECK)

    def _take_stranger(self) -> None:
        if self.helped:
            self.supply.add(self.catalog.stranger)
            self.supply.allow(recovery=True)
            if self.catalog.opponents.swaps:
                self._swap_in(Asker(self.catalog.stranger), None)

    def _receive_gifts(self) -> None:
        opponents, giver = self.catalog.opponents, Asker(self.catalog.stranger)
        for effect in opponents.gifts:
            self._apply(giver, effect)
        for kind in self.supply.animals if any(opponents.grants) else ():
            self.supply.grant(kind, opponents.grants)
