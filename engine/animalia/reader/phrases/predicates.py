"""What a lasting ability says of a card: "gets +1/+1, has Fly and cannot block"."""

from collections.abc import Callable
from functools import reduce

from msgspec.structs import replace

from engine.animalia.cards.abilities import Bestow
from engine.animalia.cards.filters import CardCount, Filter
from engine.animalia.cards.keywords import BABY, NEUROTOXIN
from engine.animalia.cards.statics import BANS, PERMITS, CostChange, DamageChange, Limit, Static
from engine.animalia.reader.drafts import Draft, merged, scaled
from engine.animalia.reader.grammar import alias, lookahead, record, rule, series
from engine.animalia.reader.parser import Fields

Laws = tuple[Draft, ...]


def about_this(kind: Draft) -> Callable[..., Draft]:
    """Return a builder of one kind of lasting ability, whose subject is filled in later."""
    return lambda **fields: kind(affects="self", **fields)


def joined(*groups: Laws) -> Laws | None:
    """Join what is said of one subject, with all that is `Static` in one ability."""
    laws = [law for group in groups for law in group]
    statics = [law for law in laws if type(law) is Static and law.condition is None]
    whole = reduce(merged, statics) if statics else None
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
    "first strike {can=strike_first} | deathtouch {can=kill_by_any_damage} | trample "
    "{can=overflow}",
    "reach {can=answer_fly} | menace {cannot=be_blocked_by_one}",
    "=defender {cannot=attack}",
)(_single)
rule("grants", "<grant:first> [[=, | and | =, and] <grants:rest>]")(_listed)
rule("identity", "[a] <yield_name:yields> [animalia]", "[a] <trait:traits>")(_single)


@rule("identities", "<identity:first> [, [and] <identities:rest>]")
def _identities(first: Fields, rest: Fields = ()) -> Fields:
    # Baby is a Yield and a keyword at once.
    return _listed((*first, *[("keywords", (BABY,))] * (first == (("yields", (BABY,)),))), rest)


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
    "any_effects",
    "([card] effect | =cards | ability) [or|and effect|ability]",
    "(card | event) or <in_lower_case:_> effect|ability",
)
# With a capital, an Ability is a type of card.
lookahead(
    "in_lower_case", lambda source, at: bool(source.word(at)) and source.typed(at, at + 1).islower()
)
alias(
    "opposing_effects",
    "<opponents:_> <any_effects:_> | <opponent:_> | <any_effects:_> [that] <opponent:_> control",
)
alias("environments", "[the active | any] environment [effect]")


def forbidden(bans: tuple[Draft, ...], other: Draft = None, only: bool = False) -> Laws | None:
    if other is None:
        return (Static(affects="self", cannot=bans),)
    # In "cannot be Hunted or targeted by Events", no Event could Hunt it.
    is_effect = other.card_type not in ("animalia", "card") or _are_no_animals(other.any_of)
    outright = tuple(ban for ban in bans if is_effect and ban in _BETWEEN_ANIMALS)
    outright = () if only or outright == bans else outright
    if only:
        other = Filter(type="card", none_of=(other,))
    limits = (Limit(affects="self", cannot=ban, other=other) for ban in bans if ban not in outright)
    return (*[Static(affects="self", cannot=outright)] * bool(outright), *limits)


_BETWEEN_ANIMALS = {
    "hunt",
    "defend",
    "block",
    "intercept",
    "be_hunted",
    "be_blocked",
    "be_intercepted",
}


def _are_no_animals(options: tuple[Filter, ...]) -> bool:
    return bool(options) and all(it.type not in (None, "animalia", "card") for it in options)


rule(
    "statement",
    "cannot <bans>",
    "cannot <bans> [by | against] <party:other>",
    "cannot <bans> except [by] <party:other> {only=true}",
    "(can|may only <bans> | can|may <bans> only) [by] <party:other> {only=true}",
)(forbidden)


@rule(
    "statement",
    "cannot (<bans> by | be [chosen as] the target of) (<any_effects:_> | "
    "<opposing_effects:_> {opposing=true})",
    "[have|gain] hexproof {opposing=true}",
    penalty=-1,
)
def immune(bans: tuple[Draft, ...] = ("be_targeted",), opposing: bool = False) -> Laws | None:
    """Return a protection from effects. Only opposing ones can Kill or Destroy in any case."""
    if not set(bans) <= {"be_targeted", "be_killed", "be_destroyed", "be_exhausted", "be_moved"}:
        return None
    is_limited = opposing and not set(bans) <= {"be_killed", "be_destroyed"}
    return forbidden(bans, Filter(type="card", controller="opponent") if is_limited else None)


rule("statement", "(is (unaffected | not affected) by | is immune to | ignore) <environments:_>")(
    lambda: forbidden(("be_affected_by_environments",))
)
rule("statement", "cannot be [chosen as] the target of <party:other>", penalty=1)(
    lambda other: forbidden(("be_targeted",), other)
)
rule(
    "statement",
    "do not ready (in | during) [your | <controllers:_> | the] refresh [step|phase]",
    "do not ready <is_lasting:_>",
)(lambda: forbidden(("ready",)))
lookahead("is_lasting", lambda source, at: source.word(at) in ("while", "for", "as", "unless"))
rule(
    "statement",
    "deal [its | their] [fight|combat] damage before the (defender | blocker | attacker | hunter) "
    "[do | can]",
)(lambda: (Static(affects="self", can=("strike_first",)),))
rule(
    "statement", "can|may [only] be blocked by (only | at most | no more than) 1 animalia|blocker"
)(lambda: forbidden(("be_blocked_by_several",)))
rule("statement", "cannot (have or gain | gain or have) <losses:*>")(
    lambda **losses: (Static(affects="self", **losses),)
)
rule(
    "statement", "have|provide|yield <yield_name:new> [yield] instead of <yield_name:old> [yield]"
)(lambda new, old: (Static(affects="self", yields=(new,), loses_yields=(old,)),))
rule("statement", "[have] hexproof from <bare:other> {bans=be_targeted}")(
    lambda bans, other: forbidden((bans,), other)
)
rule(
    "statement",
    "([is] immune to | [is] (unaffected | not affected) by) <keyword> | "
    "cannot be killed by <keyword>",
)(lambda keyword: forbidden(("be_poisoned",)) if keyword == NEUROTOXIN else None)
rule("statement", "cannot be damaged or targeted")(
    lambda: (DamageChange(affects="self"), Static(affects="self", cannot=("be_targeted",)))
)


@rule(
    "statement",
    "cannot be (targeted|chosen by | [chosen as] the target of) (opposing | <opponents:_>) "
    "(hunt (or | and) <sources:other> | <sources:other> , (or | and) hunt)",
)
def _beyond_reach(other: Filter) -> Draft:
    targeted = forbidden(("be_targeted",), merged(other, Filter(controller="opponent")))
    return targeted and (Static(affects="self", cannot=("be_hunted",)), *targeted)


rule("sources", "<any_effects:_>")(lambda: Filter(type="card"))
alias("sources", "<bare>")
rule("statement", "have|gain biomass")(
    lambda: (Static(affects="self", can=("be_consumed_at_once",)),)
)
rule("statement", "is unblockable")(lambda: forbidden(("be_blocked",)))
rule("statement", "can|may only attack by hunting | can|may only hunt")(
    lambda: forbidden(("attack_directly",))
)
rule("statement", "do not exhaust (to attack | when it attack | when attacking)")(
    lambda: (Static(affects="self", keywords=("Prowl",)),)
)

# Damage

rule("fewer", "<integer:count>")(lambda count: -count)
record(
    "changed_damage",
    "(no | <more_or_less:change> | (double | twice as much) {doubled=true}) "
    "[fight|combat {only=fights}] damage",
)
record(
    "from_what",
    "(<in_a_fight:_> | from =fights|=attacks|combat) [from|by|with <party:other>] {only=fights}",
    "(in | during) (=hunts | a hunt) [from <party:other>] {only=hunts}",
    "(by | from) =effects [from <party:other>] {only=effects}",
    "(from | by) <party:other> [<in_a_fight:_> {only=fights}]",
)
record(
    "to_what",
    "<in_a_fight:_> [to <party:other>] {only=fights} | by =effects [to <party:other>] "
    "{only=effects}",
    "(in | during) (=hunts | a hunt) [to <party:other>] {only=hunts}",
    "(to | against) <party:other> [<in_a_fight:_> {only=fights}]",
    "(to <zoowalker:_> | to =players|=zoowalkers | <on_a_hit:_>) {only=hits}",
)
record("each_fight", "(in each|every | each | per) fight {per_fight=true} {only=fights}")
alias("first_time", "the first time each turn")
alias("on_a_hit", "when it hit [<zoowalker:_>] | on a [direct] hit | (with | on) direct attack")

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

# Statements


@rule("statement", "[also] <predicate> [<per>] [as well | too]")
def _statement(predicate: Draft, per: Draft = None) -> Laws | None:
    is_boost = type(predicate) is Static and (predicate.damage or predicate.defense)
    if is_boost and isinstance(per, CardCount) and per == CardCount(card=per.card):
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


# Other ways to give and take keywords and numbers


@rule(
    "statement",
    "can|may (=fly {name=Fly} | =dive {name=Dive} | =burrow {name=Burrow} | =hunt {name=Hunt} | "
    "=ambush {name=Ambush})",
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
    "(count as | provide | supply | yield) <integer:count> <yield_name:name> [yield] "
    "[when ([it is] consumed | you consume it) [(for | as | to pay) [a] diet]]",
)
def _counts_as_several(count: int, name: str) -> Laws | None:
    extra = (name,) * (count - 1) if 1 < count < 10 else None
    return extra and (Static(affects="self", yields=(name,), extra_yields=extra),)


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
