"""Lasting abilities as whole statements: their subjects, and their conditions."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from engine.animalia.cards.abilities import Bestow
from engine.animalia.cards.conditions import Fits, InPlay, YourTurn
from engine.animalia.cards.filters import Filter
from engine.animalia.cards.keywords import AMBUSH, HUNT, NEUROTOXIN, PROWL
from engine.animalia.cards.statics import (
    Allowance,
    Attachment,
    AttackCap,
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
    both,
    explained,
    merged,
    scaled,
)
from engine.animalia.reader.grammar import Source, alias, lookahead, record, rule, scanner, series
from engine.animalia.reader.parser import Fields
from engine.animalia.reader.phrases.conditions import engaged, negation
from engine.animalia.reader.phrases.predicates import Laws, forbidden, immune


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
    return tuple(found) if found and all(law.affects for law in found) else None


alias("topic", "<self> | <host> | <every>")
rule("it", "it")(lambda: IT)
alias("topic", "<it>")
rule("topic", "they [all] | them")(lambda: THOSE)


@rule("topic", "<every:card> [that] <player:controller> invoke|play")
def _invoked_by(card: Filter, controller: Draft) -> Draft:
    return merged(card, Filter(controller=controller))


rule("laws", "<topic:affects> [each] <statements:laws>")(said_of)
rule("laws", "<statements:laws> {affects=self}", penalty=3)(said_of)
rule("laws", "(give|grant [<host:_>] | <host:_> :) <gifts:laws> {affects=host}")(said_of)
rule("laws", "[<self:_>] cannot gain|have <losses:*>")(
    lambda **losses: (Static(affects="self", **losses),)
)
rule("laws", "<law>")(lambda law: (law,))


@rule("laws", "([it is] | <topic:affects> [:]) <gifts:laws>", penalty=3)
def _without_a_verb(laws: Laws, affects: Draft = "self") -> Laws | None:
    # "Small Birds" does not make Small Animalia Birds.
    return None if any(getattr(law, "yields", ()) for law in laws) else said_of(affects, laws)


@rule("laws", "<self:_> and <every:others> [each] <statements:laws>")
def _this_and_others(others: Filter, laws: Laws) -> Laws | None:
    theirs = said_of(replace(others, other=True), laws)
    return theirs and laws + theirs


@rule("laws", "your <plural:first> and your <plural:last> [each] <statements:laws>")
def _two_sorts(first: Filter, last: Filter, laws: Laws) -> Laws | None:
    """Give both sorts one ability, so that a card which is of both gets it once."""
    if any(it.controller != BARE or it.other or it.type != first.type for it in (first, last)):
        return None
    sorts = tuple(replace(it, controller="any") for it in (first, last))
    return said_of(Filter(type=first.type, controller="you", any_of=sorts), laws)


rule("statement", "cannot attack you")(
    lambda: (Static(affects="self", cannot=("attack_directly",)),)
)


@rule("laws", "you can|may invoke|play <self:_> for <symbols:cost> less")
def _cheaper(cost: str) -> Laws:
    return (CostChange(affects="self", cost=cost),)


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


@rule(
    "laws",
    "<possessor:affects> <stat> (is <more_or_less:by> | is <integer:by> (higher|greater | lower "
    "{sign=-1}) | (is increased|raised | increase | go up | (is reduced|lowered|decreased | "
    "decrease | go down) {sign=-1}) by <integer:by>) [<per>]",
    "<topic:affects> have <stat> <more_or_less:by> [<per>]",
)
def _adjusted_stat(affects: Draft, stat: str, by: int, sign: int = 1, per: Draft = None) -> Draft:
    field = {"damage": "damage", "defense": "defense", "corpse_value": "value_change"}.get(stat)
    change: Draft = {field: by * sign}
    law = field and Static(affects=affects, **change)
    law = scaled(law, per) if law and per else law
    return (law,) if law else None


@rule(
    "laws",
    "(no more than | at most | only) 1 animalia can|may block (each | a | any) attacker|attack",
    "(each attack | =attacks) can|may [only] be blocked by (only | at most | no more than) "
    "1 animalia",
)
def _single_blockers() -> Laws:
    return (Static(affects=Filter(), cannot=("be_blocked_by_several",)),)


rule("laws", "<possessor:affects> corpse value is <integer:corpse_value>")(
    lambda **fields: (Static(**fields),)
)


@rule(
    "laws",
    "<opponent:_> cannot target <topic:affects> [with (<any_effects:_> | <bare:other>)]",
)
def _cannot_target(affects: Draft, other: Filter = ANY_CARD) -> Draft:
    opposing = merged(other, Filter(controller="opponent"))
    return opposing and said_of(affects, forbidden(("be_targeted",), opposing) or ())


rule(
    "laws",
    "<opponent:_> cannot choose|pick|target <topic:affects> (as a hunt target | for [a] hunt)",
)(lambda affects: (Static(affects=affects, cannot=("be_hunted",)),))


@rule(
    "laws",
    "(<losses:*> is disabled | <keywords_and:no_evasion> is not applicable) [for <every:affects>]",
)
def _disabled(affects: Filter = ANY_ANIMAL, **losses: Draft) -> Laws:
    return (Static(affects=affects, **losses),)


rule(
    "laws",
    "[<opponents:_>] hunter|hunt must (target | hunt | choose) (<self:affects> | <host:affects> | "
    "<it:affects>) [as their|the [hunt] target]",
    "<opponent:_> must hunt <self:affects> [first]",
)(lambda affects: (Static(affects=affects, can=("lure",)),))
rule(
    "laws", "<opponent:_> cannot target|choose <topic:affects> (with | for) hunt or [card] effect"
)(lambda affects: (Static(affects=affects, cannot=("be_hunted",)), *_cannot_target(affects)))


@rule("laws", "only <bare:able> can|may <bans>")
def _only_these(able: Filter, bans: tuple[Draft, ...]) -> Laws | None:
    others = Filter(none_of=(able,))
    return (Static(affects=others, cannot=bans),) if able.controller == "any" else None


@rule("laws", "<opponent:_> cannot <bans> <topic:affects>")
def _opponent_cannot(bans: tuple[str, ...], affects: Draft) -> Draft:
    if not set(bans) <= set(_PASSIVES):
        return None
    return (Static(affects=affects, cannot=tuple(each for ban in bans for each in _PASSIVES[ban])),)


series("keywords_and", "keyword", ", [and]")
alias("hunts_of", "<topic> 's hunt | hunt (declared | made) by <topic>")
rule("hunts_of", "its hunt")(lambda: IT)


@rule(
    "laws",
    "[animalia] cannot ambush|intercept <hunts_of:affects>",
    "<hunts_of:affects> [against <party:prey>] cannot be ambushed|intercepted [by <party:other>]",
)
def _sure_hunts(affects: Draft, other: Draft = None, prey: Draft = None) -> Draft:
    laws = said_of(affects, forbidden(("be_intercepted",), other) or ())
    if laws and prey:
        return provided(laws, Fits(target=IT, card=engaged("hunting", prey)), of_each=True)
    return laws


@rule(
    "prevention",
    "prevent (all | <integer:by> [of the]) "
    "[fight|combat {only=fights} | non fight|combat {only=effects}] damage "
    "([that] [would be] [dealt] to <topic:affects> | [that] <topic:affects> would take) "
    "[<from_what:*>]",
    "prevent all damage [that] <party:other> would deal to <topic:affects>",
    "prevent all [fight|combat {only=fights}] damage ([that] [would be] [dealt] by <topic:affects> "
    "| [that] <topic:affects> would deal) {dealt=true}",
    "reduce [all | the] [fight|combat {only=fights}] damage [dealt] to <topic:affects> by "
    "<integer:by>",
)
def prevention(by: int = 0, **fields: Draft) -> DamageChange:
    return DamageChange(change=-by or None, **fields)


rule(
    "law",
    "prevent the first <integer:by> [fight|combat {only=fights}] damage ([that would be] dealt to "
    "<topic:affects> | [that] <topic:affects> would take) (each turn | <each_fight:*>) "
    "{spread=true}",
    "the first <integer:by> damage [that would be] dealt to <topic:affects> each turn is prevented "
    "{spread=true}",
    "(if | when | each|every time) <about_to_be_hurt:*> , <lessened:*>",
    "the first time (<about_to_be_hurt:*> each turn | each turn [that] <about_to_be_hurt:*>) , "
    "<lessened:*> {once_per_turn=true}",
    "[all] [fight|combat {only=fights}] damage [that would be] dealt to <topic:affects> is reduced "
    "by <integer:by>",
)(prevention)
record(
    "about_to_be_hurt",
    "(<topic:affects> | <one:affects>) would (take | be dealt) [fight|combat {only=fights}] damage "
    "[<from_what:*>]",
    "([fight|combat {only=fights}] damage would be dealt | (a source | something) would deal "
    "damage) to (<topic:affects> | <one:affects>) [<from_what:*>]",
)
record(
    "lessened",
    "prevent [<integer:by> of] (it | that damage) | reduce (it | that damage) by <integer:by>",
    "it take <integer:by> less [damage] [instead]",
    "it (take | is dealt) that much [damage] (minus | less) <integer:by> [instead]",
)


@rule(
    "law",
    "(if | when) (a attack | <one:attacker>) would deal damage to you , <lessened:*>",
    "(if | when) you would (take | be dealt) damage (from | by) (a attack | <one:attacker>) , "
    "<lessened:*>",
)
def _softens_hits(attacker: Filter = ANY_ANIMAL, **by: int) -> DamageChange | None:
    foes = merged(attacker, Filter(controller="opponent"))
    return foes and prevention(affects=foes, dealt=True, only="hits", **by)


rule(
    "law",
    "no zoowalker can|may attack with more than <integer:most> animalia (each | per | a) turn",
)(AttackCap)
alias("law", "<prevention>")


@rule(
    "laws",
    "<bare:other> deal no [fight|combat {only=fights}] damage to <topic:affects> "
    "[in [a] fight|combat {only=fights}]",
    penalty=1,
)
def _harmless(other: Filter, **fields: Draft) -> Laws:
    return (DamageChange(other=other, **fields),)


rule(
    "laws",
    "you can|may consume <self:affects> [on | in] the [same] turn [that] "
    "(you play|invoke it | it enter|arrive)",
)(lambda affects: (Static(affects=affects, can=("be_consumed_at_once",)),))
rule(
    "laws",
    "(<any_effects:_> | <opposing_effects:_> {opposing=true}) cannot (exhaust {ban=be_exhausted} | "
    "target {ban=be_targeted} | "
    "kill {ban=be_killed} | destroy {ban=be_destroyed}) <topic:affects>",
)(lambda affects, ban, opposing=False: said_of(affects, immune((ban,), opposing) or ()))
rule("laws", "<every:other> cannot target <topic:affects>", penalty=1)(
    lambda other, affects: said_of(
        affects,
        forbidden(
            ("be_targeted",),
            replace(other, controller="any") if other.controller == BARE else other,
        )
        or (),
    )
)
rule("laws", "<environments:_> (cannot | do not) affect <topic:affects>")(
    lambda affects: (Static(affects=affects, cannot=("be_affected_by_environments",)),)
)
alias("both_numbers", "damage or|and defense | stat")
rule(
    "laws",
    "<environments:_> (cannot | do not) reduce|lower (the <both_numbers:_> of <topic:affects> | "
    "(<topic:affects> 's | its {affects=self}) <both_numbers:_>)",
    "(<topic:affects> 's | its {affects=self}) <both_numbers:_> cannot be reduced|lowered by "
    "<environments:_>",
)(lambda affects: (Static(affects=affects, cannot=("be_weakened_by_environments",)),))
rule(
    "statement",
    "ignore [damage (and | or) defense | stat] penalty from <environments:_>",
)(lambda: (Static(affects="self", cannot=("be_weakened_by_environments",)),))
rule("laws", "[opposing] <keyword> (cannot kill | have no effect on) <topic:affects>")(
    lambda keyword, affects: (
        said_of(affects, forbidden(("be_poisoned",)) or ()) if keyword == NEUROTOXIN else None
    )
)


@rule(
    "ability",
    "[<self:_>] (attach|equip [<self:_>] [only] [to | onto] | go on | play [<self:_>] [only] =on) "
    "(<one:to> | <bare:to>) [only]",
    "([<self:_>] (can|may only | can|may | must) (be attached|equipped [only] to | (go | "
    "be put|played) on) | "
    "you can|may only put <self:_> on) (<one:to> | <bare:to>)",
    "<bare:to> only",
)
def _attaches(to: Filter) -> Attachment:
    return Attachment(to=replace(to, controller=WEARER) if to.controller == "any" else to)


rule("ability", "attach|equip [<self:_>] to any <nominals:to>", penalty=-1)(Attachment)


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

alias("proviso", "(while | [for] as|so long as | if | [but] only while|if | once) <condition>")
rule("proviso", "(while | [for] as|so long as) (<self:_> | it) is (in play | active)", penalty=-2)(
    lambda: _ALWAYS
)
_ALWAYS: Fits = Fits(target="self", card=ANY_CARD)
alias("proviso", "<turn_limit>", "=when <condition>", penalty=1)
rule("proviso", "unless <condition>")(negation)
rule("proviso", "in <one:card>")(
    lambda card: InPlay(card=card) if card.type == "environment" else None
)


@rule(
    "proviso",
    "(while | when | if) (<description:card> | <doing:card>)",
    "when it (attack {state=attacking} | block {state=blocking} | hunt {state=hunting} | "
    "intercept|ambush {state=intercepting} | defend {state=defending}) [, for that fight [only]]",
    "(during | in) its hunt {state=hunting} | (during | in) (a hunt | =hunts) <in_a_hunt:card>",
    "(on | during) its entry turn {state=new}",
    "[on | during] the [same] turn [that] (it | <self:_>) (enter|entered [play] | arrive | "
    "come in) {state=new}",
    "[on | during] the [same] turn [that] (you invoke|play (it | <self:_>) | (it | <self:_>) "
    "is|was invoked|played) {state=was_invoked}",
    "(against | <in_a_fight:_> against|with) <party:against>",
    "when it (hunt {state=hunting} | block {state=blocking} | fight {state=fighting}) "
    "<party:against>",
    "(while | when) [it is] <state> <bare:against>",
    "(during | in) a hunt (against | on) <party:against> {state=hunting}",
    penalty=1,
)
def _while_it_is(card: Filter = ANY_CARD, state: Draft = None, against: Draft = None) -> Draft:
    card = merged(card, engaged(state, against))
    return card and Fits(target=IT, card=card)


_IN_A_HUNT = tuple(Filter(states=(part,)) for part in ("hunting", "hunted", "intercepting"))
scanner("in_a_hunt", takes_words=False)(
    lambda source, at: [(at, Filter(type="card", any_of=_IN_A_HUNT))]
)


def _subject_in(proviso: Draft, pronoun: Draft) -> Draft:
    """Return what "it" or "they" means after a condition, or None if that is unclear."""
    if isinstance(proviso, Fits):
        return proviso.target if isinstance(proviso.target, str) else pronoun
    if isinstance(proviso, InPlay) and proviso.card.type == "animalia" and not proviso.negated:
        if pronoun == THOSE:
            return proviso.card if proviso.count > 1 else pronoun
        return None
    return pronoun


def _is_about_combat(proviso: Draft) -> bool:
    card = proviso.card if isinstance(proviso, Fits) and proviso.target == IT else ANY_CARD
    return bool(
        card.against or {"attacking", "hunting", "blocking", "intercepting"} & {*card.states}
    )


def provided(laws: Laws, proviso: Draft, leads: bool = False, of_each: bool = False) -> Laws | None:
    """Make lasting abilities depend on a condition. One that holds `of_each` narrows a filter."""
    if proviso == _ALWAYS:
        return laws
    is_brief = _is_about_combat(proviso) or isinstance(proviso, YourTurn)
    statics = [law for law in laws if type(law) is Static]
    has_more = len(laws) > 1 or any(law.changes_numbers for law in statics)
    # In "cannot block and gets +3/+0 while attacking", the ban may well hold at all times.
    if is_brief and not leads and has_more and any(law.cannot for law in statics):
        return None
    # It would strike before all its foes, though only one of them need be such a card.
    is_against = isinstance(proviso, Fits) and proviso.card.against and not proviso.card.states
    if is_against and proviso.target == IT and any("strike_first" in law.can for law in statics):
        return None
    found: list[Draft] = []
    for law in laws:
        affects = getattr(law, "affects", None)
        if type(law) is Static and _is_about_combat(proviso) and not leads:
            # "Has Hunt and gets +2/+0 while hunting" needs its Hunt before that.
            early = tuple(word for word in law.keywords if word in (HUNT, AMBUSH, PROWL))
            found += [Static(affects=law.affects, keywords=early)] * bool(early)
            law = replace(law, keywords=tuple(word for word in law.keywords if word not in early))
            if law == Static(affects=law.affects):
                if len(laws) == 1:
                    return None
                continue
        if (
            leads
            and affects in (IT, THOSE)
            and (subject := _subject_in(proviso, affects)) != affects
        ):
            found.append(replace(law, affects=subject, condition=both(proviso, law.condition)))
        elif (
            isinstance(affects, Filter)
            and of_each
            and getattr(proviso, "target", None) in (IT, THOSE)
        ):
            more = Filter(none_of=(proviso.card,)) if proviso.negated else proviso.card
            found.append(replace(law, affects=merged(affects, more)))
        else:
            found.append(replace(law, condition=both(proviso, law.condition)))
    return tuple(found) if found and all(getattr(law, "affects", True) for law in found) else None


rule("explained_laws", "<laws:draft> [<where>]")(explained)
alias("decree", "<explained_laws>")
rule(
    "decree",
    "<of_each> <proviso> , <explained_laws:laws> {leads=true}",
    "<explained_laws:laws> <unparted:_> , <of_each> <proviso>",
)(provided)
lookahead("unparted", lambda source, at: not _PARTED.search(" ".join(source.words[:at])))


@scanner("of_each", takes_words=False)
def _of_each(source: Source, at: int) -> Iterator[tuple[int, bool]]:
    """Yield whether a condition is about each card. In "Birds get … while it is", it is not."""
    says_it = bool({"it", "its"} & {*source.words[at : at + 5]})
    yield at, not says_it or (at > 0 and source.word(0) in ("each", "every", "any", "no"))


# A comma before a further statement keeps a condition at the end from reaching the first.
_PARTED: re.Pattern[str] = re.compile(
    r"^\w+ , \w|, (?:and |but )?(?:it )?(?:(?:gets?|ha(?:s|ve)|gains?|can|cannot) |[+-]\d)"
)


@rule(
    "decree",
    "[<topic:affects>] (<statements:first> | <gifts:first>) =, [and | but] [it] "
    "<statements:last> , <of_each> <proviso>",
    penalty=4,
)
def _last_provided(first: Laws, last: Laws, affects: Draft = "self", **how: Draft) -> Draft:
    always, sometimes = said_of(affects, first), provided(said_of(affects, last) or (), **how)
    return always and sometimes and always + sometimes


@rule("decree", "<explained_laws:laws> <both_sides:_>")
def _on_both_sides(laws: Laws) -> Laws | None:
    if any(
        getattr(getattr(law, "affects", None), "controller", "") not in ("any", BARE)
        for law in laws
    ):
        return None
    return tuple(replace(law, affects=replace(law.affects, controller="any")) for law in laws)


@rule("decree", "<explained_laws:laws> , (except [for] | but not) <descriptions_or:others>")
def _with_exceptions(laws: Laws, others: tuple[Filter, ...]) -> Laws | None:
    if not all(isinstance(getattr(law, "affects", None), Filter) for law in laws):
        return None
    return tuple(replace(law, affects=merged(law.affects, Filter(none_of=others))) for law in laws)


@rule("decrees", "<decree:first> (, and | , but | ; | =,) <decrees:rest>", penalty=4)
def _two_decrees(first: Laws, rest: Laws) -> Laws | None:
    # A condition before or after two statements could belong to one or to both.
    # And "Fly and Dive Animalia get +1/+0" gives this card nothing.
    only_keywords = first == (Static(affects="self", keywords=getattr(first[0], "keywords", ())),)
    others = getattr(rest[0], "affects", None)
    is_list = only_keywords and isinstance(others, Filter) and others.keywords
    conditions = [law.condition for law in first + rest]
    is_clear = not any(conditions) or all(conditions)
    return first + rest if is_clear and not is_list else None


alias("decrees", "<decree>")
lookahead("is_provided", lambda source, at: source.word(at) in ("if", "while", "as"))


@rule(
    "decrees",
    "<explained_laws:first> (, and | , but | ;) <is_provided:_> <decree:second>",
    penalty=4,
)
def _and_if(first: Laws, second: Laws) -> Laws | None:
    """Read "It gets +1/+2, and if it is an Elephant it has Prowl"."""
    subject = getattr(first[0], "affects", None)
    if isinstance(subject, Filter) or any(
        getattr(law, "affects", None) not in (IT, subject) for law in second
    ):
        return None
    return first + tuple(replace(law, affects=subject) for law in second)


@rule("decree", "<of_each> <proviso> , <laws:first> , and <laws:second>", penalty=4)
def _provided_both(first: Laws, second: Laws, **how: Draft) -> Laws | None:
    return provided(first + second, **how)


@rule(
    "decree",
    "<laws> (, or | =,) <change> [instead] <proviso> [instead] [=, and <statements:more>]",
    penalty=1,
)
def _or_else(laws: Laws, change: Fields, proviso: Draft, more: Laws = ()) -> Laws | None:
    numbers = {"damage": 0, "defense": 0} | dict(change)
    further = type(laws[0]) is Static and difference(laws[0], condition=proviso, **numbers)
    return (*laws, further, *(said_of(laws[0].affects, more) or ())) if further else None


rule(
    "law",
    "(if | when) <about_to_be_hurt:*> , ((that damage | it) is dealt to <self:_> | "
    "<self:_> take (that damage | it)) instead",
    "[all] damage [that] [would be] dealt to <topic:affects> is dealt to <self:_> instead",
)(lambda **fields: DamageChange(redirected=True, **fields))
rule("laws", "<opponent:_> cannot gain|take control of <topic:affects>")(
    lambda affects: (Static(affects=affects, cannot=("change_control",)),)
)
rule(
    "laws",
    "if (<self:_> | it) would (be put into | go to) (your | a | =the | <owners:_>) "
    "(discard [pile] | "
    "graveyard) from play , (archive it | put it (in | into) the archive) instead",
)(lambda: (Static(affects="self", can=("archived",)),))
