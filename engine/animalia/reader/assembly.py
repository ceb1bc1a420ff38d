"""Joins the sentences of one ability, and folds the steps that the engine does as one effect."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import (
    Activated,
    Block,
    ChooseOne,
    If,
    Limited,
    May,
    Triggered,
)
from engine.animalia.cards.conditions import Combined, Done, YourTurn
from engine.animalia.cards.filters import Selection
from engine.animalia.cards.statics import Static
from engine.animalia.reader.drafts import (
    AT_ONCE,
    BARE,
    GIFT,
    PLAIN,
    UNSAID,
    Amendment,
    Draft,
    Effects,
    Heads,
    Instead,
    Otherwise,
    Pronoun,
    Reported,
    Rider,
    Steps,
    Unless,
    holds_any,
)


def passage_effects(sentences: Sequence[Draft]) -> Effects | None:
    """Return the effects of sentences that are all instructions."""
    if not all(isinstance(sentence, Steps) for sentence in sentences):
        return None
    return folded(tuple(effect for sentence in sentences for effect in sentence.effects))


def assembled(sentences: Sequence[Draft]) -> tuple[Draft, ...] | None:
    """Return the abilities that the first sentence starts and the others go on with."""
    first, *others = sentences
    if not isinstance(first, Heads):
        return None
    if len(others) == 1 and isinstance(first.abilities[0], Static) and isinstance(others[0], Steps):
        return _with_other_numbers(first.abilities, others[0].effects[0])
    abilities = [_extended(ability, others) for ability in first.abilities]
    is_shared_limit = len(abilities) > 1 and any(map(_is_limited, abilities))
    return None if None in abilities or is_shared_limit else tuple(abilities)


def _with_other_numbers(laws: Effects, instead: Draft) -> Effects | None:
    """Read "gets +1/+1. If …, it gets +2/+2 instead" as a further change under that condition."""
    better = (
        instead.effects[0] if isinstance(instead, Instead) and len(instead.effects) == 1 else None
    )
    if not isinstance(better, fx.Boost) or better.until not in (UNSAID, GIFT):
        return None
    is_same = isinstance(better.target, Pronoun) or better.target == laws[0].affects
    further = difference(laws[0], better.damage, better.defense, instead.condition)
    return (*laws, further) if is_same and further else None


def difference(law: Static, damage: Draft, defense: Draft, condition: Draft) -> Static | None:
    """Return the ability that turns one fixed change into another while a condition holds."""
    numbers = (law.damage, law.defense, damage, defense)
    if law.condition or law.per or not isinstance(law.affects, str | Pronoun):
        return None
    if not all(isinstance(number, int) for number in numbers) or not any(numbers[:2]):
        return None
    more = {"damage": damage - law.damage, "defense": defense - law.defense}
    return Static(affects=law.affects, condition=condition, **more)


def _is_limited(ability: Draft) -> bool:
    return isinstance(ability, Limited) and (ability.once_per_turn or ability.once_per_game)


def _extended(ability: Draft, sentences: Sequence[Draft]) -> Draft:
    for sentence in sentences:
        if isinstance(sentence, Steps) and hasattr(ability, "effects"):
            ability = replace(ability, effects=ability.effects + sentence.effects)
        elif isinstance(sentence, Rider):
            ability = _with_rider(ability, dict(sentence.fields))
        else:
            return None
    if not hasattr(ability, "effects"):
        return ability
    if ability.effects[:1] == (AT_ONCE,):
        if not _is_limited(ability):
            return None
        ability = replace(ability, effects=ability.effects[1:])
    is_plain = ability.effects[:1] == (PLAIN,)
    effects = folded(ability.effects[is_plain:])
    if effects is None:
        return None
    ability = replace(ability, effects=effects)
    return _hoisted(ability) if isinstance(ability, Triggered) and not is_plain else ability


def _with_rider(ability: Draft, fields: dict[str, Any]) -> Draft:
    if fields.pop("in_main", False) and not isinstance(ability, Activated):
        return None
    if fields.pop("both_sides", False):
        affects: Draft = getattr(ability, "affects", None)
        if getattr(affects, "controller", None) not in ("any", BARE):
            return None
        fields["affects"] = replace(affects, controller="any")
    if fields.pop("on_your_turn", False) and isinstance(ability, Triggered):
        fields["condition"] = YourTurn()
    if not all(hasattr(ability, name) for name in fields):
        return None
    if "condition" in fields and ability.condition:
        fields["condition"] = Combined(conditions=(ability.condition, fields["condition"]))
    return ability and replace(ability, **fields)


def _hoisted(ability: Triggered) -> Triggered:
    """Make a first "if" the ability's condition, and a first "you may" its being optional."""
    effects: Effects = ability.effects
    first, *rest = effects
    is_parallel = any(isinstance(e, If) and not isinstance(e.condition, Done) for e in rest)
    if isinstance(first, If) and not (first.otherwise or is_parallel or ability.condition):
        ability = replace(ability, condition=first.condition)
        first, *rest = effects = (*first.effects, *rest)
    follows = all(isinstance(e, If) and e.condition == Done() and not e.otherwise for e in rest)
    if isinstance(first, May) and (not rest or (follows and _is_limited(ability))):
        return replace(ability, optional=True, effects=(*first.effects, *rest))
    return replace(ability, effects=effects)


def folded(effects: Effects) -> Effects | None:
    """Return effects with each "otherwise", "instead" and step of a search in its place."""
    done: list[Draft] = []
    for effect in effects:
        if isinstance(effect, Block | Reported | Unless | Otherwise | Instead):
            inner = folded(effect.effects)
            if inner is None:
                return None
            effect = replace(effect, effects=inner)
        if isinstance(effect, If):
            otherwise = folded(effect.otherwise)
            if otherwise is None:
                return None
            effect = replace(effect, otherwise=otherwise)
        if isinstance(effect, ChooseOne):
            options = [folded((option,)) for option in effect.options]
            if None in options:
                return None
            effect = replace(effect, options=tuple(each[0] for each in options if each))
        if not _fold(done, effect):
            return None
    return tuple(done)


def _fold(done: list[Draft], effect: Draft) -> bool:
    """Add an effect to a list, or merge it into an earlier one. Return whether it has a place."""
    last = done[-1] if done else None
    if isinstance(effect, Instead):
        return _replace_earlier(done, effect)
    if isinstance(effect, Amendment):
        return _amend(done, effect)
    if isinstance(last, If) and not last.otherwise and _is_alternative(last, effect):
        done[-1] = replace(last, otherwise=effect.effects)
    elif isinstance(effect, Otherwise):
        done.append(If(condition=Done(negated=True), effects=effect.effects))
        return isinstance(last, May | Reported)
    elif not _join_search(done, effect):
        done.append(effect)
    return True


def _is_alternative(earlier: If, effect: Draft) -> bool:
    """Return whether an effect is the other branch, as in "If you do, A. If you don't, B."."""
    if isinstance(effect, If) and not effect.otherwise:
        # "If not" answers any condition but another "if not".
        denial = Done(negated=True)
        is_turn = (earlier.condition, effect.condition) == (denial, Done())
        return is_turn or (effect.condition == denial != earlier.condition)
    return isinstance(effect, Otherwise)


def _amend(done: list[Draft], amendment: Amendment) -> bool:
    for index in reversed(range(len(done))):
        effect: Draft = done[index]
        if type(effect) in amendment.of:
            done[index] = replace(effect, **dict(amendment.fields))
            return True
        if isinstance(effect, Block) and _amend(inner := list(effect.effects), amendment):
            done[index] = replace(effect, effects=tuple(inner))
            return True
    return False


def _replace_earlier(done: list[Draft], instead: Instead) -> bool:
    """Turn "A. If so, B instead." into one `If`, with A's target chosen before it."""
    if not done or (len(done) > 1 and type(done[-1]) is not type(instead.effects[0])):
        return False
    usual, better = done.pop(), instead.effects
    target = getattr(usual, "target", None)
    if isinstance(target, Selection) and holds_any(instead, Pronoun):
        done.append(fx.Choose(target=target))
        usual = replace(usual, target="affected")
    if isinstance(usual, fx.Create) and isinstance(better[0], fx.Create) and not better[0].tokens:
        better = (replace(usual, count=better[0].count), *better[1:])
    if hasattr(usual, "until"):
        better = tuple(
            replace(e, until=usual.until) if getattr(e, "until", "") in (UNSAID, GIFT) else e
            for e in better
        )
    done.append(If(condition=instead.condition, effects=better, otherwise=(usual,)))
    return True


def _join_search(done: list[Draft], effect: Draft) -> bool:
    """Merge "reveal it", "put it into your hand" or "shuffle" into the search before it."""
    last = done[-1] if done else None
    if isinstance(last, May | If) and not getattr(last, "otherwise", ()):
        inner = list(last.effects)
        is_joined = _join_search(inner, effect)
        done[-1] = replace(last, effects=tuple(inner))
        return is_joined
    if not isinstance(last, fx.Search):
        return False
    if isinstance(effect, fx.Shuffle):
        return effect.player != "opponent"
    if last.to != UNSAID or not isinstance(getattr(effect, "target", None), Pronoun):
        return False
    if isinstance(effect, fx.Move) and effect.to in ("play", "top"):
        done[-1] = replace(last, to=effect.to, exhausted=effect.exhausted)
    elif isinstance(effect, fx.ReturnToHand | fx.Discard):
        done[-1] = replace(last, to="discard" if isinstance(effect, fx.Discard) else "hand")
    return isinstance(effect, fx.Look) or done[-1] is not last
