"""Refuses a reading whose words may well mean something that the engine would not do.

Each doubt has some everyday words, which the engine's own wording never uses, and a test of the
ability that they were read into.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.animalia.cards import abilities as terms
from engine.animalia.cards import effects as fx
from engine.animalia.cards import triggers
from engine.animalia.cards.abilities import Ability, Effect
from engine.animalia.cards.conditions import Fits, InPlay
from engine.animalia.cards.filters import CardCount, Filter, Selection, Stat, ThatMuch
from engine.animalia.cards.terms import terms_in
from engine.animalia.reader.binding.targets import BEFORE_FIGHTS
from engine.animalia.reader.drafts import holds_any
from engine.animalia.reader.reasons import RefusalError


def _steps(ability: Ability) -> Iterator[tuple[Sequence[Effect], Effect]]:
    """Yield each effect of an ability, at any depth, with those before it in its list."""
    for term in terms_in(ability):
        effects = getattr(term, "effects", ())
        yield from ((effects[:at], effect) for at, effect in enumerate(effects))


def _counts_after_a_look(ability: Ability) -> bool:
    return any(
        holds_any(tuple(before), fx.Look)
        and (term.card.among, term.card.controller) == ("play", "any")
        for before, effect in _steps(ability)
        for term in terms_in(effect)
        if isinstance(term, CardCount | InPlay)
    )


def _draws_after_a_look(ability: Ability) -> bool:
    return any(
        before and isinstance(before[-1], fx.Look) and holds_any(effect, fx.Draw)
        for before, effect in _steps(ability)
    )


def _takes_any_after_a_test(ability: Ability) -> bool:
    any_seen = Filter(type="card", among="looked")
    tests = (term for term in terms_in(ability) if isinstance(term, terms.If))
    return any(
        holds_any(test.condition, CardCount) and any_seen in terms_in(test.effects)
        for test in tests
    )


def _refers_to_each_player(ability: Ability) -> bool:
    def refers_back(effect: Effect) -> bool:
        among = {term.among for term in terms_in(effect) if isinstance(term, Filter)}
        return holds_any(effect, ThatMuch) or bool(among & {"affected", "looked"})

    return any(
        any(getattr(earlier, "player", "") == "each" for earlier in before) and refers_back(effect)
        for before, effect in _steps(ability)
    )


def _counts_exhausted_cards(ability: Ability) -> bool:
    def takes_spent_ones(effect: Effect) -> bool:
        target = effect.target if isinstance(effect, fx.Exhaust) else None
        if not isinstance(target, Selection):
            return False
        return target.filter.controller != "you" and "ready" not in target.filter.states

    return any(
        before and takes_spent_ones(before[-1]) and holds_any(effect, ThatMuch, CardCount)
        for before, effect in _steps(ability)
    )


def _has_two_numbers(ability: Ability) -> bool:
    is_given = isinstance(ability, terms.Triggered) and "that_much" in ability.when.references
    return any(
        holds_any(effect, ThatMuch)
        and is_given + sum("that_much" in earlier.introduces() for earlier in before) > 1
        for before, effect in _steps(ability)
    )


def _recounts_a_pile(ability: Ability) -> bool:
    counts = [
        term
        for effect in getattr(ability, "effects", ())
        for term in {*terms_in(effect)}
        if isinstance(term, CardCount) and term.card.among != "play"
    ]
    return len(counts) > len(set(counts))


def _tests_a_later_step(ability: Ability) -> bool:
    choices = (terms.May, fx.FlipCoin)
    return any(
        terms.tests_done(effect)
        and holds_any(tuple(before), *choices)
        and not (holds_any(before[-1], *choices) or terms.tests_done(before[-1]))
        for before, effect in _steps(ability)
    )


def _tests_a_death_early(ability: Ability) -> bool:
    """Return whether a card's death is tested before anything that could have killed it."""
    when = getattr(ability, "when", None)
    if isinstance(ability, terms.Triggered) and not isinstance(when, BEFORE_FIGHTS):
        return False
    for effect in (getattr(ability, "condition", None), *getattr(ability, "effects", ())):
        test = effect.condition if isinstance(effect, terms.If) else effect
        if isinstance(test, Fits) and "present" in test.card.states:
            return True
        if any(map(_can_kill, terms_in(effect))):
            break
    return False


def _can_kill(term: object) -> bool:
    if isinstance(term, fx.Boost | fx.AddCounters):
        return term.favour <= 0
    return isinstance(term, fx.Damage | fx.Fight | fx.Removal | fx.Sacrifice)


def _copies_a_name(ability: Ability) -> bool:
    copies = (term for term in terms_in(ability) if isinstance(term, fx.Copy))
    return any(isinstance(copy.target, Selection) for copy in copies)


def _has_another_player(ability: Ability) -> bool:
    players = {term.player for term in terms_in(ability) if isinstance(term, terms.Have)}
    return bool(players & {"that_player", "controller", "owner"})


def _has_one_use_for_both(ability: Ability) -> bool:
    return (
        isinstance(ability, terms.Triggered) and ability.once_per_turn and not ability.each_player
    )


def _is_deferred(ability: Ability) -> bool:
    return any(
        isinstance(earlier, terms.Later)
        or isinstance(getattr(earlier, "ability", None), terms.Triggered)
        for earlier, _ in pairwise(getattr(ability, "effects", ()))
    )


def _lacks_a_moment(ability: Ability) -> bool:
    """Return whether a trigger was made of an "if", unless that asks what this card consumed."""
    is_about_meals = any(getattr(term, "among", "") == "meals" for term in terms_in(ability))
    return isinstance(ability, terms.Triggered) and not is_about_meals


def _may_pass_over(ability: Ability) -> bool:
    return any(
        terms.tests_done(effect)
        and before
        and any(isinstance(t, terms.May) or getattr(t, "up_to", 0) for t in terms_in(before[-1]))
        for before, effect in _steps(ability)
    )


def _tests_a_block_early(ability: Ability) -> bool:
    if not isinstance(getattr(ability, "when", None), triggers.Attacks | triggers.Hunts):
        return False
    at_once = [it for it in getattr(ability, "effects", ()) if not isinstance(it, terms.Later)]
    tests = terms_in((getattr(ability, "condition", None), *at_once))
    return any(
        isinstance(it, Fits) and {"blocked", "unblocked"} & {*it.card.states} for it in tests
    )


def _holds_down_a_foe(ability: Ability) -> bool:
    return any(
        effect == fx.SkipReady(target="affected")
        and any(getattr(term, "controller", "") == "opponent" for term in terms_in(before[-1]))
        for before, effect in _steps(ability)
        if before
    )


def _wounds_by_own_number(ability: Ability) -> bool:
    blows = (term for term in terms_in(ability) if isinstance(term, fx.Damage))
    return any(
        isinstance(blow.target, Selection) and getattr(blow.amount, "of", "") == "self"
        for blow in blows
    )


def _chooses_after_a_step(ability: Ability) -> bool:
    return any(before and isinstance(effect, terms.ChooseOne) for before, effect in _steps(ability))


def _tests_one_of_two(ability: Ability) -> bool:
    """Return whether "if you can't" follows two steps, of which the first is a price."""
    prices = (fx.Sacrifice, fx.Discard, fx.Consume, fx.RemoveCounters, fx.Pay)
    return any(
        terms.tests_done(effect)
        and len(before) > 1
        and holds_any(before[-2], *prices)
        and not holds_any(before[-1], terms.May, terms.If, fx.FlipCoin)
        for before, effect in _steps(ability)
    )


def _keeps_control(ability: Ability) -> bool:
    return any(isinstance(it, fx.GainControl) and it.until == "always" for it in terms_in(ability))


def _counts_on_the_wrong_card(ability: Ability) -> bool:
    added = {t.counter: t.target for t in terms_in(ability) if isinstance(t, fx.AddCounters)}
    counts = (term for term in terms_in(ability) if isinstance(term, Stat) and term.of == "self")
    return any(isinstance(added.get(count.counter or ""), Selection) for count in counts)


def _leaves_out_one_group(ability: Ability) -> bool:
    return any(
        getattr(getattr(getattr(effect, "target", None), "all", None), "besides", None)
        and sum(isinstance(getattr(it, "target", None), Selection) for it in before) > 1
        for before, effect in _steps(ability)
    )


def _outruns_an_interceptor(ability: Ability) -> bool:
    is_hunter = isinstance(getattr(ability, "when", None), triggers.Hunts)
    return is_hunter and any(getattr(term, "until", "") == "fight" for term in terms_in(ability))


def _ends_with_a_brief_grant(ability: Ability) -> bool:
    last = getattr(ability, "effects", ())[-1:]
    return any(isinstance(it, terms.Grant) and it.until == "attack" for it in last)


def _has_no_parent(ability: Ability) -> bool:
    inherits = any(getattr(term, "inherits_species", False) for term in terms_in(ability))
    is_paid = isinstance(ability, terms.Activated) and (
        ability.exhaust or holds_any(ability.price, fx.Consume)
    )
    return inherits and not is_paid


def _allows_the_same(ability: Ability) -> bool:
    flags = ("distinct", "families")
    return not any(getattr(term, flag, None) for term in terms_in(ability) for flag in flags)


class _Doubt(NamedTuple):
    words: str
    applies: Callable[[Ability], bool]
    reason: str


_SEEN = "Say whether the cards that were looked at are meant, as in “among them”."
_WHICH = "It is not clear which card “it” means here."
_WHO = "It is not clear who does this. Name the player."
_DOUBTS = (
    _Doubt(r"\b(?<!\d )for (each|every)|there (is|are)", _counts_after_a_look, _SEEN),
    _Doubt(
        r"^(?!.*among those seen).* (1|a card)\b",
        _takes_any_after_a_test,
        "Say what kind of card is taken.",
    ),
    _Doubt(r"draw (up to )?\d+ (and|,|\.|$)", _draws_after_a_look, _SEEN),
    _Doubt(
        r"that (many|much)|this way",
        _refers_to_each_player,
        "Say all that each player does in one sentence.",
    ),
    _Doubt(
        r"that (many|much)|this way",
        _counts_exhausted_cards,
        "A card that is exhausted already would count. Write “ready” before the cards.",
    ),
    _Doubt(
        r"\b(if|unless) [^,.]*\b(die[sd]?|survive[sd]?|lives|killed|destroyed)\b",
        _tests_a_death_early,
        "This would be tested at once. Write “After the fight, if …” or “At end of turn, if …”.",
    ),
    _Doubt(
        r"cop(y|ies) of (?!(an?|another|each|all|any|the|up|target|your|this|that|its?|x|\d+) )",
        _copies_a_name,
        "Only a card in play can be copied. Write “a” before its name, or describe the token.",
    ),
    _Doubt(
        r"^(?!.*\b(when|whenever|after|at|as|on|time)\b).*\bif (you|they|\w+ opponent) \w+ed\b",
        _lacks_a_moment,
        "It does not say when this happens.",
    ),
    _Doubt(
        r"(?<!with a )different (name|famil)|2 of which",
        _allows_the_same,
        "These cannot be kept apart here.",
    ),
    _Doubt(
        r"if there (is|are|was|were) (not (1|any)|none)\b",
        _may_pass_over,
        "Choosing none would count as there being none. Write “if you don't”.",
    ),
    _Doubt(
        r"\b(if|unless) it (is|was) (not )?(un)?blocked",
        _tests_a_block_early,
        "Nothing has blocked yet. Write “When this is blocked” or “When this is not blocked”.",
    ),
    _Doubt(r"your next (refresh|turn)", _holds_down_a_foe, _WHICH),
    _Doubt(r"takes? damage equal to its|each [^.]*counters on it", _wounds_by_own_number, _WHICH),
    _Doubt(r"(when|once) it (has|reaches)", _counts_on_the_wrong_card, _WHICH),
    _Doubt(
        r"^(?!.*\b(either|choose|choice)\b).* and [^,.]*, or ",
        _chooses_after_a_step,
        "Write “either” before the first option.",
    ),
    _Doubt(
        r" and [^,.]* \. if (you|they) (cannot|do)\b",
        _tests_one_of_two,
        "Put the “if” right after the step that it tests.",
    ),
    _Doubt(
        r"control of [^.]* and [^.]*(until end of turn|this turn|until eot)",
        _keeps_control,
        "Say for how long you control it.",
    ),
    _Doubt(
        r"you may also|^[^“]*\bthe (attacker|hunter|blocker)\b",
        lambda ability: isinstance(ability, terms.Activated),
        "This would be used in your Main. Put it in the sentence of its trigger.",
    ),
    _Doubt(r"(each|all|every) other", _leaves_out_one_group, "Say which cards are left out."),
    _Doubt(
        r"for (each|every) [^.]* for (each|every) [^.]*max",
        lambda ability: True,
        "Give each bonus a sentence of its own, with its maximum.",
    ),
    _Doubt(
        r"(that|the) fight",
        _outruns_an_interceptor,
        "An interceptor may be fought first. Write “for that Hunt”, or “while fighting …”.",
    ),
    _Doubt(
        r" \. it (?![^.]*\b(attack|hunt|fight|block this)\b)[^.]*$",
        _ends_with_a_brief_grant,
        "It is not clear whether this is for that attack, or holds all the time.",
    ),
    _Doubt(
        r"(that|same|its|'s) species",
        _has_no_parent,
        "Only an Animalia that pays for the ability can give its species. Name the species.",
    ),
    _Doubt(r"that (many|much)", _has_two_numbers, "It is not clear which number is meant."),
    _Doubt(r"^(?!.*where.*where)", _recounts_a_pile, "X would change between its two uses."),
    _Doubt(
        r"if (heads|tails|(you|they) (do|did))\b",
        _tests_a_later_step,
        "Put the “if” right after the step that it tests.",
    ),
    _Doubt(
        r"(if they (?!pay )\w+( not)? ,|\. then( ,)?) (draw|discard|sacrifice) ",
        _has_another_player,
        _WHO,
    ),
    _Doubt(
        r"(whenever|time) (a|any|each) (player|zoowalker) (?!draws a card|ravages|searches a"
        r"|spends a)",
        _has_one_use_for_both,
        "For one use each, write “The first time each player … each turn”.",
    ),
    _Doubt(
        r"\. (then|afterwards?)\b",
        _is_deferred,
        "It is not clear whether this happens now or later.",
    ),
)


def check_doubts(words: str, ability: Ability) -> None:
    """Raise RefusalError if an ability may not be what its words, joined by spaces, mean."""
    for doubt in _DOUBTS:
        if re.search(doubt.words, words) and doubt.applies(ability):
            raise RefusalError(doubt.reason)
