"""Lasting abilities as whole statements: their subjects, and their conditions."""

from msgspec.structs import replace

from engine.animalia.cards.abilities import Bestow
from engine.animalia.cards.conditions import Fits, InPlay
from engine.animalia.cards.filters import Filter
from engine.animalia.cards.keywords import NEUROTOXIN
from engine.animalia.cards.statics import (
    Allowance,
    Attachment,
    CostChange,
    DamageChange,
    Limit,
    Prohibition,
    Static,
)
from engine.animalia.reader.assembly import difference
from engine.animalia.reader.drafts import (
    ANY_ANIMAL,
    ANY_CARD,
    BARE,
    IT,
    THOSE,
    WEARER,
    Draft,
    explained,
    merged,
)
from engine.animalia.reader.grammar import alias, rule
from engine.animalia.reader.parser import Fields
from engine.animalia.reader.phrases.conditions import both, negation
from engine.animalia.reader.phrases.predicates import Laws, forbidden


def said_of(affects: Draft, laws: Laws) -> Laws | None:
    """Give lasting abilities their subject."""
    found = []
    for law in laws:
        subject = affects
        if isinstance(law.affects, Filter) and isinstance(affects, Filter):
            subject = merged(affects, law.affects)
        if isinstance(law, Bestow) and isinstance(law.ability, Static | Limit | DamageChange):
            law = law.ability
        found.append(replace(law, affects=subject))
    return None if any(law.affects is None for law in found) else tuple(found)


alias("topic", "<self> | <host> | <every>")
rule("topic", "it")(lambda: IT)
rule("topic", "they | them")(lambda: THOSE)


@rule("topic", "<every:card> [that] <player:controller> invoke|play")
def _invoked_by(card: Filter, controller: Draft) -> Draft:
    return merged(card, Filter(controller=controller))


rule("laws", "<topic:affects> [each] <statements:laws>")(said_of)
rule("laws", "<statements:laws> {affects=self}", penalty=3)(said_of)
rule("laws", "(give|grant [<host:_>] | <host:_> :) <gifts:laws> {affects=host}")(said_of)
rule("laws", "[it is] <gifts:laws> {affects=self}", penalty=3)(said_of)
rule("laws", "<topic:affects> [:] <gifts:laws>", penalty=3)(said_of)
rule("laws", "<law>")(lambda law: (law,))


@rule("laws", "<self:_> and <every:others> [each] <statements:laws>")
def _this_and_others(others: Filter, laws: Laws) -> Laws | None:
    theirs = said_of(replace(others, other=True), laws)
    return theirs and laws + theirs


@rule("laws", "no <nominals:affects> can|may <bans>")
def _nobody_can(affects: Filter, bans: tuple[Draft, ...]) -> Laws:
    return (Static(affects=affects, cannot=bans),)


_PASSIVES: dict[str, Draft] = {
    "block": ("be_blocked",),
    "intercept": ("be_intercepted",),
    "defend": ("be_blocked", "be_intercepted"),
    "hunt": ("be_hunted",),
}


@rule(
    "laws",
    "(<every:other> cannot | only <bare:other> can|may {only=true}) <bans> "
    "(<self:affects> ['s hunt] | <host:affects> | (it | its hunt) {affects=self})",
)
def _cannot_touch(
    affects: Draft, bans: tuple[str, ...], other: Filter, only: bool = False
) -> Draft:
    if not set(bans) <= set(_PASSIVES):
        return None
    other = replace(other, controller="any") if other.controller == BARE else other
    limits = forbidden(tuple(each for ban in bans for each in _PASSIVES[ban]), other, only)
    return limits and said_of(affects, limits)


@rule(
    "laws", "the first <nominals:card> [that] <player> invoke|play (each | per) turn <statements>"
)
def _first_each_turn(card: Filter, player: Draft, statements: Laws) -> Laws | None:
    if not all(isinstance(law, CostChange) for law in statements):
        return None
    laws = tuple(replace(law, once_per_turn=True) for law in statements)
    return said_of(merged(card, Filter(controller=player)), laws)


@rule("laws", "(<player> | =players|=zoowalkers {player=any}) cannot play|invoke <bare:card>")
def _cannot_play(player: Draft, card: Filter) -> Laws | None:
    card = merged(card, Filter(controller=player))
    return card and (Prohibition(card=card),)


@rule(
    "laws",
    "<possessor:affects> (damage {damage=true} | defense {defense=true} | damage and defense "
    "{damage=true} {defense=true}) is [each] [equal to] <amount>",
)
def _defined_stats(affects: Draft, amount: Draft, **stats: bool) -> Laws:
    return (Static(affects=affects, **{f"base_{stat}": amount for stat in stats}),)


rule("laws", "<possessor:affects> corpse value is <integer:corpse_value>")(
    lambda **fields: (Static(**fields),)
)


@rule(
    "laws",
    "<opponent:_> cannot target <topic:affects> [with (<opposing_effects:_> | <bare:other>)]",
)
def _cannot_target(affects: Draft, other: Draft = None) -> Draft:
    return said_of(affects, forbidden(("be_targeted",), other) or ())


rule("laws", "<opponent:_> cannot choose|target <topic:affects> (as a hunt target | for [a] hunt)")(
    lambda affects: (Static(affects=affects, cannot=("be_hunted",)),)
)


@rule("laws", "<losses:*> is (disabled | not applicable) [for <every:affects>]")
def _disabled(affects: Filter = ANY_ANIMAL, **losses: Draft) -> Laws:
    return (Static(affects=affects, **losses),)


rule(
    "laws",
    "[opposing] hunter must (target | hunt | choose) <self:affects>",
    "<opponent:_> must hunt <self:affects> [first]",
)(lambda affects: (Static(affects=affects, can=("lure",)),))
rule(
    "laws", "<opponent:_> cannot target|choose <topic:affects> (with | for) hunt or [card] effect"
)(lambda affects: (Static(affects=affects, cannot=("be_hunted", "be_targeted")),))


@rule("laws", "only <bare:able> can|may <bans>")
def _only_these(able: Filter, bans: tuple[Draft, ...]) -> Laws | None:
    others = Filter(none_of=(able,))
    return (Static(affects=others, cannot=bans),) if able.controller == "any" else None


@rule("laws", "<opponent:_> cannot <bans> <topic:affects>")
def _opponent_cannot(bans: tuple[str, ...], affects: Draft) -> Draft:
    if not set(bans) <= set(_PASSIVES):
        return None
    return (Static(affects=affects, cannot=tuple(each for ban in bans for each in _PASSIVES[ban])),)


rule(
    "laws",
    "[animalia] cannot ambush|intercept <self:affects> 's hunt",
    "<self:affects> 's hunt cannot be ambushed|intercepted",
    "its hunt cannot be ambushed|intercepted {affects=self}",
)(lambda affects: (Static(affects=affects, cannot=("be_intercepted",)),))


@rule(
    "prevention",
    "prevent (all | <integer:by> [of the]) "
    "[fight|combat {only=fights} | non fight|combat {only=effects}] damage "
    "([that] [would be] [dealt] to <topic:affects> | [that] <topic:affects> would take) "
    "[<from_what:*>]",
    "prevent all [fight|combat {only=fights}] damage ([that] [would be] [dealt] by <topic:affects> "
    "| [that] <topic:affects> would deal) {dealt=true}",
    "reduce [all | the] [fight|combat {only=fights}] damage [dealt] to <topic:affects> by "
    "<integer:by>",
)
def prevention(by: int = 0, **fields: Draft) -> DamageChange:
    return DamageChange(change=-by or None, **fields)


rule(
    "law",
    "prevent the first <integer:by> damage [that would be] dealt to <topic:affects> each turn "
    "{once_per_turn=true}",
    "(if | when | each|every time) (<topic:affects> would (take | be dealt) "
    "[fight|combat {only=fights}] damage | "
    "(a source | something) would deal damage to <topic:affects>) , (prevent (<integer:by> of "
    "(it | that damage) | it | that damage) | reduce (it | that damage) by <integer:by> | "
    "it take <integer:by> less [damage] [instead])",
    "the first time (<topic:affects> would (take | be dealt) damage) each turn , "
    "prevent (that damage | it | <integer:by> of (it | that damage)) {once_per_turn=true}",
)(prevention)
alias("law", "<prevention>")


@rule("laws", "<bare:other> deal no damage to <topic:affects>", penalty=1)
def _harmless(other: Filter, affects: Draft) -> Laws:
    return (DamageChange(affects=affects, other=other),)


rule(
    "laws",
    "you can|may consume <self:affects> [on | in] the [same] turn [that] "
    "(you play|invoke it | it enter|arrive)",
)(lambda affects: (Static(affects=affects, can=("be_consumed_at_once",)),))
rule(
    "laws",
    "<opposing_effects:_> cannot (exhaust {ban=be_exhausted} | target {ban=be_targeted} | "
    "kill {ban=be_killed} | destroy {ban=be_destroyed}) <topic:affects>",
)(lambda affects, ban: (Static(affects=affects, cannot=(ban,)),))
rule("laws", "[opposing] <keyword> (cannot kill | have no effect on) <topic:affects>")(
    lambda keyword, affects: (
        said_of(affects, forbidden(("be_killed",), Filter(keywords=(keyword,))) or ())
        if keyword == NEUROTOXIN
        else None
    )
)


@rule(
    "ability",
    "[<self:_>] (attach|equip [<self:_>] [only] [to | onto] | go on | play [<self:_>] [only] =on) "
    "(<one:to> | <bare:to>) [only]",
    "[<self:_>] (can|may only | can|may | must) be attached|equipped [only] to "
    "(<one:to> | <bare:to>)",
    "<bare:to> only",
)
def _attaches(to: Filter) -> Attachment:
    return Attachment(to=replace(to, controller=WEARER) if to.controller == "any" else to)


# What players cannot do


@rule(
    "player_law",
    "(<player> | =players|=zoowalkers {player=any}) cannot <bans>",
    "no [more] (attack|attacking {ban=attack} | hunt|hunting {ban=hunt}) "
    "[can|may be declared | is allowed] {player=any}",
    "(=attacks {ban=attack} | =hunts {ban=hunt}) cannot be declared {player=any}",
    "(nobody | no zoowalker | no 1) can|may <bans> {player=any}",
)
def _player_cannot(player: Draft, ban: Draft = None, bans: tuple[Draft, ...] = ()) -> Draft:
    bans = bans or (ban,)
    is_choice = set(bans) <= {"attack", "attack_directly", "hunt", "block", "intercept", "defend"}
    return Static(affects=Filter(controller=player), cannot=bans) if is_choice else None


alias("law", "<player_law>")


@rule("law", "<players:player> may|can play [up to] <integer:count> resource (each | per | a) turn")
def _resource_plays(player: Draft, count: int) -> Allowance:
    return Allowance(player=player, of="resource_plays", change=count - 1)


# Conditions

alias("proviso", "(while | [for] as|so long as | if | only while|if | once) <condition>")
alias("proviso", "<turn_limit>", "=when <condition>", penalty=1)
rule("proviso", "unless <condition>")(negation)
rule("proviso", "in <one:card>")(
    lambda card: InPlay(card=card) if card.type == "environment" else None
)


@rule(
    "proviso",
    "(while | when | if) (<description:card> | <doing:card>)",
    "when it (attack {state=attacking} | block {state=blocking} | hunt {state=hunting} | "
    "intercept {state=intercepting} | defend {state=defending})",
    "(during | in) (a | its) hunt {state=hunting}",
    "[on | during] the [same] turn [that] (you invoke|play (it | <self:_>) | (it | <self:_>) "
    "(enter|entered [play] | arrive | come in | is|was invoked|played)) {state=new}",
    "(against | <in_a_fight:_> against|with) <party:against>",
    "when it (hunt {state=hunting} | block {state=blocking} | fight {state=fighting}) "
    "<party:against>",
    "(while | when) <state> <bare:against>",
    penalty=1,
)
def _while_it_is(card: Filter = ANY_CARD, state: Draft = None, against: Draft = None) -> Draft:
    card = merged(card, Filter(states=(state,) if state else (), against=against))
    return card and Fits(target=IT, card=card)


def _subject_in(proviso: Draft, pronoun: Draft) -> Draft:
    """Return what "it" or "they" means after a condition, or None if that is unclear."""
    if isinstance(proviso, Fits):
        return proviso.target if isinstance(proviso.target, str) else pronoun
    if isinstance(proviso, InPlay) and proviso.card.type == "animalia" and not proviso.negated:
        return proviso.card if pronoun == THOSE else None
    return pronoun


def provided(laws: Laws, proviso: Draft, leads: bool = False) -> Laws | None:
    """Make lasting abilities depend on a condition. One about "it" narrows a filter instead."""
    found = []
    for law in laws:
        affects = getattr(law, "affects", None)
        if (
            leads
            and affects in (IT, THOSE)
            and (subject := _subject_in(proviso, affects)) != affects
        ):
            found.append(replace(law, affects=subject, condition=both(proviso, law.condition)))
        elif isinstance(affects, Filter) and getattr(proviso, "target", None) == IT:
            more = Filter(none_of=(proviso.card,)) if proviso.negated else proviso.card
            found.append(replace(law, affects=merged(affects, more)))
        else:
            found.append(replace(law, condition=both(proviso, law.condition)))
    return None if any(getattr(law, "affects", "") is None for law in found) else tuple(found)


rule("explained_laws", "<laws:draft> [<where>]")(explained)
alias("decree", "<explained_laws>")
rule(
    "decree", "<proviso> , <explained_laws:laws> {leads=true}", "<explained_laws:laws> , <proviso>"
)(provided)


@rule("decrees", "<decree:first> (, and | , but | ; | =,) <decrees:rest>", penalty=4)
def _two_decrees(first: Laws, rest: Laws) -> Laws | None:
    # A condition before or after two statements could belong to one or to both.
    return None if any(law.condition for law in first + rest) else first + rest


alias("decrees", "<decree>")


@rule("decree", "<proviso> , <laws:first> , and <laws:second>", penalty=4)
def _provided_both(proviso: Draft, first: Laws, second: Laws) -> Laws | None:
    return provided(first + second, proviso)


@rule("decree", "<laws> (, or | =,) <change> [instead] <proviso> [instead]", penalty=1)
def _or_else(laws: Laws, change: Fields, proviso: Draft) -> Laws | None:
    numbers = {"damage": 0, "defense": 0} | dict(change)
    further = type(laws[0]) is Static and difference(laws[0], condition=proviso, **numbers)
    return (*laws, further) if further else None
