"""The sentences that say when an Instinct is played, and what it cancels."""

from engine.animalia.cards import abilities as terms
from engine.animalia.cards import effects as fx
from engine.animalia.cards import statics, triggers
from engine.animalia.cards.conditions import InPlay
from engine.animalia.cards.filters import Filter
from engine.animalia.cards.triggers import Invoked
from engine.animalia.reader.drafts import (
    ANY_CARD,
    Draft,
    Effects,
    Pronoun,
    explained,
    holds_any,
    merged,
)
from engine.animalia.reader.grammar import alias, rule
from engine.animalia.reader.phrases.instructions import trailing_if, unless_paid
from engine.animalia.reader.phrases.triggers import Triggers


@rule(
    "heads",
    "(<play_this:_> [only] (<cue:*> | <pause>) | ([<play_this:_> [only]] [in] response | respond) "
    "to <answered>) "
    "[(: | — | =,) <effects>]",
    "<pause> (: | — | =,) <effects>",
    "(<pause> | <bare_pause:pause>) only",
)
def _reaction(
    effects: Effects = (),
    pause: Draft = None,
    triggers: Triggers = (),
    answered: Triggers = (),
    **cue: Draft,
) -> Draft:
    if answered and isinstance(answered[0], Invoked):
        return (terms.Response(to=answered[0].card or ANY_CARD, effects=effects),)
    whens = (pause,) if pause else triggers or answered
    reactions = tuple(terms.Reaction(when=when, effects=effects) for when in whens)
    if set(cue) == {"condition"} and isinstance(cue["condition"], InPlay):
        return (*reactions, statics.Requirement(condition=cue["condition"]))
    return None if cue else reactions


rule("bare_pause", "<which_turns:whose> (turn | combat {in_combat=true})")(triggers.Pause)


@rule(
    "answered",
    "<one:card> [being invoked|played | invocation] | <opponent:_> invoking|playing <one:card>",
    "(a opposing | <opponents:_>) invocation [of <one:card>]",
)
def _answered(card: Filter = ANY_CARD) -> Draft:
    card = merged(card, Filter(controller="opponent"))
    return card and (triggers.Invoked(card=card),)


rule("answered", "a [opposing] hunt [declaration]")(
    lambda: (triggers.Hunts(card=Filter(controller="opponent")),)
)
rule("answered", "a [opposing] attack [declaration]")(
    lambda: (triggers.Attacks(card=Filter(controller="opponent")),)
)


@rule("heads", "<play_this:_> when|after <opponent:_> (have paid | pay) for <one:to> [<where>]")
def _response(to: Filter, where: Draft = None) -> Draft:
    return explained((terms.Response(to=to, effects=()),), where)


@rule(
    "heads",
    "cancel|counter|negate (<one:to> [card | invocation] | "
    "(the | a [opposing] | target) invocation of <one:to> | "
    "a opposing invocation) "
    "[[that is] being invoked|played | as it is invoked|played] [other than a resource] "
    "[<then:_> <effects> | , and <effects> | unless <actor:payer> <payment:price> | "
    "unless <condition:unless> | if <condition:unless> {only_if=true}]",
    "cancel|counter <one:to> invocation <clauses:more>",
)
def _cancel_one(
    to: Filter = ANY_CARD, effects: Effects = (), more: Draft = None, **unless: Draft
) -> Draft:
    to = merged(to, more) if more else to
    cancel: Effects = (fx.Cancel(),)
    if "unless" in unless:
        cancel = trailing_if(cancel, unless["unless"], negated="only_if" not in unless)
    elif unless:
        cancel = unless_paid(cancel, **unless)
    return to and (terms.Response(to=to, effects=(*cancel, *effects)),)


@rule("heads", "<play_this:_> <cue:*> , [but | and] [only] if <condition:needed>", penalty=1)
def _reaction_if(needed: Draft, **cue: Draft) -> Draft:
    reactions = None if holds_any(needed, Pronoun) else _reaction(**cue)
    return reactions and (*reactions, statics.Requirement(condition=needed))


rule("pause", "<pause_of_turns:whose> , (after | once | when) (a attack | =attackers) is declared")(
    lambda whose: triggers.Attacks(card=Filter(controller=_SIDE_OF_TURN[whose]))
)
alias("pause_of_turns", "during|in|on <which_turns> (turn | combat [step|phase])")
_SIDE_OF_TURN: dict[str, Draft] = {"your": "you", "opposing": "opponent", "each": "any"}
