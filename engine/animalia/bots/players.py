"""The bots, and the default bot's answers to small decisions: mulligans, targets, responses."""

from collections.abc import Callable
from random import Random
from typing import Final

from engine.animalia.bots import valuation
from engine.animalia.bots.combat import AttackPlanner, DefensePlanner, choose_split
from engine.animalia.bots.context import BotContext, CardProfiles
from engine.animalia.bots.loops.player import LoopPlayer
from engine.animalia.bots.main_phase import MainPhase
from engine.animalia.bots.payments import PaymentPlanner
from engine.animalia.bots.valuation import Appraisal
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import ChooseOne, ChooseSeveral, May, Reaction
from engine.animalia.cards.terms import terms_in
from engine.animalia.cards.triggers import Pause
from engine.animalia.rules import needs as roles
from engine.animalia.rules.context import EffectContext, Step
from engine.animalia.rules.effects import BEHAVIOURS
from engine.animalia.rules.effects.base import OnCards
from engine.animalia.rules.instincts import PASS, Offer
from engine.animalia.rules.options import DONE, NO, YES, Option, chosen_piece
from engine.animalia.rules.pieces import Body, Piece
from engine.animalia.rules.resolution import is_price
from engine.animalia.rules.state import Decision
from engine.animalia.rules.view import SeatView
from engine.core import lists
from engine.core.protocol import Loop

_MOVES_A_ROUND: Final = 4  # what one more round of attacks counts as, in noticing a loop
_WAVES_TO_STOP: Final = 12  # in which a chain of optional triggers comes to rest


def cards_to_redraw(ctx: BotContext) -> list[Piece]:
    """Choose the mulligan.

    It keeps free Resources, and cards that those can soon pay for with food that is in sight.
    """
    hand, weights = ctx.view.hand, ctx.weights
    free = [p for p in hand if p.card.is_resource and not p.card.needs]
    if len(free) > 1:
        free = _most_wanted_first(ctx, free)
    kept = free[: int(weights.opening_resources)]
    reach = weights.reach if len(free) >= 3 else len(free) + weights.reach_without_resources
    types = [kind for piece in kept for kind in ctx.profiles[piece.card].resource_types]
    food = [it.food.yields for p in kept for it in ctx.profiles[p.card].powers if it.food]
    for index in lists.ranking([-ctx.profiles[piece.card].price for piece in hand]):
        piece = hand[index]
        profile = ctx.profiles[piece.card]
        is_fed = not profile.diet or any(profile.diet_share(yields) for yields in food)
        most = (
            weights.reach_of_others
            if not profile.is_animal
            else reach
            if is_fed
            else weights.reach_unfed
        )
        lacking = sum(need.symbol not in types for need in profile.resource_needs)
        price = profile.price + weights.lacking_type * lacking
        is_good = profile.worth >= weights.worth_keeping * price or not profile.is_animal
        is_good = is_good or any(ctx.profiles[it.card].diet_share(piece.card.yields) for it in hand)
        if not piece.card.is_resource and price <= min(most, reach) and is_good:
            kept.append(piece)
            food.append(piece.card.yields)
    return [piece for piece in hand if not lists.has(kept, piece)]


def _most_wanted_first(ctx: BotContext, resources: list[Piece]) -> list[Piece]:
    """Rank Resources by the hand's call for their types. A second copy comes after all firsts."""
    cards = [piece.card for piece in resources]
    if all(card is cards[0] for card in cards):
        return resources
    calls = [
        -1.0 if lists.has(cards[:n], it) else ctx.resource_demand(it) for n, it in enumerate(cards)
    ]
    return [resources[index] for index in lists.ranking(calls)]


def _estimating(ctx: BotContext, context: EffectContext | None) -> EffectContext:
    """Return a copy of an effect's context that is fit for a bot's estimates."""
    assert context is not None
    return context.seen_by(ctx.seat)


def choose_optional(ctx: BotContext, decision: Decision) -> Option:
    if ctx.view.waves_left < _WAVES_TO_STOP:
        return NO
    bot, scope = Appraisal(ctx), _estimating(ctx, decision.context)
    if isinstance(decision.detail, May):
        ways = bot.yes_and_no(decision.detail, decision.rest, scope)
        return YES if ways[0] >= ways[-1] else NO
    return YES if bot.effects(scope.effects, scope) >= 0 else NO


def choose_target(ctx: BotContext, decision: Decision) -> Option:
    effect, bot, scope = decision.detail, Appraisal(ctx), _estimating(ctx, decision.context)
    behaviour, cards = BEHAVIOURS[type(effect)], decision.offered
    if scope.source.card.reads_price and is_price(scope, effect):
        _, more = valuation.best_price(ctx, scope, effect, decision.picked, cards)
        return Option("choose", more[0].piece) if more else DONE
    stopping, bot.picked = behaviour.least_worth, len(decision.picked)
    if not isinstance(behaviour, OnCards):
        cards = tuple({body.card: body for body in reversed(cards)}.values())
    gains = [behaviour.worth_on(bot, scope, effect, body) for body in cards]
    if decision.rest and isinstance(behaviour, OnCards):
        counts = "that_much" in effect.introduces()
        for index, body in enumerate(cards):
            after = scope.after(True, (body,))
            if counts:
                after.amount = behaviour.amount_on(bot, scope, effect, body)
            gains[index] += bot.steps(decision.rest, after)
        after = scope.after(False, ())
        after.amount = 0 if counts else after.amount
        stopping = bot.steps(decision.rest, after)
    best = lists.best(gains)
    is_done = gains[best] <= stopping and decision.allows(DONE)
    return DONE if is_done else Option("choose", cards[best].piece)


def choose_host(ctx: BotContext, decision: Decision) -> Option:
    assert decision.about is not None
    card, hosts = decision.about.card, [ctx.view.body(it.piece) for it in decision.options]
    return decision.options[lists.best([valuation.host_gain(ctx, card, host) for host in hosts])]


def choose_mode(ctx: BotContext, decision: Decision) -> Option:
    effect = decision.detail
    if isinstance(effect, fx.Name):
        return _choose_name(ctx, decision, effect)
    assert isinstance(effect, ChooseOne | ChooseSeveral)

    def gain(option: Option) -> float:
        n = option.number or 1
        modes = (effect.options[n - 1],) if isinstance(effect, ChooseOne) else effect.modes(n)
        first = [Step(mode, ctx.seat) for mode in modes]
        return Appraisal(ctx).steps((*first, *decision.rest), _estimating(ctx, decision.context))

    return max(decision.options, key=gain)


def _choose_name(ctx: BotContext, decision: Decision, effect: fx.Name) -> Option:
    """Name what gains most in sight, and of equals what is commonest."""
    scope = _estimating(ctx, decision.context)
    counts = valuation.name_counts(ctx, effect, scope)

    def gain(option: Option) -> tuple[float, int]:
        after = scope.after(True)
        after.named = ((effect.what, option.text), *scope.named)
        lasting = valuation.gain_from_name(ctx, scope.source, effect.what, option.text)
        return Appraisal(ctx).steps(decision.rest, after) + lasting, counts[option.text]

    return max(decision.options, key=gain)


def choose_response(ctx: BotContext, decision: Decision) -> Option:
    """Play the Instinct that gains most, if that is worth the card."""
    best, most = PASS, 0.0
    for option in decision.options[:-1]:
        scope, least = _instinct_context(ctx, decision, chosen_piece(option))
        if paid := PaymentPlanner(ctx, []).payment(ctx.view.needs(scope.source.piece)):
            effects = (*scope.source.card.price, *scope.effects)
            bot = Appraisal(ctx, can_wait=_comes_again(scope))
            gain = bot.effects(effects, scope) - paid[1] - least
            if gain > most or (gain == most and best == PASS):
                best, most = option, gain
    return best


def _comes_again(scope: EffectContext) -> bool:
    return isinstance(scope.ability, Reaction) and isinstance(scope.ability.when, Pause)


def _instinct_context(
    ctx: BotContext, decision: Decision, piece: Piece
) -> tuple[EffectContext, float]:
    """Return what an Instinct would refer to, and the least gain for which to play it."""
    if isinstance(decision.detail, Offer):
        reaction = next(it for it in decision.detail.reactions if it.source.piece is piece)
        return _estimating(ctx, reaction), ctx.weights.reaction
    assert decision.about is not None and piece.card.response is not None
    scope = ctx.view.context(Body(piece, ctx.seat))
    scope.effects, scope.that = piece.card.response.effects, Body(decision.about, ctx.foe)
    cancels = any(isinstance(term, fx.Cancel) for term in terms_in(scope.effects))
    return scope, ctx.weights.response if cancels else ctx.weights.reaction


def choose_waiver(ctx: BotContext, decision: Decision) -> Option:
    return max(decision.options[:-1], key=lambda o: ctx.profiles[chosen_piece(o).card].worth)


def choose_meal_or_death(ctx: BotContext, decision: Decision) -> Option:
    """Cheat death with the cheapest meal, if that is worth less than the one that would die."""
    planner, need = PaymentPlanner(ctx, []), roles.Need(roles.DIET_BODY, 1)
    meals = {o: planner.loss(ctx.view.body(o.piece), need, None) for o in decision.options[:-1]}
    cheapest = min(meals, key=meals.__getitem__)
    dying = ctx.view.body(decision.about)
    at_stake = ctx.profiles.unit_worth(dying) + 0.5 * dying.corpse_value
    return cheapest if meals[cheapest] < at_stake else NO


class Bot:
    """A player for one seat of one game. It can take over at any decision."""

    def choose(self, decision: Decision) -> Option:
        raise NotImplementedError

    def follow(self, decision: Decision, option: Option) -> None:
        """Take an answer as its own, as when a recorded game is played again."""
        self.choose(decision)

    def rest(self) -> None:
        """Note that a person is being asked, so that their next wait begins afresh."""

    def loops_met(self) -> list[Loop]:
        return []


_SMALL_CHOICES: Final[dict[str, Callable[[BotContext, Decision], Option]]] = {
    "split": choose_split,
    "optional": choose_optional,
    "target": choose_target,
    "host": choose_host,
    "mode": choose_mode,
    "respond": choose_response,
    "waiver": choose_waiver,
    "cheat_death": choose_meal_or_death,
}


class DefaultBot(Bot):
    """Plays by heuristics.

    It keeps a plan for the turn, so it must make all of its seat's decisions from then on.
    """

    def __init__(self, view: SeatView, profiles: CardProfiles, seed: int = 0) -> None:
        self.ctx: Final = BotContext(view, profiles)
        self.defense: Final = DefensePlanner(self.ctx)
        self.loops: Final = LoopPlayer(self.ctx)
        self.redraws: list[Piece] | None = None
        self.ctx.choose_goal()
        self._begin_turn()

    def follow(self, decision: Decision, option: Option) -> None:
        if self.choose(decision) != option:
            self.redraws, self.defense.group = None, []
            self._begin_turn()

    def loops_met(self) -> list[Loop]:
        return self.loops.met

    def successor(self, view: SeatView | None = None) -> "DefaultBot":
        """Return a bot with no plans, which knows how much this one has done in the turn."""
        bot = DefaultBot(view or self.ctx.view, self.ctx.profiles)
        if self.turn == self.ctx.view.turn:
            bot.main.moves, bot.loops.searches = self.main.moves, self.loops.searches
            bot.main.abilities.uses.extend(self.main.abilities.uses)
        return bot

    def _begin_turn(self) -> None:
        self.turn = self.ctx.view.turn
        self.main = MainPhase(self.ctx)
        self.attacks = AttackPlanner(self.ctx)
        self.loops.begin_turn()

    def choose(self, decision: Decision) -> Option:
        kind = decision.kind
        if kind == "main" or kind == "combat":
            if self.turn != self.ctx.view.turn:
                self._begin_turn()
            main = self.main
            moves = main.moves + _MOVES_A_ROUND * self.attacks.rounds
            if option := self.loops.move(decision, main.abilities.uses, moves):
                return option
            return main.choose(decision) if kind == "main" else self.attacks.choose(decision)
        if self.loops.is_playing() and (option := self.loops.answer(decision)):
            return option
        if kind == "block" or kind == "intercept":
            return self.defense.choose(decision)
        if kind in _SMALL_CHOICES:
            return _SMALL_CHOICES[kind](self.ctx, decision)
        if kind == "mulligan":
            if self.redraws is None:
                self.redraws = cards_to_redraw(self.ctx)
            return next((o for o in decision.options if lists.has(self.redraws, o.piece)), DONE)
        if kind == "prey":
            return self.attacks.choose_prey(decision)
        if kind == "recruit":
            return self.main.swarming.choose_recruit(decision)
        return decision.options[0]  # the proposed payment, the next trigger, the stand-in front


class RandomBot(Bot):
    """Picks evenly among the options, and never concedes."""

    def __init__(self, view: SeatView, profiles: CardProfiles, seed: int = 0) -> None:
        self._draw = Random(2 * seed + view.seat).random

    def choose(self, decision: Decision) -> Option:
        return decision.options[int(self._draw() * len(decision.options))]
