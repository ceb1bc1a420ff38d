"""Joins the sentences of one ability, and folds the steps that the engine does as one effect."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import (
    Activated,
    Block,
    ChooseOne,
    If,
    Later,
    Limited,
    May,
    Together,
    Triggered,
    are_one_batch,
    tests_done,
)
from engine.animalia.cards.conditions import Compare, Done, YourTurn
from engine.animalia.cards.filters import Computed, Filter, Selection, Stat
from engine.animalia.cards.statics import DamageChange, Requirement, Static
from engine.animalia.cards.terms import terms_in
from engine.animalia.reader.drafts import (
    AT_ONCE,
    BARE,
    DEFERRED,
    GIFT,
    IT,
    OWN,
    PLAIN,
    PRESENT,
    SURVIVOR,
    TAKES_THE_REST,
    THEY,
    THOSE,
    UNSAID,
    Amendment,
    Capped,
    Draft,
    Effects,
    Heads,
    IfPaid,
    Instead,
    Otherwise,
    Pronoun,
    Renumbered,
    Reported,
    Rider,
    Steps,
    TokenDescription,
    TokenRemark,
    Unless,
    both,
    holds_any,
    merged,
    refined,
)

# The effects that reach both sides when their cards are described without one.
_EVEN_HANDED = (fx.Exhaust, fx.Damage, fx.ReturnToHand)


def in_turn(first: Effects, rest: Effects) -> Effects:
    """Join effects that follow one another. Two removals in a row would happen at once."""
    if first and rest and are_one_batch(first[-1], rest[0]) and holds_any(rest[0], Selection):
        return (*first, Together(effects=rest[:1]), *rest[1:])
    return first + rest


def passage_effects(sentences: Sequence[Draft]) -> Effects | None:
    """Return the effects of sentences that are all instructions."""
    if not all(isinstance(sentence, Steps) for sentence in sentences):
        return None
    return folded(reduce(in_turn, (sentence.effects for sentence in sentences), ()))


def assembled(sentences: Sequence[Draft]) -> tuple[Draft, ...] | None:
    """Return the abilities that the first sentence starts and the others go on with."""
    first, *others = sentences
    if not isinstance(first, Heads):
        return None
    if len(others) == 1 and isinstance(first.abilities[0], Static) and isinstance(others[0], Steps):
        return _with_other_numbers(first.abilities, others[0].effects[0])
    abilities = [
        ability
        if index and isinstance(ability, Requirement | DamageChange)
        else _extended(ability, others)
        for index, ability in enumerate(first.abilities)
    ]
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
    is_of_each = isinstance(law.affects, Filter) and holds_any(condition, Pronoun)
    if law.condition or law.per or is_of_each:
        return None
    if not all(isinstance(number, int) for number in numbers) or not any(numbers[:2]):
        return None
    more = {"damage": damage - law.damage, "defense": defense - law.defense}
    return Static(affects=law.affects, condition=condition, **more)


def _is_limited(ability: Draft) -> bool:
    return isinstance(ability, Limited) and (ability.once_per_turn or ability.once_per_game)


def _extended(ability: Draft, sentences: Sequence[Draft]) -> Draft:
    for sentence in sentences:
        is_put_off = getattr(ability, "effects", ())[-1:] == (TAKES_THE_REST,)
        if isinstance(sentence, Steps) and is_put_off:
            *first, later, mark = ability.effects
            ability = replace(ability, effects=(*first, _followed_by(later, sentence), mark))
        elif isinstance(sentence, Steps) and hasattr(ability, "effects"):
            ability = replace(ability, effects=in_turn(ability.effects, sentence.effects))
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


def _followed_by(block: Draft, sentence: Steps) -> Draft:
    """Add a sentence to what is put off, and to what there depends on a card's survival."""
    first = block.effects[0]
    is_survival = isinstance(first, If) and getattr(first.condition, "card", None) == PRESENT
    if is_survival and isinstance(block, Later):
        return replace(block, effects=(_followed_by(first, sentence),))
    return replace(block, effects=in_turn(block.effects, sentence.effects))


def _with_rider(ability: Draft, fields: dict[str, Any]) -> Draft:
    if fields.pop("in_main", False) and not isinstance(ability, Activated):
        return None
    if fields.get("both_sides") and getattr(ability, "effects", ()):
        cards = getattr(ability.effects[-1], "target", None)
        is_anyones = isinstance(cards, Selection) and cards.all and cards.all.controller == "any"
        return ability if is_anyones and isinstance(ability.effects[-1], _EVEN_HANDED) else None
    if fields.pop("both_sides", False):
        affects: Draft = getattr(ability, "affects", None)
        if getattr(affects, "controller", None) not in ("any", BARE):
            return None
        fields["affects"] = replace(affects, controller="any")
    if fields.pop("on_your_turn", False) and isinstance(ability, Triggered):
        fields["condition"] = YourTurn()
    if not all(hasattr(ability, name) for name in fields):
        return None
    if "condition" in fields:
        fields["condition"] = both(ability.condition, fields["condition"])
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
    effect: Draft
    for before, effect in pairwise((PLAIN, *effects)):
        if before == DEFERRED and holds_any(effect, Done, Instead, Otherwise):
            return None
        if effect in (DEFERRED, TAKES_THE_REST):
            continue
        if tests_done(effect) and done:
            done[-1] = _as_payment(done[-1])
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
    # Without a fight or a blow, nobody has survived it or died of it.
    for at in range(1, len(done)):
        if _asks_who_lived(done[at], done[at - 1]):
            done[at] = If(condition=Done(), effects=(done[at],))
    return tuple(done)


def _as_payment(effect: Draft) -> Draft:
    """Read the Tree in "You may exhaust a Tree. If you do, …" as your own."""
    if isinstance(effect, May | If | Later) and effect.effects:
        return replace(effect, effects=(*effect.effects[:-1], _as_payment(effect.effects[-1])))
    cards = effect.target if isinstance(effect, fx.Exhaust) else None
    if (
        isinstance(cards, Selection)
        and not cards.pick
        and (cards.filter.card_type, cards.filter.controller)
        == (
            "resource",
            "any",
        )
    ):
        return replace(effect, target=refined(cards, Filter(controller=OWN)))
    return effect


def _fold(done: list[Draft], effect: Draft) -> bool:
    """Add an effect to a list, or merge it into an earlier one. Return whether it has a place."""
    last: Draft = done[-1] if done else None
    if getattr(last, "to", "") == "archive" and _brings_it_back(effect):
        # No card leaves the Archive, so this one is only set aside.
        done[-1] = last = fx.SetAside(target=last.target)
    if isinstance(effect, Instead):
        return _replace_earlier(done, effect)
    if isinstance(effect, Amendment):
        return _amend(done, effect)
    if isinstance(effect, IfPaid) or (tests_done(effect) and _offer_in(last)):
        return _follow_offer(done, effect)
    if isinstance(effect, Capped):
        done[-1:] = limited = capped(last, effect.most) if last else []
        return bool(limited)
    if isinstance(effect, TokenRemark):
        return _describe_token(done, effect.features)
    is_taken = isinstance(last, fx.ReturnToHand) and isinstance(last.target, Selection)
    if is_taken and isinstance(effect, fx.Moving) and effect.target in (IT, THOSE):
        # "Take a Bird from your discard and put it into play" is one move.
        done[-1] = replace(effect, target=last.target)
    elif isinstance(last, Reported) and last.player == "each" and _is_for_them(effect):
        own = tuple(inner for reported in effect.effects for inner in reported.effects)
        done[-1] = replace(last, effects=(*last.effects, replace(effect, effects=own)))
    elif isinstance(last, If) and not last.otherwise and _follows_failure(last, effect):
        failure = If(condition=Done(negated=True), effects=effect.effects)
        done[-1] = replace(last, effects=(*last.effects, failure))
    elif isinstance(last, If) and not last.otherwise and _is_alternative(last, effect):
        done[-1] = replace(last, otherwise=effect.effects)
    elif isinstance(effect, Otherwise):
        done.append(If(condition=Done(negated=True), effects=effect.effects))
        return isinstance(last, May | Reported)
    elif not _join_search(done, effect):
        done.append(effect)
    return True


def _asks_who_lived(test: Draft, last: Draft) -> bool:
    if not (isinstance(test, If) and getattr(test.condition, "card", None) == SURVIVOR):
        return False
    blow = last.effects[-1] if isinstance(last, May) else last
    is_unsure = isinstance(last, May) or isinstance(getattr(blow, "target", None), Selection)
    return is_unsure and isinstance(blow, fx.Fight | fx.Damage)


def _brings_it_back(effect: Draft) -> bool:
    moves = (term for term in terms_in(effect) if isinstance(term, fx.Move | fx.ReturnToHand))
    return any(isinstance(move.target, Pronoun) for move in moves)


def _offer_in(effect: Draft) -> Unless | None:
    is_theirs = isinstance(effect, Reported) and len(effect.effects) == 1
    inner = effect.effects[0] if is_theirs else effect
    return inner if isinstance(inner, Unless) else None


def _follow_offer(done: list[Draft], sequel: Draft) -> bool:
    """Add "If they pay, …" to the "unless" before it."""
    last = done[-1] if done else None
    if not isinstance(last, Unless) or bool(getattr(sequel, "otherwise", None)):
        return False
    if not (sequel if isinstance(sequel, IfPaid) else sequel.condition).negated:
        done[-1] = replace(last, otherwise=last.otherwise + sequel.effects)
        return True
    effects = folded(last.effects + sequel.effects)
    done[-1] = replace(last, effects=effects or ())
    return effects is not None


def _is_for_them(effect: Draft) -> bool:
    """Return whether an effect is "If they do, they …", which each player tests for themselves."""
    return tests_done(effect) and all(
        getattr(inner, "player", "") == THEY for inner in effect.effects
    )


def _follows_failure(earlier: If, effect: Draft) -> bool:
    """Return whether "If X, do A" goes on with what happens when A is not done."""
    if isinstance(effect, Otherwise):
        return effect.failed and not tests_done(earlier)
    is_offer = isinstance(earlier.effects[-1], May) and not tests_done(earlier)
    return is_offer and tests_done(effect) and effect.condition.negated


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
        if isinstance(effect, Block | Unless) and _amend(inner := list(effect.effects), amendment):
            done[index] = replace(effect, effects=tuple(inner))
            return True
    return False


def capped(effect: Draft, most: int) -> list[Draft]:
    """Limit an effect's computed number, or the counters that its one counter can come to."""
    count = getattr(effect, "count", None)
    if isinstance(count, Computed) and count.times == 1 and not count.at_most:
        return [replace(effect, count=replace(count, at_most=most))]
    if isinstance(effect, If) and len(effect.effects) == 1 and not effect.otherwise:
        inner = capped(effect.effects[0], most)
        return [replace(effect, effects=tuple(inner))] if inner else []
    if not (isinstance(effect, fx.AddCounters) and count == 1 and effect.target in ("self", IT)):
        return []
    held = Stat(stat="counters", counter=effect.counter, of=effect.target)
    return [If(condition=Compare(amount=held, relation="less_than", value=most), effects=(effect,))]


def _describe_token(done: list[Draft], features: TokenDescription) -> bool:
    last: Draft = done[-1] if done else None
    if isinstance(last, May | If) and not getattr(last, "otherwise", ()):
        inner = list(last.effects)
        is_described = _describe_token(inner, features)
        done[-1] = replace(last, effects=tuple(inner))
        return is_described
    is_only = isinstance(last, fx.Create) and not holds_any(tuple(done[:-1]), fx.Create)
    tokens: Effects = last.tokens if is_only else ()
    token = merged(tokens[0], features) if len(tokens) == 1 else None
    if token:
        done[-1] = replace(last, tokens=(token,))
    return bool(token)


def _replace_earlier(done: list[Draft], instead: Instead) -> bool:
    """Turn "A. If so, B instead." into one `If`, with A's target chosen before it."""
    better = instead.effects
    if isinstance(instead.condition, Done):
        # What was not done needs no replacing, and a card that leaves play does not die.
        done.append(If(condition=instead.condition, effects=better))
        return instead.condition.negated or all(isinstance(e, fx.Moving) for e in better)
    if any(getattr(term, "among", "") == "affected" for term in terms_in(instead.condition)):
        # It asks what the earlier effect did, so that one has happened.
        done.append(If(condition=instead.condition, effects=better))
        return getattr(instead.condition, "relation", "") == "less_than"
    is_renumbered = isinstance(better[0], Renumbered)
    alike = [at for at, effect in enumerate(done) if type(effect) is type(better[0])]
    if not (alike or len(done) == 1 or (done and is_renumbered)):
        return False
    at = alike[-1] if alike else len(done) - 1
    usual, *later = done[at:]
    del done[at:]
    # What follows the replaced effect must be about the same card, or it might be replaced too.
    if later and (
        len(better) > 1 or any(getattr(e, "target", None) not in (IT, "affected") for e in later)
    ):
        return False
    target = getattr(usual, "target", None)
    if isinstance(target, Selection) and holds_any(instead, Pronoun):
        done.append(fx.Choose(target=target))
        usual = replace(usual, target="affected")
    if is_renumbered:
        fields = [name for name in ("count", "amount") if type(getattr(usual, name, None)) is int]
        if not fields or isinstance(usual, fx.Trophy):
            return False
        better = (replace(usual, **{fields[0]: better[0].number}),)
    is_bare = isinstance(better[0], fx.Create) and not better[0].tokens
    if isinstance(usual, fx.Create | fx.Copy | fx.Trophy) and is_bare:
        better = (replace(usual, count=better[0].count), *better[1:])
    if isinstance(usual, May) and not isinstance(better[0], May):
        better = (May(effects=better),)
    elif isinstance(better[0], May) and not isinstance(usual, May):
        better = (*better, If(condition=Done(negated=True), effects=(usual,)))
    if hasattr(usual, "until"):
        better = tuple(
            replace(e, until=usual.until) if getattr(e, "until", "") in (UNSAID, GIFT) else e
            for e in better
        )
    done += [If(condition=instead.condition, effects=better, otherwise=(usual,)), *later]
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
