"""One form for abilities that the engine plays alike, so that tests can compare meanings."""

import re

from msgspec.structs import replace

from engine.animalia.cards import abilities as terms
from engine.animalia.cards import effects as fx
from engine.animalia.cards.conditions import Compare, InPlay
from engine.animalia.cards.filters import CardCount, Comparison, Filter
from engine.animalia.cards.statics import BaseAbility, CheatDeath, Static
from engine.animalia.cards.terms import with_parts
from engine.animalia.cards.triggers import Dies

SYMBOLS = {fx.Sacrifice(target="self"): "[Sacrifice This]", fx.Exhaust(target="self"): "[Exhaust]"}
SETS = {
    Filter: ("yields", "traits", "keywords", "states", "compare", "any_of", "none_of"),
    Static: (
        "keywords",
        "yields",
        "traits",
        "loses",
        "no_evasion",
        "cannot",
        "can",
        "loses_yields",
        "families",
    ),
}


def meaning(value):
    if isinstance(value, Filter):
        return _filter(value, replace(value, type=None).card_type)
    value = with_parts(value, meaning)
    if hasattr(value, "effects"):
        value = replace(value, effects=_spread(value.effects))
    if isinstance(value, terms.If):
        value = replace(value, otherwise=_spread(value.otherwise))
    if isinstance(value, terms.Sponsor):
        value = replace(value, upkeep=_spread(value.upkeep))
    if isinstance(value, Static) and not (value.damage or value.defense):
        value = replace(value, per=None, floor=False)
    if isinstance(value, Static) and {"block", "intercept"} <= {*value.cannot}:
        value = replace(value, cannot=(*{*value.cannot} - {"block", "intercept"}, "defend"))
    if isinstance(value, terms.Activated):
        symbols = {SYMBOLS[effect] for effect in value.price if effect in SYMBOLS}
        cost = tuple(sorted({*re.findall(r"\d*\[.*?\]", value.cost), *symbols}))
        value = replace(value, price=tuple(e for e in value.price if e not in SYMBOLS), cost=cost)
    if isinstance(value, terms.Response) and value.to.controller == "opponent":
        value = replace(value, to=replace(value.to, controller="any"))
    if isinstance(value, Dies) and value.by_this:
        value = replace(value, in_fight=True)
    if isinstance(value, BaseAbility):
        value = replace(value, proposed=False)
    if isinstance(value, CheatDeath):
        return replace(value, consume=replace(value.consume, other=True))
    if isinstance(value, terms.Together) and len(value.effects) == 1:
        return value.effects[0]
    if isinstance(value, Compare) and _is_count_in_play(value):
        return InPlay(card=value.amount.card, count=value.value, negated=value.negated)
    return _sorted(value)


def _spread(effects):
    groups = (e.effects if isinstance(e, terms.Together) else (e,) for e in effects)
    return tuple(effect for group in groups for effect in group)


def _is_count_in_play(test):
    amount = test.amount
    is_plain = isinstance(amount, CardCount) and amount == CardCount(card=amount.card)
    return is_plain and test.relation == "at_least" and amount.card.among == "play"


def _sorted(term):
    fields = SETS.get(type(term), ())
    sets = {name: tuple(sorted(set(getattr(term, name)), key=repr)) for name in fields}
    return replace(term, **sets) if sets else term


def _filter(filter, implied):
    if len(filter.any_of) == 1 and (only := filter.any_of[0])._property():
        lists = ("yields", "traits", "keywords")
        filter = replace(
            filter, any_of=(), **{f: getattr(filter, f) + getattr(only, f) for f in lists}
        )
    if len(filter.any_of) == 1 and (only := filter.any_of[0]) == Filter(
        type=only.type, states=only.states
    ):
        filter = (
            replace(filter, any_of=(), states=filter.states + only.states)
            if only.type in (None, "card")
            else filter
        )
    caps = [
        Comparison(stat=stat, relation="at_most", value=cap)
        for stat, cap in (("damage", filter.max_damage), ("defense", filter.max_defense))
        if cap is not None
    ]
    plain = replace(
        filter,
        type="animalia" if filter.kind else filter.type or implied,
        max_damage=None,
        max_defense=None,
        compare=(*meaning(filter.compare), *caps),
        against=meaning(filter.against),
        any_of=tuple(_filter(inner, "card") for inner in filter.any_of),
        none_of=tuple(_filter(inner, "card") for inner in filter.none_of),
    )
    return _sorted(plain)
