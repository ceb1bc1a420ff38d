"""What every effect's behaviour provides, and how the cards that it acts on are found."""

from abc import ABC, abstractmethod
from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Ability, Effect
from engine.animalia.cards.conditions import Condition
from engine.animalia.cards.filters import HIDDEN_PILES, ByHowMuch, Distinct, Filter, Selection
from engine.animalia.rules import lasting
from engine.animalia.rules.characteristics import is_sheltered
from engine.animalia.rules.context import EffectContext, Step
from engine.animalia.rules.library import Card
from engine.animalia.rules.matching import (
    extremes,
    matches,
    names_of,
    number,
    referred,
    stat_of,
    units_fitting,
)
from engine.animalia.rules.options import Option
from engine.animalia.rules.patterns import pattern_of
from engine.animalia.rules.pieces import Body, Piece, Timed
from engine.animalia.rules.state import MAX_TURNS, State
from engine.core import lists

E = TypeVar("E", bound=fx.BaseEffect)
T = TypeVar("T", bound=fx.Targeted)

WINNING: Final = 1000.0  # outweighs any other gain
CARD_IN_HAND: Final = 1.6
SMALL_GAIN: Final = 0.2
_MAY_HIDE: Final = (*HIDDEN_PILES, "aside", "drawn")


class Appraiser(ABC):
    """What a behaviour may ask a bot. A gain is to the bot's own seat, in points of Damage.

    `paid` is the worth of the Animalia given up for the ability.
    """

    paid: float

    @abstractmethod
    def side(self, seat: int) -> float:
        """Return 1 for the bot's seat and -1 for the other."""

    @abstractmethod
    def number(self, amount: ByHowMuch, ctx: EffectContext) -> int: ...

    @abstractmethod
    def holds(self, condition: Condition, ctx: EffectContext) -> bool: ...

    @abstractmethod
    def cards(self, filter: Filter, ctx: EffectContext) -> list[Body]: ...

    @abstractmethod
    def referred(self, reference: str, ctx: EffectContext) -> list[Body]: ...

    @abstractmethod
    def targets(self, effect: fx.Targeted, ctx: EffectContext) -> list[Body]: ...

    @abstractmethod
    def can_complete(self, effect: Effect, ctx: EffectContext) -> bool: ...

    @abstractmethod
    def can_act(self, effect: Effect, ctx: EffectContext) -> bool: ...

    @abstractmethod
    def hosting(self, attachment: Card, host: Body) -> float: ...

    @abstractmethod
    def cancelling(self, subject: Body) -> float: ...

    @abstractmethod
    def effects(self, effects: tuple[Effect, ...], ctx: EffectContext) -> float: ...

    @abstractmethod
    def drawing(self, seat: int, count: int) -> float: ...

    @abstractmethod
    def searching(self, wanted: Filter, ctx: EffectContext, count: int) -> float: ...

    @abstractmethod
    def next_on_top(self, card: Card) -> float:
        """Return the gain from putting a card in the Zoo's highest place that is still open."""

    @abstractmethod
    def ravaging(self, victim: int, count: int, captures: bool) -> float: ...

    @abstractmethod
    def scoring(self, seat: int, points: int) -> float: ...

    @abstractmethod
    def paying(self, cost: str, ctx: EffectContext) -> float: ...

    @abstractmethod
    def invoking(self, effect: fx.Invoke, body: Body, seat: int) -> float:
        """Return the gain from a player's paying for a card that an effect invokes."""

    @abstractmethod
    def likely_name(self, effect: fx.Name, ctx: EffectContext) -> str: ...

    @abstractmethod
    def token(self, slug: str) -> float: ...

    @abstractmethod
    def copy(self, card: Card, food_only: bool) -> float: ...

    @abstractmethod
    def wish(self, card: Card) -> float:
        """Return how much the bot wants this card in its hand."""

    @abstractmethod
    def unit(self, body: Body) -> float:
        """Return what an Animalia is worth to its controller."""

    @abstractmethod
    def place(self, body: Body, zone: str, seat: int) -> float:
        """Return the gain from a card's being in a player's zone."""

    @abstractmethod
    def removal(self, body: Body) -> float: ...

    @abstractmethod
    def wounding(self, dealer: Body, victim: Body, amount: int) -> float: ...

    @abstractmethod
    def boost(self, body: Body, damage: int, defense: int, until: str) -> float: ...

    @abstractmethod
    def ability(self, ability: Ability, source: Body, until: str) -> float: ...

    @abstractmethod
    def attack(self, prey: Body | None = None) -> float:
        """Return the gain from the attack under way, or from its going on against `prey`."""

    @abstractmethod
    def could_attack(self, body: Body) -> bool: ...


@mypyc_attr(acyclic=True)
class Choice:
    """A choice of `wanted` candidates, or as many as there are. With `up_to`, fewer will do."""

    def __init__(self, candidates: list[Body], wanted: int, up_to: bool = False) -> None:
        self.candidates = candidates
        self.wanted = wanted
        self.up_to = up_to


def unlike(cards: list[Body], picked: list[Body], distinct: Distinct | None) -> list[Body]:
    """Leave out the cards that share a name, or a family, with one that is picked."""
    if distinct is None:
        return cards
    taken = {name for body in picked for name in names_of(body, distinct)}
    return [body for body in cards if taken.isdisjoint(names_of(body, distinct))]


class Behaviour(ABC, Generic[E]):
    """What an effect does, what the log says of it, and what it is worth to a bot.

    `log` has a line for each kind of journal entry that it adds, and only its own player may see
    the cards in the `private` ones. `picking` tells a person what their choices mean. A
    bot stops choosing, if it may, when no card is worth over `least_worth`.
    """

    log: dict[str, str] = {}
    private: tuple[str, ...] = ()
    picking: str | None = None
    least_worth: float = -WINNING
    is_compound = False

    def choice(
        self, state: State, ctx: EffectContext, effect: E, picked: list[Body]
    ) -> Choice | None:
        """Return what the player must choose before the effect acts, or None if nothing."""
        return None

    def can_act(self, state: State, ctx: EffectContext, effect: E) -> bool:
        """Return False only where both players can see that the effect would do nothing."""
        return True

    def can_complete(self, state: State, ctx: EffectContext, effect: E) -> bool:
        return self.can_act(state, ctx, effect)

    @abstractmethod
    def act(self, state: State, ctx: EffectContext, effect: E, cards: list[Body]) -> None:
        """Do it, to the cards that were chosen or that its target names."""

    @abstractmethod
    def worth(self, bot: Appraiser, ctx: EffectContext, effect: E) -> float:
        """Estimate the gain. `ctx` is a copy, in which to leave what later effects refer to."""

    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: E, body: Body) -> float:
        """Estimate the gain from choosing one card for it."""
        return bot.wish(body.card)


class Asking(Behaviour[E]):
    """The behaviour of an effect that may ask a question of this `kind`, which names no card."""

    kind = ""

    def options(self, state: State, ctx: EffectContext, effect: E) -> list[Option]:
        return []

    @abstractmethod
    def steps(
        self, state: State, ctx: EffectContext, effect: E, answer: Option | None
    ) -> list[Step]:
        """Return the effects that take its place. If there are none, it acts itself."""


class OnCards(Behaviour[T]):
    """The behaviour of an effect with a target. A card with the `ban` is immune to it."""

    ban: str | None = None
    least_worth = 0.0

    def suits(self, state: State, ctx: EffectContext, effect: T, body: Body) -> bool:
        """Return whether the effect could work on a card that its target describes."""
        return body.in_play

    def targets(self, state: State, ctx: EffectContext, effect: T) -> list[Body]:
        target = effect.target
        if isinstance(target, str):
            bodies = referred(state, target, ctx)
        elif target.pick == "top":
            count = number(state, target.count, ctx)
            bodies = units_fitting(state, target.filter, ctx)[: -count - 1 : -1]
        else:
            bodies = units_fitting(state, target.filter, ctx)
            # What a player gives up of their own is not targeted.
            if target.is_choice and effect.side != "you":
                bodies = _not_immune(state, ctx, bodies, "be_targeted")
            bodies = extremes(bodies, target)
        if (side := effect.side) is not None:
            bodies = [body for body in bodies if (body.controller == ctx.seat) == (side == "you")]
        if effect.animals_only:
            bodies = [body for body in bodies if body.card.is_animal]
        if self.ban is not None:
            bodies = _not_immune(state, ctx, bodies, self.ban)
        if ctx.source.card.type == "environment":
            bodies = [body for body in bodies if not is_sheltered(body, ctx.source)]
        return [body for body in bodies if self.suits(state, ctx, effect, body)]

    def choice(
        self, state: State, ctx: EffectContext, effect: T, picked: list[Body]
    ) -> Choice | None:
        target = effect.target
        if isinstance(target, Selection) and target.is_choice:
            wanted = number(state, target.count, ctx)
            cards = unlike(self.targets(state, ctx, effect), picked, target.distinct)
            if target.total is not None:
                stat = target.total.stat
                room = number(state, target.total.value, ctx)
                room -= sum(stat_of(body, stat) for body in picked)
                cards = [body for body in cards if stat_of(body, stat) <= room]
            is_drawn = target.filter.among == "drawn"
            if any((is_drawn or it.pile == "face_down") and not ctx.knows(it) for it in cards):
                return None  # The options would show them, so chance picks.
            return Choice(cards, wanted, target.up_to)
        return None

    def can_act(self, state: State, ctx: EffectContext, effect: T) -> bool:
        is_unpaid = effect.target == "paid" and ctx.receipt is None
        return is_unpaid or bool(self.visible_targets(state, ctx, effect))

    def visible_targets(self, state: State, ctx: EffectContext, effect: T) -> list[Body]:
        """Return the targets as the player knows them: any hidden card might be one."""
        target = effect.target
        is_hidden = isinstance(target, Selection) and target.filter.among in _MAY_HIDE
        if is_hidden and ctx.viewer is None:
            ctx = ctx.seen_by(ctx.seat)
        return self.targets(state, ctx, effect)

    def can_complete(self, state: State, ctx: EffectContext, effect: T) -> bool:
        return len(self.visible_targets(state, ctx, effect)) >= needed(state, ctx, effect)

    def worth(self, bot: Appraiser, ctx: EffectContext, effect: T) -> float:
        target = effect.target
        gains = [(self.worth_on(bot, ctx, effect, body), body) for body in bot.targets(effect, ctx)]
        if isinstance(target, Selection):
            gains = _likely_picks(bot, ctx, target, gains)
            ctx.affected = tuple(body for _, body in gains)
        ctx.done = bool(gains)
        if effect.counts_cards or "that_much" in effect.leaves:
            ctx.amount = sum(self.amount_on(bot, ctx, effect, body) for _, body in gains)
        return lists.total([gain for gain, _ in gains])

    @abstractmethod
    def worth_on(self, bot: Appraiser, ctx: EffectContext, effect: T, body: Body) -> float:
        """Estimate the gain from applying the effect to one card."""

    def amount_on(self, bot: Appraiser, ctx: EffectContext, effect: T, body: Body) -> int:
        """Estimate what one card adds to the "that much" of later effects."""
        return 1


def _not_immune(state: State, ctx: EffectContext, bodies: list[Body], ban: str) -> list[Body]:
    if not state.kinds.limit:
        return [body for body in bodies if not (body.is_banned(ban) and body.in_play)]
    return [b for b in bodies if not (b.in_play and lasting.forbids(state, b, ban, ctx.source))]


def _likely_picks(
    bot: Appraiser, ctx: EffectContext, target: Selection, gains: list[tuple[float, Body]]
) -> list[tuple[float, Body]]:
    side = bot.side(ctx.seat)
    gains = [gains[index] for index in lists.ranking([-side * gain for gain, _ in gains])]
    if target.all is not None:
        return gains
    count = bot.number(target.count, ctx)
    if target.total is not None:
        room, fitting = bot.number(target.total.value, ctx), []
        for pair in reversed(gains):
            if (size := stat_of(pair[1], target.total.stat)) <= room:
                room -= size
                fitting.append(pair)
        gains = fitting[::-1]
    if target.pick == "random":
        return [
            (lists.total([gain for gain, _ in gains]) / len(gains), body)
            for _, body in gains[:count]
        ]
    return [
        pair
        for pair in gains[max(0, len(gains) - count) :]
        if not target.up_to or side * pair[0] >= 0
    ]


def needed(state: State, ctx: EffectContext, effect: fx.Targeted) -> int:
    """Return how many cards an effect must act on to count as done."""
    target = effect.target
    if isinstance(target, Selection) and target.choose is not None and not target.up_to:
        return max(1, number(state, target.count, ctx))
    return 1


# Each file of this package ends by adding its own. A class with a decorator cannot be compiled.
BEHAVIOURS: Final[dict[type, Behaviour[Any]]] = {}


def pile_fitting(
    state: State, ctx: EffectContext, pieces: list[Piece], filter: Filter
) -> list[Body]:
    """Return stand-ins for the cards of a pile of the player's own that fit a filter."""
    # Version 1 let "another" card be the very one with the ability.
    pile = "" if state.library.is_version_1 else "pile"
    pattern = pattern_of(filter)
    found = []
    for piece in pieces:
        body = Body(piece, ctx.seat, pile=pile)
        if matches(state, pattern, body, ctx):
            found.append(body)
    return found


def timed(state: State, ctx: EffectContext, until: fx.Duration, **change: Any) -> Timed:
    """Return a change that starts now, or next turn, and lasts as long as `until` says."""
    now = state.turn
    own_next, opposing_next = (now + 2, now + 1) if ctx.seat == state.active else (now + 1, now + 2)
    is_held = ctx.source.in_play and ctx.source.controller == ctx.seat
    first, last = {
        "your_next_turn": (now, own_next - 1),
        "end_of_your_next_turn": (now, own_next),
        "during_your_next_turn": (own_next, own_next),
        "during_opposing_turn": (opposing_next, opposing_next),
        "this_leaves": (now, MAX_TURNS) if ctx.source.in_play else (MAX_TURNS + 1, now),
        "this_is_lost": (now, MAX_TURNS) if is_held else (MAX_TURNS + 1, now),
        "always": (now, MAX_TURNS),
    }.get(until, (now, now))
    state.has_timed_changes = state.stale = True
    state.volatile |= first > now or "ability" in change
    return Timed(until, first, last, ctx.source.piece, **change)
