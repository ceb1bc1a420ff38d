"""Adds to a deck's supply whatever an ability could bring, change or pay.

The common terms are followed exactly. Of any other, `_assume` takes the most that its `role`
allows, so a new term holds back the findings that it could make false, and no others.
"""

from collections.abc import Hashable, Iterable
from typing import Literal, NamedTuple

from decks.games.animalia.analysis.card_model import CardModel, Grants, Requester
from decks.games.animalia.analysis.requirements import ability_requirements, for_condition, unmet
from decks.games.animalia.analysis.supply import UNLIMITED, Discount, Supply, invocation_needs
from engine.animalia.cards import abilities as kinds
from engine.animalia.cards import costs, statics
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Ability, Effect
from engine.animalia.cards.filters import Filter, Selection, Target
from engine.animalia.cards.keywords import BABY
from engine.animalia.cards.terms import Role
from engine.animalia.cards.triggers import Watching

# The widest kind of opposing card that something could be. They sort from narrow to wide.
Theirs = Literal["", "animalia", "card"]


class Reach(NamedTuple):
    """The cards that a target could be. `spent` ones may have been used, as meals or otherwise."""

    yours: tuple[CardModel, ...] = ()
    theirs: Theirs = ""
    spent: bool = True


class Use(NamedTuple):
    """One use of an ability, as far as its words can be told.

    `you` is for whom the present effect resolves, and `holder` for whom the ability does. `earlier`
    gathers the cards that its effects have acted on, and `origin` tells one effect from another.
    """

    you: Requester
    holder: Requester
    source: Reach
    hosts: Filter
    earlier: list[Reach]
    origin: tuple[Hashable, ...]
    times: int = UNLIMITED

    def at(self, *place: Hashable) -> "Use":
        return self._replace(origin=(*self.origin, *place))

    def resolved_for(self, is_you: bool) -> "Use":
        return self.at(is_you)._replace(you=self.you._replace(is_you=is_you))


class Follower:
    """Follows abilities for one supply. If it is `helped`, the opponent's cards count too."""

    def __init__(self, supply: Supply, helped: bool) -> None:
        self.supply = supply
        self.stranger = supply.index.stranger
        self.opponents = supply.index.opponents
        self.helped = helped

    def use_own(self, model: CardModel, ability: Ability, number: int) -> None:
        supply, card, requester = self.supply, model.card, Requester(model, ability)
        if unmet(ability_requirements(model, ability), supply):
            return
        use = Use(requester, requester, Reach((model,)), model.hosts, [], (model, number))
        is_spent = card.type == "alien" or not (card.lasting or model in supply.recovered)
        if is_spent and isinstance(ability, kinds.OnResolve | kinds.Response | kinds.Reaction):
            use = use._replace(times=supply.played.get(model, 0))
        elif isinstance(ability, statics.Affecting):
            is_own = ability.affects == "self"
            use = use._replace(times=1 if is_own else supply.counts.get(model, 0))
        self._ability(use, ability)

    def use_the_pools(self) -> None:
        """Follow what any opposing card could do, and any Animalia that could be a stranger."""
        if not (self.helped or self.supply.has_stranger):
            return
        for number, (ability, on_animal, hosts, is_contained) in enumerate(
            self.opponents.abilities
        ):
            if self.helped and not is_contained:
                source = Reach(theirs="animalia" if on_animal else "card")
                self._use_on(source, ability, False, (number,), hosts)
            if on_animal and self.supply.has_stranger:
                self._use_on(Reach((self.stranger,)), ability, True, (number,))

    def _use_on(
        self,
        source: Reach,
        ability: Ability,
        is_you: bool,
        origin: tuple[Hashable, ...],
        hosts: Filter | None = None,
    ) -> None:
        """Follow an ability of a card that is not known, or not the one that prints it."""
        holder = Requester(self.stranger, ability, is_you)
        self._ability(
            Use(holder, holder, source, hosts or Filter(), [], (*origin, is_you)), ability
        )

    def _ability(self, use: Use, ability: Ability) -> None:
        supply = self.supply
        match ability:
            case statics.Static():
                grants = Grants.of(ability, use.times, use.origin)
                for model in self._affected(use, ability).yours:
                    supply.grant(model, grants)
                    if ability.grants_families or ability.keywords_of:
                        supply.add(self.stranger)  # It has every family and keyword.
            case kinds.Bestow():
                self._give(use, self._affected(use, ability), ability.ability)
            case statics.CostChange():
                self._change_cost(use, ability)
            case statics.Revival():
                self._take(use, Reach(theirs="animalia"))
            case statics.DiscardPlay():
                supply.recover(supply.deck)
                self._charge(use.resolved_for(True), ability.plus)
            case kinds.Sponsor():
                marked = (
                    Reach(tuple(supply.animals)) if use.you.is_you else Reach(theirs="animalia")
                )
                self._give(use, marked, kinds.OnResolve(effects=ability.upkeep))
            case kinds.Triggered(each_player=True):
                for is_you in (True, False):
                    each = use.resolved_for(is_you)
                    self._effects(each._replace(holder=each.you), ability.effects)
            case statics.CheatDeath():
                pass  # `eaten_for` and `Supply.matching` allow for it.
            case _:
                self._assume(ability.role)
                if isinstance(ability, kinds.Activated) and use.holder.model is self.stranger:
                    self._charge(use, ability.cost)
                self._effects(use, getattr(ability, "price", ()) + getattr(ability, "effects", ()))

    def _effects(self, use: Use, effects: Iterable[Effect]) -> None:
        for place, effect in enumerate(effects):
            if isinstance(effect, kinds.Compound):
                self._compound(use.at(place), effect)
            elif isinstance(effect, fx.Targeted):
                self._on_cards(use.at(place), effect)
            else:
                self._simple(use.at(place), effect)

    def _compound(self, use: Use, effect: kinds.Compound) -> None:
        match effect:
            case kinds.If() if self._never_holds(use, effect):
                self._effects(use.at("otherwise"), effect.otherwise)
            case (
                kinds.If()
                | kinds.May()
                | kinds.Together()
                | kinds.ChooseOne()
                | kinds.ChooseSeveral()
            ):
                self._effects(use, effect.inner)
            case kinds.Later():
                # By then its card may have left and returned, and so be "another" card.
                later = use._replace(you=use.you._replace(model=self.stranger))
                earlier = [reach._replace(spent=True) for reach in use.earlier]
                self._effects(later._replace(earlier=earlier), effect.inner)
            case kinds.Have(player="opponent"):
                self._effects(use.resolved_for(not use.you.is_you), effect.inner)
            case _:
                self._assume(effect.role)
                use = use if isinstance(effect, kinds.Have) else use._replace(times=UNLIMITED)
                # Each player's turn at it can refer to what the other's left.
                for is_you in (True, False, True):
                    self._effects(use.resolved_for(is_you), effect.inner)

    def _never_holds(self, use: Use, effect: kinds.If) -> bool:
        is_known = use.you.is_you and use.you.model is not self.stranger
        return bool(is_known and unmet(for_condition(use.you, effect.condition), self.supply))

    def _simple(self, use: Use, effect: fx.BaseEffect) -> None:
        supply = self.supply
        left = self._anything() if "affected" in effect.leaves else Reach(spent=False)
        match effect:
            case fx.Create():
                left = self._create(use, effect)
            case fx.Raid():
                supply.add(supply.index.model(effect.token).as_raider())
            case fx.Search():
                left = self._in_own_pile(use, effect.card)._replace(spent=False)
                supply.fetch(left.yours if effect.to == "play" else ())
                left = left._replace(spent=effect.to == "play")
            case fx.RevealUntil():
                left = self._in_own_pile(use, Filter(type="card"))._replace(spent=False)
            case fx.Recover():
                left = self._in_own_pile(use, effect.card)
                supply.recover(left.yours)
            case fx.Swap():
                # A hit on the Zoo can discard any card unpaid.
                back = self._in_own_pile(use, effect.back).yours
                supply.recover(back)
                supply.fetch(back)
            case fx.Trophy() | fx.Ravage(captures=True):
                self._score(use)
            case fx.Ravage():
                pass
            case fx.Pay():
                self._charge(use, effect.cost)
            case kinds.Establish():
                self._use_on(Reach(), effect.ability, bool(use.you.is_you), use.origin)
            case _:
                self._assume(effect.role)
        use.earlier.append(left)

    def _on_cards(self, use: Use, effect: fx.Targeted) -> None:
        supply, reach = self.supply, self._target(use, effect.target)
        if effect.animals_only:
            reach = _animals(reach)
        match effect:
            case fx.Copy():
                self._copy(use, reach, effect)
            case fx.GainControl():
                self._take(use, reach, from_play=True)
            case fx.ReturnToHand():
                supply.recover(reach.yours if reach.spent else ())
                self._take(use, reach if effect.yours else Reach())
            case fx.Move():
                self._move(use, reach, effect)
            case fx.Invoke():
                self._assume("supplies")
                self._assume("pays")
            case kinds.Grant():
                self._give(use, self._on_either_side(reach), effect.ability)
            case fx.Kill() | fx.Damage(collects=True):
                self._score(use)
            case fx.Consume():
                self._charge(use, f"[{costs.ANY}]")
            case fx.Attach():
                pass  # `hosts_of` allows for it.
            case _:
                self._assume(effect.role)
        is_untouched = isinstance(effect, fx.Look | fx.Choose) and _is_unused(effect.target)
        use.earlier.append(reach._replace(spent=reach.spent or not is_untouched))
        if "affected" in effect.leaves:
            use.earlier.append(self._anything())

    def _assume(self, role: Role) -> None:
        supply = self.supply
        if role == "pays":
            supply.allow("corpses", "any_cost", "any_meal")
        elif role == "supplies":
            supply.recover(supply.deck)
            supply.fetch(supply.deck)
            supply.add(self.stranger)
            supply.allow("any_baby")
            if self.helped:
                supply.allow("any_card")
        elif role == "changes":
            # The stranger stands for whatever an Animalia becomes, but a Baby keeps its species.
            for model in [k for k in supply.animals if k is not self.stranger]:
                supply.add(self.stranger)
                supply.grant(model, Grants(keywords=frozenset([BABY])))

    def _create(self, use: Use, effect: fx.Create) -> Reach:
        if not use.you.is_you:
            return Reach(theirs="animalia")
        supply, made = self.supply, []
        count = supply.most(effect.count, use.you) * use.times
        parents = self._target(use, "paid") if effect.inherits_species else Reach()
        species = (*parents.yours, *[self.stranger] * bool(parents.theirs))
        for place, slug in enumerate(effect.tokens):
            token = supply.index.model(slug)
            for model in (token, *map(token.as_child_of, species)):
                supply.add(model, count, use.at(place).origin)
                made.append(model)
        return Reach(tuple(made))

    def _copy(self, use: Use, reach: Reach, effect: fx.Copy) -> None:
        self._take(use, reach, from_play=True)
        for model in reach.yours if use.you.is_you else ():
            if model is not self.stranger:
                self.supply.add(model.as_copy(effect.food_only))

    def _move(self, use: Use, reach: Reach, effect: fx.Move) -> None:
        supply = self.supply
        supply.recover(reach.yours if reach.spent and effect.to != "archive" else ())
        if effect.to == "corpses":
            self._score(use)
        can_revive = effect.to == "corpses" and any(k.card.revival for k in supply.counts)
        if (use.you.is_you or effect.for_owner) and (effect.to == "play" or can_revive):
            supply.fetch(reach.yours)
            self._take(use, reach)

    def _take(self, use: Use, reach: Reach, from_play: bool = False) -> None:
        """Bring an opposing card, or a copy of one, to the deck's side."""
        if self.helped and use.you.is_you and reach.theirs:
            self.supply.add(self.stranger)
            if reach.theirs == "card":
                self.supply.allow("any_card")
            if from_play and self.opponents.passes_on_species:
                self.supply.allow("any_baby")

    def _give(self, use: Use, reach: Reach, ability: Ability) -> None:
        for model in reach.yours:
            self.supply.grant(model, Grants(abilities=frozenset([ability])))
        if reach.yours:
            self._use_on(reach, ability, True, use.origin)
        if reach.theirs:
            self._use_on(reach, ability, False, use.origin)

    def _change_cost(self, use: Use, change: statics.CostChange) -> None:
        if isinstance(change.affects, Filter):
            is_yours = use.you.names_you(change.affects.controller)
        else:
            is_yours = use.you.model is not self.stranger
        if is_yours and change.more:
            self._charge(use.resolved_for(True), change.cost)
        elif is_yours:
            times = self.supply.most(change.count, use.you) * use.times
            self.supply.discount(Discount(change, use.you, times), use.origin)

    def _charge(self, use: Use, cost: str) -> None:
        """Allow for a payment that no card's own cost shows."""
        card_format = self.supply.index.format
        harmless = (*card_format.resource_types, costs.EXHAUST)
        columns = costs.parse_cost(cost, card_format, activation=True)
        if use.you.is_you and any(column.symbols[0] not in harmless for column in columns):
            self.supply.allow("any_meal")

    def _score(self, use: Use) -> None:
        if use.you.is_you:
            self.supply.allow("corpses")

    def _affected(self, use: Use, ability: statics.Affecting) -> Reach:
        if isinstance(ability.affects, Filter):
            return self._fitting(use, ability.affects, use.you)
        return _animals(self._target(use, ability.affects))

    def _target(self, use: Use, target: Target) -> Reach:
        holder = use.holder
        when = getattr(holder.ability, "when", None)
        match target:
            case Selection():
                return self._fitting(use, target.filter, use.you)
            case "self":
                return use.source
            case "host":
                hosts = self._fitting(use, use.hosts, holder)
                return self._on_either_side(hosts)._replace(spent=True)
            case "affected":
                return _joined(use.earlier)
            case "paid":
                return self._payers(holder)
            case "attacker" | "foes":
                return Reach(tuple(self.supply.animals), "animalia")
            case "that" if isinstance(when, Watching) and not when.is_own:
                if when.card is None:
                    return self._target(use, "host")
                cards = self._anything() if when.any_zone else self._in_the_game()
                return self._narrowed(cards, when.card, holder)
        return self._anything()

    def _fitting(self, use: Use, filter: Filter, you: Requester) -> Reach:
        match filter.among:
            case "play":
                yours = tuple(self.supply.matching(filter, you))
                return Reach(yours, _theirs(filter, you), spent=False)
            case "zoo" | "discard":
                cards = Reach(tuple(self.supply.deck), "card", spent=filter.among == "discard")
                return self._narrowed(cards, filter, you)
            case "hand":
                # A card of either player's may have been taken into the other's hand.
                return self._narrowed(self._anything()._replace(spent=False), filter, you)
            case "looked" | "affected":
                return self._narrowed(_joined(use.earlier), filter, you._replace(is_you=None))
            case "meals":
                return self._narrowed(self._payers(use.holder), filter, you)
        # A Corpse Pile and an Archive hold cards of both players.
        cards = _animals(self._anything()) if filter.among == "corpses" else self._anything()
        return self._narrowed(cards, filter, you._replace(is_you=None))

    def _narrowed(self, cards: Reach, filter: Filter, you: Requester) -> Reach:
        yours = tuple(self.supply.among(cards.yours, filter, you))
        return Reach(yours, min(cards.theirs, _theirs(filter, you)), cards.spent)

    def _in_own_pile(self, use: Use, filter: Filter) -> Reach:
        if not use.you.is_you:
            return Reach(theirs=_width(filter))
        return Reach(tuple(self.supply.among(self.supply.deck, filter, use.you)))

    def _in_the_game(self) -> Reach:
        return Reach(tuple(self.supply.played | self.supply.counts), "card")

    def _anything(self) -> Reach:
        return Reach(tuple(self.supply.deck | self.supply.counts), "card")

    def _on_either_side(self, reach: Reach) -> Reach:
        """Allow for a card's changing sides with what was granted or attached to it."""
        if self.helped and self.opponents.changes_control and (reach.yours or reach.theirs):
            yours = tuple(self.supply.animals) if reach.theirs else reach.yours
            return Reach(yours, "animalia")
        return reach

    def _payers(self, holder: Requester) -> Reach:
        supply, model = self.supply, holder.model
        if not holder.is_you:
            return Reach(theirs="animalia")
        if model is self.stranger or "any_meal" in supply.allowed:
            return Reach(tuple(supply.animals))
        powers = [power for power in model.card.powers if power.ability == holder.ability]
        if powers:
            needs, others = list(powers[0].needs), [model] * powers[0].sacrifices_source
        else:
            needs, others = invocation_needs(supply, model), supply.babies_for(model)
        payers = [*others, *(payer for need in needs for payer in supply.offers(need, model))]
        return _animals(Reach(tuple(payers)))


def _width(filter: Filter) -> Theirs:
    return "animalia" if filter.card_type == "animalia" else "card"


def _theirs(filter: Filter, you: Requester) -> Theirs:
    is_only_yours = filter.controller != "any" and you.names_you(filter.controller)
    return "" if is_only_yours else _width(filter)


def _animals(reach: Reach) -> Reach:
    yours = tuple(model for model in reach.yours if model.is_animal)
    return Reach(yours, "animalia" if reach.theirs else "", reach.spent)


def _joined(reaches: list[Reach]) -> Reach:
    return Reach(
        tuple(dict.fromkeys(model for reach in reaches for model in reach.yours)),
        max((reach.theirs for reach in reaches), default=""),
        any(reach.spent for reach in reaches),
    )


def _is_unused(target: Target) -> bool:
    return isinstance(target, Selection) and target.filter.among != "play"
