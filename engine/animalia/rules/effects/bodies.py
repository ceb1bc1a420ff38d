"""The behaviour of the effects that change or remove cards in play."""

from engine.animalia.cards import effects as fx
from engine.animalia.cards import triggers
from engine.animalia.cards.effects.base import WHILE_IN_PLAY
from engine.animalia.cards.filters import Filter, Selection
from engine.animalia.cards.keywords import counter_bonus
from engine.animalia.rules import damage, zones
from engine.animalia.rules.affordability import is_edible
from engine.animalia.rules.characteristics import keeps_its_numbers
from engine.animalia.rules.context import EffectContext
from engine.animalia.rules.deaths import begin_deaths, consume, is_lethal, unit_deaths
from engine.animalia.rules.effects.base import (
    BEHAVIOURS,
    Appraiser,
    Behaviour,
    OnCards,
    needed,
    timed,
)
from engine.animalia.rules.library import POISON, Card
from engine.animalia.rules.matching import number, parts_in, referred, stat_of
from engine.animalia.rules.pieces import Body, Receipt, unit_points
from engine.animalia.rules.state import Death, State
from engine.animalia.rules.triggering import announce
from engine.core import lists


class Choose(OnCards[fx.Choose]):
    log = {"chooses": "{seat} chooses {card}."}

    def suits(self, state: State, ctx: EffectContext, effect: fx.Choose, body: Body) -> bool:
        return True

    def act(self, state: State, ctx: EffectContext, effect: fx.Choose, cards: list[Body]) -> None:
        ctx.looked = tuple(body for body in ctx.looked if body not in cards)
        for body in cards:
            if body.in_play:
                state.note("chooses", ctx.seat, body.piece)

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Choose, body: Body) -> float:
        return 0.0


class Ready(OnCards[fx.Ready]):
    log = {"readied": "{seat}'s {card} is readied."}

    def suits(self, state: State, ctx: EffectContext, effect: fx.Ready, body: Body) -> bool:
        return body.in_play and body.exhausted

    def act(self, state: State, ctx: EffectContext, effect: fx.Ready, cards: list[Body]) -> None:
        for body in cards:
            body.set_exhausted(False)
            state.note("readied", body.controller, body.piece)
            announce(state, triggers.BecomesReady, body)

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Ready, body: Body) -> float:
        use = 0.5 + 0.1 * body.damage + 0.01 * len(body.card.activated)
        return bot.side(body.controller) * body.exhausted * use


class Exhaust(OnCards[fx.Exhaust]):
    log = {"exhausted": "{seat}'s {card} is exhausted."}
    ban: str | None = "be_exhausted"

    def suits(self, state: State, ctx: EffectContext, effect: fx.Exhaust, body: Body) -> bool:
        # A player who must give up a card of their own cannot get away with a spent one.
        target = effect.target
        is_own = isinstance(target, Selection) and target.filter.controller == "you"
        return body.in_play and not (body.exhausted and is_own)

    def can_complete(self, state: State, ctx: EffectContext, effect: fx.Exhaust) -> bool:
        ready = [body for body in self.targets(state, ctx, effect) if not body.exhausted]
        return len(ready) >= needed(state, ctx, effect)

    def act(self, state: State, ctx: EffectContext, effect: fx.Exhaust, cards: list[Body]) -> None:
        ctx.done &= not all(body.exhausted for body in cards)
        for body in cards:
            zones.exhaust(state, body)
            state.note("exhausted", body.controller, body.piece)

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Exhaust, body: Body) -> float:
        use = 0.3 + 0.1 * (body.damage + body.defense)
        return -bot.side(body.controller) * (not body.exhausted) * use


class SkipReady(OnCards[fx.SkipReady]):
    log = {"skips": "{seat}'s {card} will not ready in the next Refresh."}

    def act(
        self, state: State, ctx: EffectContext, effect: fx.SkipReady, cards: list[Body]
    ) -> None:
        for body in cards:
            body.skips_ready = True
            state.note("skips", body.controller, body.piece)

    def worth_on(
        self, bot: Appraiser, ctx: EffectContext, effect: fx.SkipReady, body: Body
    ) -> float:
        likelihood = 0.0 if body.skips_ready else 1.0 if body.exhausted else 0.5
        return -bot.side(body.controller) * likelihood * (0.5 + 0.5 * body.damage)


class Renew(OnCards[fx.Renew]):
    log = {"renewed": "{seat}'s {card} may fight once more."}

    def act(self, state: State, ctx: EffectContext, effect: fx.Renew, cards: list[Body]) -> None:
        spent = state.attacked if effect.allowance == "attack" else state.defended
        for body in cards:
            spent.difference_update(member.piece for member in body.unit())
            state.note("renewed", body.controller, body.piece)

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Renew, body: Body) -> float:
        is_of_use = effect.allowance == "attack" and not bot.could_attack(body)
        return bot.side(body.controller) * (0.5 * body.damage if is_of_use else 0.0)


def _units(cards: list[Body]) -> list[Body]:
    return list(dict.fromkeys(body.front or body for body in cards))


def _remove(state: State, deaths: list[Death]) -> None:
    for death in deaths:
        death.by_removal = True
    begin_deaths(state, deaths)


class Kill(OnCards[fx.Kill]):
    ban: str | None = "be_killed"

    def suits(self, state: State, ctx: EffectContext, effect: fx.Kill, body: Body) -> bool:
        is_immune = body.is_banned("be_poisoned") and effect == POISON
        return not is_immune and super().suits(state, ctx, effect, body)

    def act(self, state: State, ctx: EffectContext, effect: fx.Kill, cards: list[Body]) -> None:
        killers = (ctx.source,) if effect.as_fight else ()
        cause = ("kill", effect.max_value, effect.as_fight, killers, ctx.source)
        _remove(state, [death for unit in _units(cards) for death in unit_deaths(unit, *cause)])

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Kill, body: Body) -> float:
        return bot.removal(body) + bot.scoring(ctx.seat, points_for(effect, body))


def points_for(kill: fx.Kill, body: Body) -> int:
    points = unit_points(body)
    return points if kill.max_value is None else min(points, kill.max_value * len(body.unit()))


class Destroy(OnCards[fx.Destroy]):
    ban: str | None = "be_destroyed"

    def act(self, state: State, ctx: EffectContext, effect: fx.Destroy, cards: list[Body]) -> None:
        _remove(state, [death for unit in _units(cards) for death in unit_deaths(unit)])

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Destroy, body: Body) -> float:
        return bot.removal(body)


class Sacrifice(OnCards[fx.Sacrifice]):
    ban: str | None = "be_sacrificed"

    def act(
        self, state: State, ctx: EffectContext, effect: fx.Sacrifice, cards: list[Body]
    ) -> None:
        members = [member for unit in _units(cards) for member in unit.unit()]
        zones.discard_from_play(state, members)
        for body in members:
            announce(state, triggers.Sacrificed, body, facts=["unconsumed"])

    def worth_on(
        self, bot: Appraiser, ctx: EffectContext, effect: fx.Sacrifice, body: Body
    ) -> float:
        return bot.removal(body)


class Consume(OnCards[fx.Consume]):
    ban: str | None = "be_sacrificed"

    def suits(self, state: State, ctx: EffectContext, effect: fx.Consume, body: Body) -> bool:
        return body.in_play and is_edible(body, state.turn)

    def act(self, state: State, ctx: EffectContext, effect: fx.Consume, cards: list[Body]) -> None:
        consume(state, [(Receipt(cards), ctx.source)])
        for body in cards:
            announce(state, triggers.Sacrificed, body)
        if ctx.receipt is not None:
            ctx.receipt.consumed += cards

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Consume, body: Body) -> float:
        return bot.removal(body)


class Spare(OnCards[fx.Spare]):
    log = {"spared": "{seat}'s {card} does not die."}

    def suits(self, state: State, ctx: EffectContext, effect: fx.Spare, body: Body) -> bool:
        return body.in_play and body.dying

    def act(self, state: State, ctx: EffectContext, effect: fx.Spare, cards: list[Body]) -> None:
        for body in cards:
            for member in body.unit():
                member.dying, member.wounds = False, 0
            state.note("spared", body.controller, body.piece)
        state.stale = True

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Spare, body: Body) -> float:
        return bot.side(body.controller) * bot.unit(body)


class Damage(OnCards[fx.Damage]):
    def act(self, state: State, ctx: EffectContext, effect: fx.Damage, cards: list[Body]) -> None:
        amount = number(state, effect.amount, ctx)
        dealers = referred(state, effect.by, ctx) if effect.by else [ctx.source]
        blows = [(dealer, body) for dealer in dealers[:1] for body in _units(cards) if amount]
        ctx.amount = sum(damage.wound(state, *blow, amount, "effects") for blow in blows)
        if effect.collects:
            prey = [body for _, body in blows if body.controller != ctx.seat and is_lethal(body)]
            begin_deaths(state, [death for unit in prey for death in unit_deaths(unit, "kill")])

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Damage, body: Body) -> float:
        dealers = bot.referred(effect.by, ctx) if effect.by else [ctx.source]
        amount = self.amount_on(bot, ctx, effect, body)
        gain = bot.wounding(dealers[0], body, amount) if dealers else 0.0
        if effect.collects and body.controller != ctx.seat and gain == bot.removal(body):
            gain += bot.scoring(ctx.seat, unit_points(body))
        return gain

    def amount_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Damage, body: Body) -> int:
        return bot.number(effect.amount, ctx)


class Heal(OnCards[fx.Heal]):
    log = {"healed": "{seat}'s {card} is healed of {number} damage."}

    def act(self, state: State, ctx: EffectContext, effect: fx.Heal, cards: list[Body]) -> None:
        most = None if effect.amount is None else number(state, effect.amount, ctx)
        ctx.amount = 0
        for body in _units(cards):
            if healed := body.wounds if most is None else min(most, body.wounds):
                body.wounds -= healed
                ctx.amount += healed
                state.note("healed", body.controller, body.piece, healed)
        state.stale = True

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Heal, body: Body) -> float:
        healed = self.amount_on(bot, ctx, effect, body)
        return bot.boost(body, 0, healed, "turn") + bot.side(body.controller) * 0.01 * healed

    def amount_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Heal, body: Body) -> int:
        return min(body.wounds, bot.number(effect.amount or body.wounds, ctx))


class Prevent(OnCards[fx.Prevent]):
    log = {"shielded": "{seat}'s {card} is shielded from the next {number} damage."}

    def act(self, state: State, ctx: EffectContext, effect: fx.Prevent, cards: list[Body]) -> None:
        amount = number(state, effect.amount, ctx)
        for body in _units(cards):
            body.shield += amount
            state.note("shielded", body.controller, body.piece, amount)

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Prevent, body: Body) -> float:
        return bot.boost(body, 0, bot.number(effect.amount, ctx), "turn")


def _fighter(named: list[Body]) -> Body | None:
    able = (b for b in named if b.in_play and b.card.is_animal and not b.card.food_only)
    return next((body.front or body for body in able), None)


class Fight(OnCards[fx.Fight]):
    log = {"fights": "{seat}'s {card} fights {other}."}

    def suits(self, state: State, ctx: EffectContext, effect: fx.Fight, body: Body) -> bool:
        fighter = _fighter(referred(state, effect.by, ctx))
        return fighter not in (None, body.front or body) and _fighter([body]) is not None

    def act(self, state: State, ctx: EffectContext, effect: fx.Fight, cards: list[Body]) -> None:
        fighter = _fighter(referred(state, effect.by, ctx))
        if fighter is not None and cards:
            for foe in _units(cards):
                state.note("fights", fighter.controller, fighter.piece, other=foe.piece)
            shares = dict.fromkeys(_units(cards), fighter.damage)
            begin_deaths(state, damage.clash(state, fighter, shares, None))

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Fight, body: Body) -> float:
        fighter = _fighter(bot.referred(effect.by, ctx))
        if fighter is None:
            return 0.0
        return bot.wounding(fighter, body, fighter.damage) + bot.wounding(
            body, fighter, body.damage
        )


class AddCounters(OnCards[fx.AddCounters]):
    log = {"counters": "{seat}'s {card} gains {text}."}

    def act(
        self, state: State, ctx: EffectContext, effect: fx.AddCounters, cards: list[Body]
    ) -> None:
        count, counter = number(state, effect.count, ctx), effect.counter
        for body in cards if count else ():
            body.add_counters(counter, count)
            state.note_counters(body, counter, count)
            announce(state, triggers.GainsCounters, body, amount=count, facts=[counter])
        state.stale = True

    def worth_on(
        self, bot: Appraiser, ctx: EffectContext, effect: fx.AddCounters, body: Body
    ) -> float:
        return _counters_worth(bot, body, effect.counter, bot.number(effect.count, ctx))


def _counters_worth(bot: Appraiser, body: Body, counter: str, count: int) -> float:
    damage, defense = counter_bonus(counter)
    if not (damage or defense):
        return 0.0 if counter in body.card.countdowns else bot.side(body.controller) * 0.1 * count
    return bot.boost(body, damage * count, defense * count, "always")


class RemoveCounters(OnCards[fx.RemoveCounters]):
    log = {"loses_counters": "{seat}'s {card} loses {text}."}

    def suits(
        self, state: State, ctx: EffectContext, effect: fx.RemoveCounters, body: Body
    ) -> bool:
        return body.in_play and stat_of(body, "counters", effect.counter) > 0

    def can_complete(self, state: State, ctx: EffectContext, effect: fx.RemoveCounters) -> bool:
        count = number(state, effect.count or 1, ctx)
        cards = self.targets(state, ctx, effect)
        return any(stat_of(body, "counters", effect.counter) >= count for body in cards)

    def act(
        self, state: State, ctx: EffectContext, effect: fx.RemoveCounters, cards: list[Body]
    ) -> None:
        wanted = None if effect.count is None else number(state, effect.count, ctx)
        ctx.amount = 0
        for body in cards:
            removed = _removed(body, effect.counter, wanted)
            left = {name: count - removed.get(name, 0) for name, count in body.counters.items()}
            body.counters = {name: count for name, count in left.items() if count}
            ctx.amount += sum(removed.values())
            for name, count in removed.items():
                state.note_counters(body, name, -count)
        ctx.done &= ctx.amount >= (wanted or 1)
        state.stale = True

    def worth_on(
        self, bot: Appraiser, ctx: EffectContext, effect: fx.RemoveCounters, body: Body
    ) -> float:
        wanted = None if effect.count is None else bot.number(effect.count, ctx)
        removed = _removed(body, effect.counter, wanted)
        return lists.total(
            [_counters_worth(bot, body, name, -count) for name, count in removed.items()]
        )

    def amount_on(
        self, bot: Appraiser, ctx: EffectContext, effect: fx.RemoveCounters, body: Body
    ) -> int:
        held = stat_of(body, "counters", effect.counter)
        return min(held, bot.number(effect.count or held, ctx))


def _removed(body: Body, counter: str | None, wanted: int | None) -> dict[str, int]:
    """Return the counters to take off. Where any kind will do, the oldest go first."""
    removed: dict[str, int] = {}
    for name, count in body.counters.items():
        if counter in (None, name):
            removed[name] = count if wanted is None else min(count, wanted - sum(removed.values()))
    return removed


class CountDown(Behaviour[fx.CountDown]):
    log = {"counts_down": "{card} counts down to {number}."}

    def act(
        self, state: State, ctx: EffectContext, effect: fx.CountDown, cards: list[Body]
    ) -> None:
        body = ctx.source
        if not body.in_play:
            return
        left = body.counters.get(effect.counter, 1) - 1
        body.counters = {name: n for name, n in body.counters.items() if name != effect.counter}
        state.stale = True
        state.note("counts_down", body.controller, body.piece, left)
        if left:
            body.add_counters(effect.counter, left)
        else:
            zones.discard_from_play(state, body.unit())

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: fx.CountDown) -> float:
        return 0.0


class Boost(OnCards[fx.Boost]):
    log = {"boosted": "{seat}'s {card} gets {text}."}

    def act(self, state: State, ctx: EffectContext, effect: fx.Boost, cards: list[Body]) -> None:
        change = number(state, effect.damage, ctx), number(state, effect.defense, ctx)
        for body in cards:
            damage, defense = change
            if keeps_its_numbers(body, ctx.source):
                damage, defense = max(damage, 0), max(defense, 0)
            body.boosts += (timed(state, ctx, effect.until, damage=damage, defense=defense),)
            state.note("boosted", body.controller, body.piece, text=body.boosts[-1].words({}))

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Boost, body: Body) -> float:
        damage, defense = bot.number(effect.damage, ctx), bot.number(effect.defense, ctx)
        return bot.boost(body, damage, defense, effect.until)


class GainControl(OnCards[fx.GainControl]):
    log = {"gains_control": "{seat} gains control of {card}."}
    ban: str | None = "change_control"

    def suits(self, state: State, ctx: EffectContext, effect: fx.GainControl, body: Body) -> bool:
        return body.in_play and (effect.until not in WHILE_IN_PLAY or ctx.source.in_play)

    def act(
        self, state: State, ctx: EffectContext, effect: fx.GainControl, cards: list[Body]
    ) -> None:
        for unit in _units(cards):
            for body in unit.unit():
                if effect.until == "always":
                    body.boosts = tuple(it for it in body.boosts if it.returns_to is None)
                else:
                    body.boosts += (timed(state, ctx, effect.until, returns_to=body.controller),)
            zones.change_control(state, unit, ctx.seat)

    def worth_on(
        self, bot: Appraiser, ctx: EffectContext, effect: fx.GainControl, body: Body
    ) -> float:
        if effect.until == "always" or effect.until in WHILE_IN_PLAY:
            return 2 * bot.removal(body)
        return bot.side(ctx.seat) * (0.3 + 0.8 * body.damage * (not body.exhausted))


def can_host(state: State, body: Body, attachment: Card) -> bool:
    if attachment.type != "equipment":
        return True
    fields = state.players[0].fields + state.players[1].fields
    worn = [it for it in fields if it.host is body and it.card.type == "equipment"]
    has_room = len(worn) <= (body.is_permitted("carry_two"))
    return len(body.unit()) == 1 and has_room and not body.is_banned("be_equipped")


class Attach(OnCards[fx.Attach]):
    log = {"attaches": "{card} is attached to {other}."}

    def suits(self, state: State, ctx: EffectContext, effect: fx.Attach, body: Body) -> bool:
        source = ctx.source
        is_new = source.in_play and body.in_play and body is not source.host
        return is_new and can_host(state, body, source.card)

    def act(self, state: State, ctx: EffectContext, effect: fx.Attach, cards: list[Body]) -> None:
        for host in cards[:1]:
            ctx.source.host = host
            state.note("attaches", ctx.seat, ctx.source.piece, other=host.piece)
        state.stale = True

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: fx.Attach, body: Body) -> float:
        return bot.hosting(ctx.source.card, body)


class Withdraw(OnCards[fx.Withdraw]):
    log = {"withdrawn": "{seat}'s {card} leaves combat."}

    def suits(self, state: State, ctx: EffectContext, effect: fx.Withdraw, body: Body) -> bool:
        attack = state.attack
        if attack is None or attack.is_ended or not body.in_play:
            return False
        return bool(parts_in(attack, body.front or body))

    def act(self, state: State, ctx: EffectContext, effect: fx.Withdraw, cards: list[Body]) -> None:
        for unit in _units(cards):
            attack = state.attack
            assert attack is not None
            attack.is_ended |= unit is attack.attacker or unit is attack.prey
            attack.facing[:] = [body for body in attack.facing if body is not unit]
            attack.withdrawn += (unit,)
            state.note("withdrawn", unit.controller, unit.piece)

    def worth_on(
        self, bot: Appraiser, ctx: EffectContext, effect: fx.Withdraw, body: Body
    ) -> float:
        group = bot.cards(Filter(states=("defending",), none_of=(Filter(states=("hunted",)),)), ctx)
        if body not in group:
            return -bot.attack()
        prey = bot.cards(Filter(states=("hunted",)), ctx)
        return ((bot.attack(prey[0]) if prey else 0.0) - bot.attack()) / len(group)


class Redirect(OnCards[fx.Redirect]):
    log = {"redirected": "{seat}'s {card} is now the target of the Hunt."}

    def suits(self, state: State, ctx: EffectContext, effect: fx.Redirect, body: Body) -> bool:
        attack = state.attack
        if attack is None or attack.prey is None or attack.prey in attack.facing:
            return False
        is_free = body is not attack.prey and body not in attack.group
        return is_free and _fighter([body]) is body and body.controller == attack.prey.controller

    def act(self, state: State, ctx: EffectContext, effect: fx.Redirect, cards: list[Body]) -> None:
        for body in cards[:1]:
            assert state.attack is not None
            state.attack.prey = body
            state.note("redirected", body.controller, body.piece)

    def worth_on(
        self, bot: Appraiser, ctx: EffectContext, effect: fx.Redirect, body: Body
    ) -> float:
        return bot.attack(body) - bot.attack()


BEHAVIOURS.update(
    {
        fx.Choose: Choose(),
        fx.Ready: Ready(),
        fx.Exhaust: Exhaust(),
        fx.SkipReady: SkipReady(),
        fx.Renew: Renew(),
        fx.Kill: Kill(),
        fx.Destroy: Destroy(),
        fx.Sacrifice: Sacrifice(),
        fx.Consume: Consume(),
        fx.Spare: Spare(),
        fx.Damage: Damage(),
        fx.Heal: Heal(),
        fx.Prevent: Prevent(),
        fx.Fight: Fight(),
        fx.AddCounters: AddCounters(),
        fx.RemoveCounters: RemoveCounters(),
        fx.CountDown: CountDown(),
        fx.Boost: Boost(),
        fx.GainControl: GainControl(),
        fx.Attach: Attach(),
        fx.Withdraw: Withdraw(),
        fx.Redirect: Redirect(),
    }
)
