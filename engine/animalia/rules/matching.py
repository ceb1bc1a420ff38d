"""Works out what an ability's filters, references, amounts and conditions mean in a position."""

import operator
from collections.abc import Callable
from typing import Final

from engine.animalia.cards import conditions
from engine.animalia.cards.conditions import Condition
from engine.animalia.cards.filters import (
    HIDDEN_PILES,
    PILES,
    ByHowMuch,
    CardCount,
    CardState,
    Filter,
    Quantity,
    Score,
    Selection,
    Stat,
)
from engine.animalia.rules.context import EffectContext
from engine.animalia.rules.patterns import Pattern, pattern_of
from engine.animalia.rules.pieces import Body, Piece, Player, are_kin
from engine.animalia.rules.state import Combat, State
from engine.core.schema import LARGEST_NUMBER

_UNSEEN: Final = (*HIDDEN_PILES, "face_down")
_RELATIONS: Final[dict[str, Callable[[int, int], bool]]] = {
    "at_least": operator.ge,
    "at_most": operator.le,
    "exactly": operator.eq,
    "more_than": operator.gt,
    "less_than": operator.lt,
}


def fits(state: State | None, filter: Filter, body: Body, ctx: EffectContext) -> bool:
    """Return whether a body fits a filter. Without a `state`, whether it could in some position."""
    return matches(state, pattern_of(filter), body, ctx)


def matches(state: State | None, pattern: Pattern, body: Body, ctx: EffectContext) -> bool:
    is_of_type = pattern.card_type == body.card.type or pattern.card_type == "card"
    return is_of_type and _has_properties(state, pattern, body, ctx)


def _has_properties(state: State | None, pattern: Pattern, body: Body, ctx: EffectContext) -> bool:
    card, source = body.card, ctx.source
    if not pattern.is_of_anyone and (body.controller == ctx.seat) != pattern.is_yours:
        return False
    if (
        (pattern.other and (body is source or (body.pile != "" and body.piece is source.piece)))
        or any(name not in body.yields for name in pattern.yields)
        or any(name not in body.traits for name in pattern.traits)
        or any(name not in body.keywords for name in pattern.keywords)
        or (pattern.resource_type != "" and pattern.resource_type not in card.resource_types)
        or (pattern.family != "" and pattern.family not in body.families)
        or (pattern.same_family and not are_kin(body, source))
        or (pattern.basic is not None and pattern.basic != card.basic)
        or (pattern.token is not None and pattern.token != card.token)
        or (pattern.max_damage is not None and body.damage > pattern.max_damage)
        or (pattern.max_defense is not None and body.defense > pattern.max_defense)
        or (pattern.damaged and body.wounds == 0)
        or (pattern.is_unusual and not _passes_unusual_tests(pattern.filter, body, ctx))
    ):
        return False
    if pattern.any_of and not _fits_one(state, pattern.any_of, body, ctx):
        return False
    if pattern.none_of and _fits_one(state, pattern.none_of, body, ctx):
        return False
    if state is None or not pattern.needs_position:
        return True
    return _is_placed_so(state, pattern.filter, body, ctx)


def _passes_unusual_tests(filter: Filter, body: Body, ctx: EffectContext) -> bool:
    card = body.card
    return not (
        (filter.name and filter.name != card.name)
        or (filter.with_this_ability and (body.front or ctx.ability not in card.abilities))
        or (filter.kind and not _is_of_kind(body, filter.kind))
        or (filter.chosen and ctx.name_of(filter.chosen) not in names_of(body, filter.chosen))
        or (filter.same_name and card.name != ctx.source.card.name)
        or (filter.costing and not any(filter.costing in need.symbols for need in card.needs))
    )


def _is_of_kind(body: Body, kind: str) -> bool:
    card = body.card
    return kind in (card.species, card.name) or kind in body.families or kind in body.traits


def names_of(body: Body, kind: str) -> frozenset[str]:
    """Return the names of one kind that a card answers to."""
    card = body.card
    if kind == "family":
        return body.families
    if kind == "resource_type":
        return card.resource_types
    if kind == "yield":
        return frozenset(body.yields)
    return frozenset([card.type.capitalize() if kind == "type" else card.name])


def _fits_one(state: State | None, patterns: list[Pattern], body: Body, ctx: EffectContext) -> bool:
    return any(
        inner.stated_type in ("card", body.card.type) and _has_properties(state, inner, body, ctx)
        for inner in patterns
    )


def _is_placed_so(state: State, filter: Filter, body: Body, ctx: EffectContext) -> bool:
    if not all(_is_in_state(state, name, body, ctx.source) for name in filter.states):
        return False
    for test in filter.compare:
        value = stat_of(body, test.stat, test.counter)
        if not _RELATIONS[test.relation](value, number(state, test.value, ctx)):
            return False
    if filter.besides and any(
        it.piece is body.piece for it in referred(state, filter.besides, ctx)
    ):
        return False
    if filter.family_of is not None:
        kin = referred(state, filter.family_of, ctx)
        if all(body.families.isdisjoint(it.families) for it in kin):
            return False
    if filter.against is None:
        return True
    attack = state.attack
    foes = attack.foes_of(body) if attack else []
    if attack and attack.prey and body is attack.attacker and "hunted" in filter.against.states:
        foes = [attack.prey]  # It hunts its target even while it fights an interceptor.
    return any(fits(state, filter.against, foe, ctx) for foe in foes)


def _is_in_state(state: State, name: CardState, body: Body, source: Body) -> bool:
    if name in _BODY_STATES:
        return _BODY_STATES[name](state, body)
    if name in ("fought_this", "damaged_this"):
        deed = f"{name.removesuffix('_this')} {(source.host or source).piece.id}"
        return (deed, body) in state.history
    if state.attack is None:
        return False
    if name == "fighting_this":
        return body in state.attack.foes_of(source.host or source)
    return name in parts_in(state.attack, body)


def is_equipped(state: State, body: Body) -> bool:
    first, second = state.players
    for field in (*first.fields, *second.fields, *body.carried):
        if field.card.type == "equipment" and (field.host is body or field in body.carried):
            return True
    return False


_BODY_STATES: Final[dict[CardState, Callable[[State, Body], bool]]] = {
    "ready": lambda state, body: not body.exhausted,
    "exhausted": lambda state, body: body.exhausted,
    "undamaged": lambda state, body: not body.wounds,
    "equipped": is_equipped,
    "swarming": lambda state, body: bool(body.front or body.rear),
    "new": lambda state, body: body.entered_turn == state.turn,
    "attacked": lambda state, body: body.piece in state.attacked,
    "defended": lambda state, body: body.piece in state.defended,
    "has_hunted": lambda state, body: ("hunters", body) in state.history,
    "has_fought": lambda state, body: ("fought", body) in state.history,
    "has_killed": lambda state, body: ("killed", body) in state.history,
    "has_hit": lambda state, body: ("hit", body) in state.history,
    "was_invoked": lambda state, body: ("invoked", body) in state.history,
    "was_damaged": lambda state, body: any(
        deed == f"damaged {body.piece.id}" for deed, _ in state.history
    ),
    "buried": lambda state, body: body.piece in state.players[body.piece.owner].discard,
    "present": lambda state, body: (
        body.in_play and body.wounds < body.defense + body.card.food_only
    ),
}


def parts_in(attack: Combat, body: Body) -> set[CardState]:
    """Return the states that say what a body is doing in an attack."""
    is_hunt = attack.prey is not None
    parts: set[CardState] = {"fighting"} if attack.foes_of(body) else set()
    if body is attack.attacker:
        parts |= {"attacking", "hunting"} if is_hunt else {"attacking"}
        if attack.is_answered and not is_hunt:
            parts.add("blocked" if attack.group else "unblocked")
    elif body is attack.prey:
        parts |= {"hunted", "defending"}
    elif attack.is_answered and body in attack.group and body not in attack.withdrawn:
        parts |= {"intercepting" if is_hunt else "blocking", "defending"}
    return parts


def stat_of(body: Body, stat: str, counter: str | None = None) -> int:
    if stat == "counters":
        return body.counters.get(counter, 0) if counter else sum(body.counters.values())
    if stat == "cost":
        return sum(need.count for need in body.card.needs)
    if stat == "members":
        return len(body.unit())
    value: int = body.wounds if stat == "marked_damage" else getattr(body, stat)
    return max(value, 0)


def cards_fitting(state: State, filter: Filter, ctx: EffectContext) -> list[Body]:
    """Return every card that fits, from where the filter says to look. Rear members count."""
    pattern = pattern_of(filter)
    if not pattern.is_in_play:
        return _elsewhere(state, filter, ctx)
    found = []
    for player in state.players:
        if pattern.is_of_anyone or (player.seat == ctx.seat) == pattern.is_yours:
            for body in _row_of(player, pattern.card_type):
                if _has_properties(state, pattern, body, ctx):
                    found.append(body)
    return found


def _row_of(player: Player, card_type: str) -> list[Body]:
    if card_type == "animalia":
        return player.animals
    if card_type == "resource":
        return player.resources
    everything = player.animals + player.resources + player.fields
    return [body for body in everything if card_type in (body.card.type, "card")]


def _players(state: State, filter: Filter, ctx: EffectContext) -> tuple[Player, ...]:
    if filter.controller == "any":
        return state.players
    return (state.players[ctx.seat if filter.controller == "you" else 1 - ctx.seat],)


def _elsewhere(state: State, filter: Filter, ctx: EffectContext) -> list[Body]:
    among = filter.among
    if among in PILES:
        piles = (
            pile_of(state, player, among, ctx.viewer) for player in _players(state, filter, ctx)
        )
        bodies = [body for pile in piles for body in pile]
    elif among == "aside":
        bodies = _set_aside_by(state, ctx)
    elif among == "drawn":
        bodies = _drawn(state, ctx)
    elif among == "price":
        bodies = list(ctx.receipt.price) if ctx.receipt else []
    elif among == "meals":
        bodies = ctx.receipt.consumed if ctx.receipt else []
    elif among == "looked":
        bodies = list(ctx.looked)
    elif among == "affected":
        bodies = referred(state, "affected", ctx)
    else:
        bodies = [body for event, body in state.history if event == among]
    blank = state.library.trophy if ctx.viewer is not None else None
    return [
        body
        for body in bodies
        if (body.card is blank and body.pile in _UNSEEN) or fits(state, filter, body, ctx)
    ]


def _drawn(state: State, ctx: EffectContext) -> list[Body]:
    """Return the cards of the last draw that are still in hand, and blanks for hidden ones."""
    return [
        body
        for player in state.players
        for piece, body in zip(player.hand, pile_of(state, player, "hand", ctx.viewer), strict=True)
        if piece in ctx.drawn
    ]


def _set_aside_by(state: State, ctx: EffectContext) -> list[Body]:
    found = []
    for player in state.players:
        for piece, how in player.aside.items():
            if how.holder is ctx.source:
                found.append(_as_seen(state, Body(piece, player.seat, pile=how.pile), ctx))
    return found


def _as_seen(state: State, body: Body, ctx: EffectContext) -> Body:
    """Return a card, or a blank for one that is face down to the context's `viewer`."""
    if ctx.viewer is None or body.pile != "face_down":
        return body
    return Body(Piece(0, state.library.trophy, body.controller), body.controller, pile=body.pile)


def pile_of(state: State, player: Player, name: str, viewer: int | None = None) -> list[Body]:
    """Return stand-ins for the cards of a pile. Those hidden from a `viewer` are blanks."""
    pieces, seat = player.pile(name), player.seat
    if viewer is not None and name in HIDDEN_PILES and (name, seat) != ("hand", viewer):
        pieces = [Piece(0, state.library.trophy, seat)] * len(pieces)
    bodies = [Body(piece, seat, pile=name) for piece in pieces]
    if name == "corpses":
        for body, entry in zip(bodies, player.corpses, strict=True):
            body.corpse_value = entry.value
    return bodies


def fitting(state: State, bodies: list[Body], filter: Filter, ctx: EffectContext) -> list[Body]:
    """Return the bodies that fit. All must be known to be of the filter's card type."""
    pattern = pattern_of(filter)
    return [body for body in bodies if _has_properties(state, pattern, body, ctx)]


def units_fitting(state: State, filter: Filter, ctx: EffectContext) -> list[Body]:
    return [b for b in cards_fitting(state, filter, ctx) if b.front is None or not b.in_play]


def referred(state: State, reference: str, ctx: EffectContext) -> list[Body]:
    """Return the cards that a reference names. A stand-in gives way to its card in play."""
    named: tuple[Body | None, ...]
    if reference == "self":
        named = (ctx.source,)
    elif reference == "foes":
        named = tuple(dict.fromkeys(body.front or body for body in ctx.foes))
    elif reference == "paid":
        named = (*ctx.receipt.consumed, *ctx.receipt.donors) if ctx.receipt else ()
    elif reference == "affected":
        named = ctx.affected
        if ctx.viewer is not None and named:
            named = tuple([_as_seen(state, body, ctx) for body in ctx.affected])
    elif reference == "host":
        was_carried = ctx.that is not None and ctx.source in ctx.that.carried
        named = (ctx.that if was_carried else ctx.source.host,)
    else:
        named = (getattr(ctx, reference),)
    return [
        body if body.in_play or body.has_left else state.bodies.get(body.piece, body)
        for body in named
        if body is not None
    ]


def extremes(bodies: list[Body], selection: Selection) -> list[Body]:
    """Return the bodies with the greatest or least of a number, if the selection asks for those."""
    if (pick := selection.pick) is None:
        return bodies
    extreme, _, stat = pick.partition("_")
    if not (stat and bodies):
        return bodies
    best = (max if extreme == "greatest" else min)(stat_of(body, stat) for body in bodies)
    return [body for body in bodies if stat_of(body, stat) == best]


def number(state: State, amount: ByHowMuch, ctx: EffectContext) -> int:
    """Return the value of an amount now."""
    if isinstance(amount, int):
        return amount
    measure = _measure(state, amount, ctx) + (amount.per - 1 if amount.round_up else 0)
    value = measure // amount.per * amount.times + amount.plus
    value = max(0, min(value, amount.at_most or LARGEST_NUMBER))
    return -value if amount.negative else value


def _measure(state: State, amount: Quantity, ctx: EffectContext) -> int:
    if isinstance(amount, CardCount):
        cards = cards_fitting(state, amount.card, ctx)
        if amount.names:
            return len({body.card.name for body in cards})
        return len({name for body in cards for name in body.families} if amount.families else cards)
    if isinstance(amount, Stat):
        if isinstance(amount.of, Selection):
            cards = extremes(units_fitting(state, amount.of.filter, ctx), amount.of)
        else:
            cards = referred(state, amount.of, ctx)
        values = [stat_of(body, amount.stat, amount.counter) for body in cards]
        return max(values, default=0) if amount.greatest else sum(values)
    if isinstance(amount, Score):
        return state.players[ctx.seat if amount.player == "you" else 1 - ctx.seat].score
    return ctx.amount


def holds(state: State, condition: Condition, ctx: EffectContext) -> bool:
    return _is_so(state, condition, ctx) != condition.negated


def _is_so(state: State, condition: Condition, ctx: EffectContext) -> bool:
    match condition:
        case conditions.InPlay():
            return len(cards_fitting(state, condition.card, ctx)) >= condition.count
        case conditions.Compare():
            sides = (number(state, side, ctx) for side in (condition.amount, condition.value))
            return _RELATIONS[condition.relation](*sides)
        case conditions.Fits():
            cards = referred(state, condition.target, ctx)
            return any(fits(state, condition.card, body, ctx) for body in cards)
        case conditions.MealsShareFamily():
            families = [meal.families for meal in ctx.receipt.diet] if ctx.receipt else []
            return len(families) > 1 and any(all(n in it for it in families) for n in families[0])
        case conditions.YourTurn():
            return state.active == ctx.seat
        case conditions.Done():
            return ctx.done
        case conditions.Combined():
            needed = all if condition.need == "all" else any
            return needed(holds(state, part, ctx) for part in condition.conditions)
