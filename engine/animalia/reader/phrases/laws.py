"""Lasting abilities: what is said of a card ("gets +1/+1 and cannot block"), and of which cards."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.animalia.cards.abilities import Bestow
from engine.animalia.cards.conditions import Fits, InPlay
from engine.animalia.cards.filters import CardCount, Filter
from engine.animalia.cards.statics import (
    BANS,
    PERMITS,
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
    BARE,
    IT,
    WEARER,
    Draft,
    Pronoun,
    merged,
    scaled,
    with_letters,
)
from engine.animalia.reader.grammar import alias, record, rule, series
from engine.animalia.reader.parser import Fields
from engine.animalia.reader.phrases.conditions import both, negation
from engine.animalia.reader.phrases.nouns import CARD

Laws = tuple[Draft, ...]
_THEM = Pronoun("they")


def about_this(kind: Draft) -> Callable[..., Draft]:
    """Return a builder of one kind of lasting ability, whose subject is filled in later."""
    return lambda **fields: kind(affects="self", **fields)


def _joined_statics(first: Static, second: Static) -> Draft:
    changes = {}
    for name, default in zip(first.__struct_fields__, _BLANK, strict=True):
        old, new = getattr(first, name), getattr(second, name)
        if new not in (default, old):
            if old != default and default != ():
                return None
            changes[name] = old + new if default == () else new
    return replace(first, **changes)


_BLANK = [getattr(Static(affects="self"), name) for name in Static.__struct_fields__]


def joined(*groups: Laws) -> Laws | None:
    """Join what is said of one subject, with all that is `Static` in one ability."""
    laws = [law for group in groups for law in group]
    statics = [law for law in laws if type(law) is Static and law.condition is None]
    whole = statics[0] if statics else None
    for static in statics[1:]:
        whole = whole and _joined_statics(whole, static)
    if statics and whole is None:
        return None
    return tuple(whole if law in statics else law for law in laws if law not in statics[1:])


def _listed(first: Fields, rest: Fields = ()) -> Fields:
    """Join fields whose values are tuples."""
    fields = dict(first)
    for name, values in rest:
        fields[name] = fields.get(name, ()) + values
    return tuple(sorted(fields.items()))


def _single(**field: str) -> Fields:
    return tuple((name, (value,)) for name, value in field.items())


# What is granted and taken away

rule(
    "grant",
    "<keyword:keywords> [keyword]",
    "the (<trait:traits> | <new_name:traits>) trait",
    "<yield_name:yields> yield",
)(_single)
rule("grant", "<yield_name:yields>", penalty=1)(_single)
rule(
    "grant",
    "first strike {can=strike_first} | deathtouch {can=kill_by_any_damage} | trample {can=overflow}",
    "reach {can=answer_fly} | menace {cannot=be_blocked_by_one} | hexproof {cannot=be_targeted}",
)(_single)
rule("grants", "<grant:first> [, [and] <grants:rest>]")(_listed)
rule("identity", "[a] <yield_name:yields> [animalia]", "[a] <trait:traits>")(_single)
rule("identities", "<identity:first> [, [and] <identities:rest>]")(_listed)
rule("loss", "<keyword:loses>", "<yield_name:loses_yields> yield")(_single)
rule("loss", "<yield_name:loses_yields>", penalty=1)(_single)
rule("losses", "<loss:first> [, [and] <losses:rest>]")(_listed)
series("keywords_or", "keyword", ", [or]")


@rule("extra_yield", "(<more_or_less:count> | a additional {count=1}) <yield_name:name> [yield]")
def _extra_yield(count: int, name: str) -> tuple[str, ...] | None:
    return (name,) * count if 0 < count < 10 else None


for _permit, _conduct in PERMITS.items():
    rule("permit", _conduct.phrase)(lambda permit=_permit: (permit,))
for _ban, _conduct in BANS.items():
    rule("ban", _conduct.phrase)(lambda ban=_ban: ban)
    if _conduct.phrase.startswith("be "):
        rule("passive_ban", _conduct.phrase[3:])(lambda ban=_ban: ban)

# Bans


@rule("bans", "<ban:first> [(=, [or | nor] | or | nor | and) <more_bans:rest>]")
def _bans(first: str, rest: tuple[str, ...] = ()) -> tuple[str, ...]:
    # The engine's word for both is "defend".
    bans = (first, *rest)
    return ("defend", *bans[2:]) if bans[:2] == ("block", "intercept") else bans


alias("more_bans", "<bans>")
rule("more_bans", "<passive_ban:first> [(=, [or | nor] | or | nor) <more_bans:rest>]")(_bans)
alias("party", "<one> | <bare> | <each>")
alias(
    "opposing_effects", "[<opponents:_>] ([card] effect | card | ability) [or|and effect|ability]"
)
alias("opposing_effects", "<opponent:_>")
alias("opposing_effects", "(card | event) or effect|ability [[that] <opponent:_> control]")


def _forbidden(bans: tuple[Draft, ...], other: Draft = None, only: bool = False) -> Laws | None:
    if other is None:
        return (Static(affects="self", cannot=bans),)
    if only:
        other = Filter(type="card", none_of=(other,))
    return tuple(Limit(affects="self", cannot=ban, other=other) for ban in bans)


rule(
    "statement",
    "cannot <bans>",
    "cannot <bans> [by | against] <party:other>",
    "cannot <bans> except [by] <party:other> {only=true}",
    "(can|may only <bans> | can|may <bans> only) [by] <party:other> {only=true}",
)(_forbidden)


@rule("statement", "cannot (<bans> by | be the target of {targeted=true}) <opposing_effects:_>")
def _immune(bans: tuple[Draft, ...] = (), targeted: bool = False) -> Laws | None:
    bans = ("be_targeted",) if targeted else bans
    is_by_effects = all(ban in _EFFECT_BANS for ban in bans)
    return _forbidden(bans) if is_by_effects else None


_EFFECT_BANS = ("be_targeted", "be_killed", "be_destroyed", "be_exhausted", "be_moved")
rule("statement", "cannot be the target of <party:other>", penalty=1)(
    lambda other: _forbidden(("be_targeted",), other)
)
rule("statement", "do not ready (in | during) (your | <controllers:_> | the) refresh [step|phase]")(
    lambda: _forbidden(("ready",))
)
rule("statement", "is unblockable")(lambda: _forbidden(("be_blocked",)))
rule("statement", "can|may only attack by hunting | can|may only hunt")(
    lambda: _forbidden(("attack_directly",))
)
rule("statement", "do not exhaust (to attack | when it attack | when attacking)")(
    lambda: (Static(affects="self", keywords=("Prowl",)),)
)

# Damage

record(
    "from_what",
    "(<in_a_fight:_> | from =fights|=attacks|combat) [from|by|with <party:other>] {only=fights}",
    "(by | from) =effects [from <party:other>] {only=effects}",
    "(from | by) <party:other> [<in_a_fight:_> {only=fights}]",
)
record(
    "to_what",
    "<in_a_fight:_> [to <party:other>] {only=fights} | by =effects [to <party:other>] {only=effects}",
    "(to | against) <party:other> [<in_a_fight:_> {only=fights}]",
    "(to <zoowalker:_> | to =players|=zoowalkers | <on_a_hit:_>) {only=hits}",
)
alias("first_time", "the first time each turn")
alias("on_a_hit", "when it hit [<zoowalker:_>] | on a [direct] hit | (with | on) direct attack")


@rule(
    "prevention",
    "prevent (all | <integer:by> [of the]) [fight|combat {only=fights}] damage "
    "([that] [would be] [dealt] to <topic:affects> | [that] <topic:affects> would take) "
    "[<from_what:*>]",
    "prevent all [fight|combat {only=fights}] damage ([that] [would be] [dealt] by <topic:affects> "
    "| [that] <topic:affects> would deal) {dealt=true}",
    "reduce [all | the] [fight|combat {only=fights}] damage [dealt] to <topic:affects> by <integer:by>",
)
def prevention(by: int = 0, **fields: Draft) -> DamageChange:
    return DamageChange(change=-by or None, **fields)


rule(
    "law",
    "prevent the first <integer:by> damage [that would be] dealt to <topic:affects> each turn "
    "{once_per_turn=true}",
    "(if | when | each|every time) (<topic:affects> would (take | be dealt) [fight|combat {only=fights}] damage | "
    "(a source | something) would deal damage to <topic:affects>) , (prevent (<integer:by> of "
    "(it | that damage) | it | that damage) | reduce (it | that damage) by <integer:by> | "
    "it take <integer:by> less [damage] [instead])",
    "the first time (<topic:affects> would (take | be dealt) damage) each turn , "
    "prevent (that damage | it | <integer:by> of (it | that damage)) {once_per_turn=true}",
)(prevention)
alias("law", "<prevention>")

# Costs


@rule(
    "predicate",
    "cost [you {yours=true}] (<symbols:cost> | <integer:count> [resource] | a resource) "
    "(less | more {more=true}) [for you {yours=true}] [to invoke|play|activate] "
    "[(<integer:repeats> | <letter:repeats>) time] "
    "[, (to a minimum of | minimum|min | but not less than) (1 | <symbols:_>) {keeps_one=true}] "
    "[<first_time:_> {once_per_turn=true}]",
    "cost [you {yours=true}] <integer:count> (less | more {more=true}) (<symbols:cost> | resource) "
    "[for you {yours=true}] [to invoke|play]",
    "is (<symbols:cost> | <integer:count>) less [for you {yours=true}] [to invoke|play]",
    "cost [you {yours=true}] a additional <symbols:cost> [to invoke|play] {more=true}",
)
def _cost_change(yours: bool = False, repeats: Draft = None, **fields: Draft) -> CostChange:
    if fields.get("more") and "cost" not in fields:
        fields["cost"] = "[Any]"
    if repeats is not None:
        fields["count"] = repeats
    return CostChange(affects=Filter(controller="you") if yours else "self", **fields)


rule("predicate", "have|gain <quoted_abilities:abilities>")(
    lambda abilities: Bestow(affects="self", ability=abilities[0]) if len(abilities) == 1 else None
)

# Statements, and their subjects


@rule("statement", "[also] <predicate> [<per>]")
def _statement(predicate: Draft, per: Draft = None) -> Laws | None:
    if per and type(predicate) is Static and per == CardCount(card=getattr(per, "card", CARD)):
        if predicate.damage or predicate.defense:
            return (replace(predicate, per=per.card),)
    predicate = scaled(predicate, per) if per else predicate
    return predicate and (predicate,)


@rule("statement", "get|gain|have <change:*> <per> <floor:_>")
def _with_floor(per: Draft, **change: Draft) -> Laws | None:
    return _statement(Static(affects="self", floor=True, **change), per)


@rule("statement", "get|gain|have (<change:*> , and <grants:*> | <grants:*> , and <change:*>)")
def _change_and_grants(**fields: Draft) -> Laws:
    return (Static(affects="self", **fields),)


@rule(
    "statement", "get|gain (damage|attack {stat=damage} | defense {stat=defense}) equal to <amount>"
)
def _gains_amount(stat: str, amount: Draft) -> Laws:
    return (Static(affects="self", **{stat: amount}),)


@rule("statements", "<statement:first> [(, [and] | , but) [it] <statements:rest>]")
def _statements(first: Laws, rest: Laws = ()) -> Laws | None:
    return joined(first, rest)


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
rule("topic", "they | them")(lambda: _THEM)


@rule("topic", "<every:card> [that] <player:controller> invoke|play")
def _invoked_by(card: Filter, controller: Draft) -> Draft:
    return merged(card, Filter(controller=controller))


rule("laws", "<topic:affects> [each] <statements:laws>")(said_of)
rule("laws", "<statements:laws> {affects=self}", penalty=3)(said_of)
rule("laws", "(give|grant [<host:_>] | <host:_> :) <gifts:laws> {affects=host}")(said_of)
rule("laws", "[it is] <gifts:laws> {affects=self}", penalty=3)(said_of)
rule("laws", "<topic:affects> <change:*>", penalty=3)(lambda **fields: (Static(**fields),))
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
    limits = _forbidden(tuple(each for ban in bans for each in _PASSIVES[ban]), other, only)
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

# Conditions

alias("proviso", "(while | [for] as|so long as | if | only while|if | once) <condition>")
alias("proviso", "<turn_limit>", "when <condition>", penalty=1)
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
    "(on | during) the turn [that] (you invoke|play (it | <self:_>) | (it | <self:_>) "
    "(enter|entered [play] | arrive | is|was invoked|played)) {state=new}",
    "(against | <in_a_fight:_> against|with) <party:against>",
    "when it (hunt {state=hunting} | block {state=blocking} | fight {state=fighting}) <party:against>",
    "(while | when) <state> <bare:against>",
    penalty=1,
)
def _while_it_is(card: Filter = CARD, state: Draft = None, against: Draft = None) -> Draft:
    card = merged(card, Filter(states=(state,) if state else (), against=against))
    return card and Fits(target=IT, card=card)


def _subject_in(proviso: Draft, pronoun: Draft) -> Draft:
    """Return what "it" or "they" means after a condition, or None if that is unclear."""
    if isinstance(proviso, Fits):
        return proviso.target if isinstance(proviso.target, str) else pronoun
    if isinstance(proviso, InPlay) and proviso.card.type == "animalia" and not proviso.negated:
        return proviso.card if pronoun == _THEM else None
    return pronoun


def provided(laws: Laws, proviso: Draft, leads: bool = False) -> Laws | None:
    """Make lasting abilities depend on a condition. One about "it" narrows a filter instead."""
    found = []
    for law in laws:
        affects = getattr(law, "affects", None)
        if (
            leads
            and affects in (IT, _THEM)
            and (subject := _subject_in(proviso, affects)) != affects
        ):
            found.append(replace(law, affects=subject, condition=both(proviso, law.condition)))
        elif isinstance(affects, Filter) and isinstance(proviso, Fits) and proviso.target == IT:
            more = Filter(none_of=(proviso.card,)) if proviso.negated else proviso.card
            found.append(replace(law, affects=merged(affects, more)))
        else:
            found.append(replace(law, condition=both(proviso, law.condition)))
    return None if any(getattr(law, "affects", "") is None for law in found) else tuple(found)


@rule("explained_laws", "<laws> [<where>]")
def _explained(laws: Laws, where: Draft = None) -> Draft:
    return with_letters(laws, where) if where else laws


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


# What players cannot do


@rule(
    "player_law",
    "(<player> | =players|=zoowalkers {player=any}) cannot <bans>",
    "no (attack|attacking {ban=attack} | hunt|hunting {ban=hunt}) [can|may be declared | is allowed] {player=any}",
    "(=attacks {ban=attack} | =hunts {ban=hunt}) cannot be declared {player=any}",
    "(nobody | no zoowalker | no 1) can|may <bans> {player=any}",
)
def _player_cannot(player: Draft, ban: Draft = None, bans: tuple[Draft, ...] = ()) -> Draft:
    bans = bans or (ban,)
    is_choice = set(bans) <= {"attack", "attack_directly", "hunt", "block", "intercept", "defend"}
    return Static(affects=Filter(controller=player), cannot=bans) if is_choice else None


alias("law", "<player_law>")


@rule(
    "laws",
    "<opponent:_> cannot target <topic:affects> [with (<opposing_effects:_> | <bare:other>)]",
)
def _cannot_target(affects: Draft, other: Draft = None) -> Draft:
    return said_of(affects, _forbidden(("be_targeted",), other) or ())


rule("laws", "<opponent:_> cannot choose|target <topic:affects> (as a hunt target | for [a] hunt)")(
    lambda affects: (Static(affects=affects, cannot=("be_hunted",)),)
)


@rule(
    "statement",
    "can|may (=fly {name=Fly} | =dive {name=Dive} | =burrow {name=Burrow} | =hunt {name=Hunt} | =ambush {name=Ambush})",
)
def _can_do(name: str) -> Laws:
    return (Static(affects="self", keywords=(name,)),)


rule(
    "statement",
    "cannot (use <losses:*> | =fly {loses=Fly} | =dive {loses=Dive} | =burrow {loses=Burrow})",
)(
    lambda **lost: _change_and_grants(
        **{k: (v,) if isinstance(v, str) else v for k, v in lost.items()}
    )
)


@rule(
    "statement",
    "(count as | provide | supply) <integer:count> <yield_name:name> [yield] "
    "[when [it is] consumed [(for | as | to pay) [a] diet]]",
)
def _counts_as_several(count: int, name: str) -> Laws | None:
    extra = (name,) * (count - 1) if 1 < count < 10 else None
    return extra and (Static(affects="self", yields=(name,), extra_yields=extra),)


@rule("laws", "<losses:*> is (disabled | not applicable) [for <every:affects>]")
def _disabled(affects: Filter = Filter(), **losses: Draft) -> Laws:
    return (Static(affects=affects, **losses),)


@rule("law", "<players:player> may|can play [up to] <integer:count> resource (each | per | a) turn")
def _resource_plays(player: Draft, count: int) -> Allowance:
    return Allowance(player=player, of="resource_plays", change=count - 1)


rule(
    "statement",
    "have|gain <grants:*> in addition to its|their [existing | other | printed] "
    "property|yield|keyword|type|trait|ability",
    "(count as | is [also]) <identities:*> in addition to its|their [existing | other] "
    "property|yield|type|trait",
)(_change_and_grants)


rule("statement", "gain <gained:*>")(_change_and_grants)
rule("statement", "lose <gained>")(
    lambda gained: _change_and_grants(**{stat: -by for stat, by in gained})
)
rule("statement", "(gain | lose {sign=-1}) <gained> <per>")(
    lambda gained, per, sign=1: _statement(
        Static(affects="self", **{stat: by * sign for stat, by in gained}), per
    )
)
rule("statement", "gain <gained:*> , and <grants:*>")(_change_and_grants)
rule(
    "laws",
    "[opposing] hunter must (target | hunt | choose) <self:affects>",
    "<opponent:_> must hunt <self:affects> [first]",
)(lambda affects: (Static(affects=affects, can=("lure",)),))
rule(
    "laws", "<opponent:_> cannot target|choose <topic:affects> (with | for) hunt or [card] effect"
)(lambda affects: (Static(affects=affects, cannot=("be_hunted", "be_targeted")),))


@rule("decree", "<laws> (, or | =,) <change> [instead] <proviso> [instead]", penalty=1)
def _or_else(laws: Laws, change: Fields, proviso: Draft) -> Laws | None:
    numbers = {"damage": 0, "defense": 0} | dict(change)
    further = type(laws[0]) is Static and difference(laws[0], condition=proviso, **numbers)
    return (*laws, further) if further else None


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
    "ability",
    "[<self:_>] (attach|equip [<self:_>] [only] [to | onto] | play [<self:_>] [only] =on) "
    "(<one:to> | <bare:to>) [only]",
    "[<self:_>] (can|may only | can|may | must) be attached|equipped [only] to (<one:to> | <bare:to>)",
    "<bare:to> only",
)
def _attaches(to: Filter) -> Attachment:
    return Attachment(to=replace(to, controller=WEARER) if to.controller == "any" else to)
