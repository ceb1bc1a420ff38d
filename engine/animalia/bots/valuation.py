"""Estimates what an effect or a card would gain on this board.

Each effect's behaviour says what it is worth in terms of the estimates of `Appraisal`.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from engine.animalia.bots.context import (
    EVASIONS,
    REMOVALS,
    BotContext,
    ChangeWorth,
    lasting_defense,
)
from engine.animalia.bots.fights import attack_gain, combat_gain, coming_damage
from engine.animalia.cards import costs, triggers
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Ability, Compound, Effect, Have, May, Triggered
from engine.animalia.cards.conditions import Condition, MealsShareFamily
from engine.animalia.cards.effects.base import WHILE_IN_PLAY
from engine.animalia.cards.filters import ByHowMuch, Computed, Filter, Selection
from engine.animalia.cards.keywords import HUNT
from engine.animalia.cards.statics import Affecting, DamageChange, Lasting, Prohibition, Static
from engine.animalia.cards.terms import terms_in
from engine.animalia.rules import needs as roles
from engine.animalia.rules.affordability import Bill
from engine.animalia.rules.context import EffectContext, Step
from engine.animalia.rules.effects import BEHAVIOURS
from engine.animalia.rules.effects.base import CARD_IN_HAND, SMALL_GAIN, WINNING, Appraiser, OnCards
from engine.animalia.rules.effects.bodies import points_for
from engine.animalia.rules.library import Card
from engine.animalia.rules.pieces import Body, Piece, Receipt
from engine.core import lists
from engine.core.schema import LARGEST_NUMBER

_HOST_TRIGGER_WORTH: Final = 1.0
_UNKNOWN_CARD_WORTH: Final = 4.0
_PAYMENT_SHARE: Final = 0.6  # of the engine's estimate, which overrates small meals
_ALIEN_THREAT: Final = 14.0
_LASTING: Final = ("always", *WHILE_IN_PLAY)
_MOST_TRIED: Final = 8
_MOST_REMEMBERED: Final = 200  # changes to one card
_MOST_PAIRS: Final = 64  # of opposed Animalia, past which no attack is worked out for a change
_UPKEEPS: Final = 2  # that a harmful ability is taken to cost


def effects_gain(
    ctx: BotContext, effects: tuple[Effect, ...], source: Body, paid: float = 0.0
) -> float:
    """Return the gain from these effects. `paid` is the worth of the Animalia given up for them."""
    return Appraisal(ctx, paid).effects(effects, ctx.view.context(source))


class Appraisal(Appraiser):
    """The default bot's answers to what a behaviour asks. `Appraiser` says what each means."""

    def __init__(self, bot: BotContext, paid: float = 0.0, can_wait: bool = False) -> None:
        """With `can_wait`, a change for this turn has no worth until an attack is under way."""
        self.bot, self.view, self.paid, self.can_wait = bot, bot.view, paid, can_wait
        self.picked = 0  # cards so far, in the choice that is being weighed

    def side(self, seat: int) -> float:
        return 1.0 if seat == self.bot.seat else -1.0

    def number(self, amount: ByHowMuch, ctx: EffectContext) -> int:
        return amount if isinstance(amount, int) else self.view.number(amount, ctx)

    def holds(self, condition: Condition, ctx: EffectContext) -> bool:
        return self.view.holds(condition, ctx)

    def cards(self, filter: Filter, ctx: EffectContext) -> list[Body]:
        return self.view.cards(filter, ctx)

    def referred(self, reference: str, ctx: EffectContext) -> list[Body]:
        return self.view.referred(reference, ctx)

    def targets(self, effect: fx.Targeted, ctx: EffectContext) -> list[Body]:
        return self.view.targets(effect, ctx)

    def can_act(self, effect: Effect, ctx: EffectContext) -> bool:
        return self.view.can_act(effect, ctx)

    def can_complete(self, effect: Effect, ctx: EffectContext) -> bool:
        return self.view.can_complete(effect, ctx)

    def effects(self, effects: tuple[Effect, ...], ctx: EffectContext) -> float:
        seat = ctx.seat
        if not effects:
            return 0.0
        if len(effects) == 1 and not BEHAVIOURS[type(effects[0])].is_compound:
            return self._worth(effects[0], ctx)
        gain = self.steps([Step(effect, seat) for effect in effects], ctx)
        ctx.seat = seat
        return gain

    def steps(self, steps: Sequence[Step], ctx: EffectContext) -> float:
        """Return the gain from effects in order. A choice is judged with all that follows it."""
        gain = 0.0
        for index, step in enumerate(steps):
            effect, ctx.seat, rest = step.effect, step.seat, steps[index + 1 :]
            if type(effect) is Have and effect.player == "opponent":
                theirs = [Step(inner, 1 - ctx.seat) for inner in effect.effects]
                return gain + self.steps([*theirs, *rest], ctx)
            if type(effect) is May:
                ways = self.yes_and_no(effect, rest, ctx)
                return gain + ways[lists.best([self.side(ctx.seat) * way for way in ways])]
            if type(effect) is fx.FlipCoin:
                heads, tails = self.steps(rest, ctx.after(True)), self.steps(rest, ctx.after(False))
                return gain + (heads + tails) / 2
            if rest and type(effect) is fx.Choose and isinstance(effect.target, Selection):
                return gain + self._after_choosing(effect, rest, ctx)
            gain += self._worth(effect, ctx)
        return gain

    def _worth(self, effect: Effect, ctx: EffectContext) -> float:
        behaviour = BEHAVIOURS[type(effect)]
        if not (isinstance(behaviour, OnCards) or behaviour.is_compound):
            ctx.done = True
        return behaviour.worth(self, ctx, effect)

    def yes_and_no(self, effect: May, rest: Sequence[Step], ctx: EffectContext) -> list[float]:
        """Return the gain from accepting, where that is possible, and last from declining."""
        no = self.steps(rest, ctx.after(False))
        if not self.can_complete(effect.effects[0], ctx):
            return [no]
        return [self.steps([*(Step(e, ctx.seat) for e in effect.effects), *rest], ctx.copy()), no]

    def _after_choosing(self, effect: fx.Choose, rest: Sequence[Step], ctx: EffectContext) -> float:
        assert isinstance(effect.target, Selection)
        cards, side = self.targets(effect, ctx), self.side(ctx.seat)
        if effect.target.all is not None:
            return self.steps(rest, ctx.after(ctx.done, tuple(cards)))
        cards.sort(key=lambda body: -body.damage - body.defense)
        groups: list[tuple[Body, ...]] = [(body,) for body in cards[:_MOST_TRIED]] or [()]
        gains = [self.steps(rest, ctx.after(bool(group), group)) for group in groups]
        return max(gains, key=lambda gain: side * gain)

    def drawing(self, seat: int, count: int) -> float:
        race = self.bot.race
        if seat != self.bot.seat:
            return WINNING if count >= self.view.zoo_size(seat) else -count * CARD_IN_HAND
        if count and race.dies_of_drawing(count):
            return -WINNING
        if not race.can_spare_cards(count):
            return -9.0 * count
        weights, view = self.bot.weights, self.view
        worth = weights.card_drawn - weights.full_hand * len(view.hand)
        return count * (worth - weights.thin_zoo / max(1, view.zoo_size(seat)))

    def searching(self, wanted: Filter, ctx: EffectContext, count: int) -> float:
        bot = self.bot
        if ctx.seat != bot.seat:
            return -count * bot.weights.card_found
        if not bot.race.can_spare_cards(count):
            return -9.0
        best = held = bot.best_promise(self.view.hand)
        for card in self.view.cards_in_own_zoo():
            if bot.profiles[card].worth > best and (promise := bot.promise(card)) > best:
                found = Body(Piece(0, card, ctx.seat), ctx.seat, pile="zoo")
                best = promise if self.view.fits(wanted, found, ctx) else best
        return count * bot.weights.card_found + bot.weights.better_card_found * (best - held)

    def next_on_top(self, card: Card) -> float:
        bot = self.bot
        if self.view.is_own_turn and self.picked + 1 <= coming_damage(bot):
            return -self.wish(card) - bot.weights.points_on_top * card.corpse_value
        return self.wish(card)

    def ravaging(self, victim: int, count: int, captures: bool) -> float:
        if count >= self.view.zoo_size(victim):
            return -self.side(victim) * WINNING
        share = 1.0 if captures else 0.4
        return -self.side(victim) * (share * count * self.bot.race.hit_worth(victim))

    def scoring(self, seat: int, points: int) -> float:
        return self.side(seat) * self.bot.race.score_worth(seat, points)

    def paying(self, cost: str, ctx: EffectContext) -> float:
        format = self.view.library.format
        needs = roles.needs_of(costs.parse_cost(cost, format), format)
        return -self.side(ctx.seat) * self.view.cost_of_paying(Bill(ctx.seat, needs, ctx.source))

    def invoking(self, effect: fx.Invoke, body: Body, seat: int) -> float:
        if body.piece.id == 0:
            return -self.side(seat) * _UNKNOWN_CARD_WORTH / 2
        bill = self.view.bill_to_invoke(effect, body.piece, seat)
        return -self.side(seat) * _PAYMENT_SHARE * self.view.cost_of_paying(bill)

    def likely_name(self, effect: fx.Name, ctx: EffectContext) -> str:
        counts = name_counts(self.bot, effect, ctx)
        return max(sorted(counts), key=lambda name: counts[name], default="")

    def token(self, slug: str) -> float:
        return self.bot.token_worth(self.view.library.card(slug))

    def copy(self, card: Card, food_only: bool) -> float:
        return (
            self.bot.food_worth(card.yields) if food_only else 0.9 * self.bot.profiles[card].worth
        )

    def wish(self, card: Card) -> float:
        return self.bot.worth_in_hand(card)

    def unit(self, body: Body) -> float:
        return self.bot.profiles.unit_worth(body)

    def place(self, body: Body, zone: str, seat: int) -> float:
        side, is_known = self.side(seat), body.piece.id != 0
        if zone == "corpses":
            return self.scoring(seat, body.corpse_value if is_known else 2)
        if zone in ("discard", "archive", "aside", "face_down"):
            return 0.0
        worth = self.bot.profiles[body.card].worth if is_known else _UNKNOWN_CARD_WORTH
        if zone == "play":
            return side * worth
        wish = self.wish(body.card) if is_known and side > 0 else 0.5 * worth
        if zone == "hand":
            return side * (CARD_IN_HAND + 0.15 * (wish - 2))
        # Any card in a Zoo puts off its end, and one on top is the next draw.
        return side * (0.2 + (0.07 * (wish - 2) if zone in ("top", "zoo") else 0.0))

    def removal(self, body: Body) -> float:
        if body.card.is_resource:
            worth = 8.0 / len(self.view.resources[body.controller] or [body])
        elif not body.card.is_animal:
            return -lasting_gain(self.bot, body)
        else:
            worth = 0.0 if body.dying else self.bot.weights.removal * self.unit(body)
        attack = self.view.attack
        if attack is not None and (body is attack.attacker or body is attack.prey):
            return -self.side(body.controller) * worth - self.attack()
        return -self.side(body.controller) * worth

    def wounding(self, dealer: Body, victim: Body, amount: int) -> float:
        amount = self.view.damage_after_changes(dealer, victim, amount, "effects")
        is_deadly = amount and dealer.is_permitted("kill_by_any_damage")
        if is_deadly or amount >= victim.defense - victim.wounds:
            return self.removal(victim)
        return self.boost(victim, 0, -amount, "turn")

    def boost(self, body: Body, damage: int, defense: int, until: str) -> float:
        side = self.side(body.controller)
        if defense < 0 and body.defense + defense <= body.wounds:
            return self.removal(body)
        worth = (
            side
            * self.bot.profiles.stats_worth(max(damage, -body.damage), defense)
            * (1 + 0.01 * body.defense)
        )
        if until in _LASTING:
            return worth
        if self.view.attack is None and until != "turn":
            return self.bot.weights.for_a_turn * worth
        if self.view.attack is None and not self._will_fight(body):
            return 0.0
        if self.view.attack is None and damage:
            return self.bot.weights.for_a_turn * worth
        changed = _with_numbers(body, damage, lasting_defense(defense, until))
        return self._swing(body, changed) + 0.01 * worth

    def _swing(self, body: Body, changed: Body) -> float:
        """Return the gain from a change to a body, in the attack under way or in those to come."""
        bot, view = self.bot, self.view
        if view.attack is not None:
            return attack_gain(bot, supposed=(body, changed)) - attack_gain(bot)
        if view.is_own_turn and len(view.animals[0]) * len(view.animals[1]) <= _MOST_PAIRS:
            return combat_gain(bot, (body, changed)) - combat_gain(bot)
        return 0.0

    def _will_fight(self, body: Body) -> bool:
        """Return whether a change that ends with this turn can still matter to a body."""
        view = self.view
        if self.can_wait or view.is_turn_ending:
            return False
        active = self.bot.seat if view.is_own_turn else self.bot.foe
        if body.controller == active:
            return view.can_attack(body)
        return any(map(view.can_attack, view.animals[active]))

    def ability(self, ability: Ability, source: Body, until: str) -> float:
        side, share = (
            self.side(source.controller),
            1.0 if until in _LASTING else self.bot.weights.for_a_turn,
        )
        if not isinstance(ability, Lasting):
            return share * _repeating_gain(self.bot, ability, source)
        if not (isinstance(ability, Affecting) and ability.affects == "self"):
            return max(share, 0.5) * _aura_gain(self.bot, ability, source)
        worth = side * _change_worth(self.bot, ability, source, source)
        if until not in ("turn", "attack", "fight"):
            return max(share, 0.6) * worth
        if self.view.attack is None and not self._will_fight(source):
            return 0.0
        # The swing misses what only a Hunt or a second attack would show.
        share = 0.01 if self.view.attack else self.bot.weights.for_a_turn
        return self._swing(source, self._granted(ability, source, until)) + share * worth

    def _granted(self, ability: Affecting, body: Body, until: str) -> Body:
        """Return a copy of a body as a granted ability would have it fight."""
        if isinstance(ability, DamageChange):
            change = -LARGEST_NUMBER if ability.change is None else ability.change
            if ability.doubled:
                change = body.damage if ability.dealt else body.defense // 2
            if ability.only not in (None, "fights", "hunts"):
                change = 0
            return _with_numbers(body, *((change, 0) if ability.dealt else (0, -change)))
        if not isinstance(ability, Static):
            return body
        damage, defense = _numbers_change(self.bot, ability, body, body)
        changed = _with_numbers(body, damage, lasting_defense(defense, until))
        changed.keywords = body.keywords.union(ability.keywords).difference(ability.loses)
        changed.no_evasion = body.no_evasion.union(ability.no_evasion)
        changed.bans = body.bans.union(ability.cannot)
        changed.permits = body.permits.union(ability.can)
        return changed

    def attack(self, prey: Body | None = None) -> float:
        return attack_gain(self.bot, prey)

    def could_attack(self, body: Body) -> bool:
        return self.view.can_attack(body)

    def hosting(self, attachment: Card, host: Body) -> float:
        return host_gain(self.bot, attachment, host)

    def cancelling(self, subject: Body) -> float:
        return threat_of(self.bot, subject) + _ALIEN_THREAT * (subject.card.type == "alien")


def _with_numbers(body: Body, damage: int, defense: int) -> Body:
    changed = body.copy()
    changed.damage, changed.defense = max(0, body.damage + damage), body.defense + defense
    return changed


def best_price(
    ctx: BotContext,
    scope: EffectContext,
    price: fx.Targeted,
    picked: Sequence[Body],
    cards: Sequence[Body],
) -> tuple[float, list[Body]]:
    """Return the most gain from a card whose effects depend on its price, and what more to give."""
    bot, behaviour, target = Appraisal(ctx), BEHAVIOURS[type(price)], price.target
    losses = {body: behaviour.worth_on(bot, scope, price, body) for body in cards}
    cheapest = sorted(losses, key=lambda body: -losses[body])[:_MOST_TRIED]
    ways = [[body] for body in cheapest] or [[]]
    if isinstance(target, Selection):
        left = bot.number(target.count, scope) - len(picked)
        if target.up_to:
            ways += [cheapest[:n] for n in range(not picked, min(left, len(cheapest)) + 1)]
        elif left > 1:
            ways = [cheapest[:left]]

    def gain(way: list[Body]) -> float:
        paid = scope.copy()
        paid.receipt = Receipt(price=(*picked, *way))
        return lists.total([losses[it] for it in way]) + bot.effects(
            scope.source.card.effects, paid
        )

    best = max(ways, key=gain)
    return gain(best), best


def name_counts(ctx: BotContext, effect: fx.Name, scope: EffectContext) -> Counter[str]:
    """Count the known names on the side that a naming card speaks of."""
    terms = terms_in(scope.source.card.abilities)
    is_hostile = any(
        isinstance(it, Prohibition)
        or (isinstance(it, Filter) and it.controller == "opponent")
        or (isinstance(it, Have) and it.player == "opponent")
        for it in terms
    )
    return ctx.view.known_names(effect.what, 1 - scope.seat if is_hostile else scope.seat, scope)


def gain_from_name(ctx: BotContext, source: Body, kind: str, name: str) -> float:
    """Return the gain from a card's lasting abilities, if it named this."""
    twin = source.copy()
    twin.named = ((kind, name), *source.named)
    return lists.total([_aura_gain(ctx, it, twin) for it in (*twin.card.statics, *twin.card.rules)])


def threat_of(ctx: BotContext, subject: Body) -> float:
    """Return what an opposing card would cost this seat if it resolved."""
    profile, race = ctx.profiles[subject.card], ctx.race
    bot, scope = Appraisal(ctx), ctx.view.context(subject)
    threat, points = profile.worth, 0
    for effect in (*subject.card.effects, *(e for a in profile.arrivals for e in a.effects)):
        if isinstance(effect, fx.Win):
            return WINNING
        if isinstance(effect, fx.Ravage):
            threat += WINNING * race.dies_of_drawing(bot.number(effect.count, scope))
        elif isinstance(effect, fx.Trophy):
            points += bot.number(effect.value, scope) * bot.number(effect.count, scope)
        elif isinstance(effect, REMOVALS) and isinstance(target := effect.target, Selection):
            bodies = sorted((b for b in bot.targets(effect, scope) if b.in_play), key=bot.removal)
            for body in bodies if target.all else bodies[: bot.number(target.count, scope)]:
                threat -= bot.removal(body)
                points += points_for(effect, body) if isinstance(effect, fx.Kill) else 0
        elif isinstance(effect, fx.Damage | fx.GainControl | Have):
            threat -= bot.effects((effect,), scope)
    return threat + race.score_worth(ctx.foe, points)


def arrival_gain(ctx: BotContext, subject: Body) -> float:
    gain, scope = 0.0, ctx.view.context(subject)
    for ability in ctx.profiles[subject.card].arrivals:
        condition = ability.condition
        if (
            not condition
            or isinstance(condition, MealsShareFamily)
            or ctx.view.holds(condition, scope)
        ):
            effects = effects_gain(ctx, ability.effects, as_if_in_play(subject))
            gain += max(effects, 0.0) if ability.optional else effects
    return gain


def as_if_in_play(subject: Body) -> Body:
    body = Body(subject.piece, subject.controller)
    body.in_play = True
    return body


def lasting_gain(ctx: BotContext, source: Body) -> float:
    """Return what a Field card in play is worth to this seat, whoever controls it."""
    card = source.card
    side = 1.0 if source.controller == ctx.seat else -1.0
    gain = (
        side
        * ctx.weights.repeating_ability
        * (len(card.activated) + 2 * (card.revival is not None))
    )
    for abilities in card.watchers.values():
        for ability in abilities:
            if any(type(effect) is fx.Raid for effect in ability.effects):
                gain += _raid_gain(ctx)
            else:
                gain += _repeating_gain(ctx, ability, source)
    for static in card.statics:
        gain += _aura_gain(ctx, static, source)
    for rule in card.rules:
        gain += _aura_gain(ctx, rule, source)
    if source.host is not None:
        gain += host_gain(ctx, source.card, source.host)
    return gain


def _repeating_gain(ctx: BotContext, ability: Ability, source: Body) -> float:
    """Return the gain from an ability with effects. It helps its card, unless it plainly harms."""
    side = 1.0 if source.controller == ctx.seat else -1.0
    if not isinstance(ability, Triggered):
        return side * ctx.weights.repeating_ability
    if isinstance(ability.when, triggers.TurnStep) or getattr(ability.when, "is_own", False):
        upkeep = _upkeep_gain(ctx, ability, source)
        if side * upkeep < 0 and not ability.optional:
            return _UPKEEPS * upkeep
    return side * (SMALL_GAIN if ability.each_player else ctx.weights.repeating_ability)


def _upkeep_gain(ctx: BotContext, ability: Triggered, source: Body) -> float:
    """Return the gain from one round of an ability that could cost a player cards."""
    may_harm = any(isinstance(e, fx.Targeted | fx.Ravage | Compound) for e in ability.effects)
    if not may_harm or ctx.is_judging_upkeep:
        return 0.0
    own, whose = source.controller, getattr(ability.when, "whose", "your")
    players = {"your": [own], "opposing": [1 - own], "each": [own, 1 - own]}[whose]
    scope = ctx.view.context(source if source.in_play else as_if_in_play(source))
    # Removing a Field card is worth what its abilities are, and this one may remove it.
    ctx.is_judging_upkeep = True
    gain = 0.0
    for player in players:
        scope.player = player
        for seat in [0, 1] if ability.each_player else [own]:
            gain += Appraisal(ctx).effects(ability.effects, scope.for_seat(seat))
    ctx.is_judging_upkeep = False
    return gain


def _raid_gain(ctx: BotContext) -> float:
    """Return the worth of raids. They hit both players, so suit the one further from losing."""
    if ctx.view.opponent_is_passive:
        return (
            0.2 * (ctx.race.life(ctx.seat) - ctx.race.life(ctx.foe)) + ctx.weights.repeating_ability
        )
    return 0.3 * (ctx.race.life(ctx.seat) - ctx.race.life(ctx.foe))


def _aura_gain(ctx: BotContext, ability: Lasting, source: Body) -> float:
    """Return the gain from a lasting ability that applies to other cards, or to a player."""
    view, side = ctx.view, 1.0 if source.controller == ctx.seat else -1.0
    scope = view.context(source)
    if not (source.named or source.in_play):
        for arrival in ctx.profiles[source.card].arrivals:
            for effect in arrival.effects:
                if isinstance(effect, fx.Name):
                    Appraisal(ctx).effects((effect,), scope)
    share = 1.0 if ability.condition is None or view.holds(ability.condition, scope) else 0.4
    if not (isinstance(ability, Affecting) and ability.animals_only):
        return share * side * _side_of(ability) * ability.worth(2)
    if not isinstance(ability.affects, Filter):
        return 0.0
    gain = 0.0
    for body in view.cards(_at_rest(ability.affects), scope):
        if body.front is None:
            change = _change_worth(ctx, ability, source, body)
            gain += change if body.controller == ctx.seat else -change
    return ctx.weights.aura * share * gain


def _at_rest(filter: Filter) -> Filter:
    """Drop a filter's states, such as attacking, which a card is not in yet but will be."""
    if filter.needs_position and (filter.states or filter.against):
        return replace(filter, states=(), against=None)
    return filter


def _side_of(ability: Lasting) -> float:
    """Return 1 if a rule applies to its controller, -1 if to the other, and a little if to both."""
    filter = ability.card if isinstance(ability, Prohibition) else getattr(ability, "affects", None)
    whose = filter.controller if isinstance(filter, Filter) else getattr(ability, "player", "you")
    return {"you": 1.0, "opponent": -1.0}.get(whose, 0.2 if ability.worth(2) > 0 else -0.2)


def host_gain(ctx: BotContext, attachment: Card, host: Body) -> float:
    change = 0.0
    for ability in ctx.profiles[attachment].on_host:
        change += _change_worth(ctx, ability, host, host)
    change += _HOST_TRIGGER_WORTH * len(attachment.host_triggers) * (1 + 0.02 * host.damage)
    return change if host.controller == ctx.seat else -change


def _numbers_change(ctx: BotContext, ability: Static, source: Body, body: Body) -> tuple[int, int]:
    card, scope, number = body.card, ctx.view.context(source), ctx.view.number
    damage, defense = number(ability.damage, scope), number(ability.defense, scope)
    if ability.base_damage is not None:
        damage += number(ability.base_damage, scope) - card.damage
    if ability.base_defense is not None:
        defense += number(ability.base_defense, scope) - card.defense
    if ability.swapped:
        damage, defense = damage + card.defense - card.damage, defense + card.damage - card.defense
    return damage, defense


def _change_worth(ctx: BotContext, ability: Affecting, source: Body, body: Body) -> float:
    """Return what a lasting ability gives the body that it affects."""
    known = ctx.profiles[body.card].changes
    for it in known:
        if it.ability is ability and it.damage == body.damage and it.defense == body.defense:
            return it.worth
    if not isinstance(ability, Static):
        return ability.worth(body.damage)
    worth = _static_worth(ctx, ability, source, body)
    amounts = (ability.damage, ability.defense, ability.base_damage, ability.base_defense)
    if len(known) < _MOST_REMEMBERED and not any(isinstance(it, Computed) for it in amounts):
        known.append(ChangeWorth(ability, body.damage, body.defense, worth))
    return worth


def _static_worth(ctx: BotContext, ability: Static, source: Body, body: Body) -> float:
    card, (damage, defense) = body.card, _numbers_change(ctx, ability, source, body)
    if not ability.floor and card.defense + defense <= 0 < card.defense:
        return -ctx.profiles.stats_worth(card.damage, card.defense)
    damage = max(damage, -card.damage)
    defense = max(defense, 1 - card.defense) if ability.floor else defense
    gained = set(ability.keywords) - card.keywords
    lost = card.keywords.intersection(ability.loses + ability.no_evasion)
    lost = card.keywords if ability.blank else lost
    # Evasion that every defender gains too evades nobody.
    for_all = isinstance(ability.affects, Filter) and ability.affects.controller == "any"
    evasion = (
        -len(card.keywords & EVASIONS & set(ability.keywords))
        if for_all
        else len(gained & EVASIONS)
    )
    reach = evasion + 1.5 * (HUNT in gained) - len(lost & EVASIONS)
    worth = ctx.profiles.stats_worth(damage, defense) + 0.3 * reach * body.damage
    worth += 0.2 * (len(gained) + len(ability.yields) - len(lost)) + 0.01 * body.defense * reach
    return worth + ability.worth(body.damage)
