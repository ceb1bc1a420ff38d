"""Instructions whose result lasts a while: "it gets +2/+0 and gains Fly until end of turn"."""

from msgspec.structs import replace

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Bestow, ChooseOne, Establish, Grant
from engine.animalia.cards.filters import CardCount, Filter, Selection, Stat
from engine.animalia.cards.statics import (
    Affecting,
    Allowance,
    Arrival,
    AttackCap,
    CostChange,
    DamageChange,
    DiscardPlay,
    Exposure,
    Limit,
    Prohibition,
    Static,
)
from engine.animalia.reader.drafts import (
    GIFT,
    IT,
    LIKEWISE,
    THEIR_TURN,
    UNSAID,
    Draft,
    Effects,
    merged,
    scaled,
    times,
)
from engine.animalia.reader.grammar import alias, lookahead, rule
from engine.animalia.reader.phrases.actions import about
from engine.animalia.reader.phrases.laws import said_of
from engine.animalia.reader.phrases.predicates import Laws, joined

for _until, (_, _phrase) in fx.DURATIONS.items():
    rule("until", _phrase)(lambda until=_until: until)

rule("until", "until end", penalty=1)(lambda: "turn")
rule("until", "[(during | on | in) <controllers:_>] next turn", penalty=1)(lambda: THEIR_TURN)

_NO_CHANGE = Static(affects="self")


def _lasting(laws: Laws, until: Draft) -> Effects | None:
    """Return the effects that give "it" some lasting abilities for a time."""
    effects: list[Draft] = []
    for law in laws:
        if isinstance(law, Arrival | CostChange | DiscardPlay):
            return None
        is_boost = type(law) is Static and (law.damage or law.defense or law == _NO_CHANGE)
        if is_boost and not law.floor:
            damage, defense = law.damage, law.defense
            if law.per:
                damage, defense = (times(n, CardCount(card=law.per)) for n in (damage, defense))
            effects.append(fx.Boost(target=IT, damage=damage, defense=defense, until=until))
            law = replace(law, damage=0, defense=0, per=None)
        if law != _NO_CHANGE:
            ability = law.ability if isinstance(law, Bestow) else law
            effects.append(Grant(target=IT, ability=ability, until=until))
    return tuple(effects) or None


@rule(
    "changes",
    "<statements:laws> , <until> [<per>]",
    "(gain <gifts:laws> [<per>] | permanently get|gain <gifts:laws> {until=always})",
    "permanently <statements:laws> {until=always}",
)
@rule("changes", "<statements:laws> {until=unsaid}", penalty=2)
def _changes(laws: Laws, until: Draft = GIFT, per: Draft = None) -> Draft:
    effects = _lasting(laws, until)
    if effects and per:
        first = scaled(effects[0], per) if len(effects) == 1 else None
        return first and (first,)
    return effects


rule("changes", "<undergoing>")(lambda undergoing: (undergoing,))


@rule("all_changes", "<changes:first> [, (and | but) <all_changes:rest>]")
def _all_changes(first: Effects, rest: Effects = ()) -> Effects | None:
    is_open = rest and any(getattr(effect, "until", "") in (GIFT, UNSAID) for effect in first)
    if is_open and any(hasattr(effect, "until") for effect in rest):
        return None
    # In "gets +4/+0 this turn and must attack", the duration goes on.
    until = getattr(first[-1], "until", UNSAID)
    return first + tuple(
        replace(effect, until=until) if getattr(effect, "until", "") == UNSAID else effect
        for effect in rest
    )


rule("deed_list", "[have] <subject> [each | also | then] <all_changes:effects>")(about)
rule(
    "deed_list", "<after_colon:_> <third_person:_> <all_changes:effects> {subject=self}", penalty=4
)(about)
lookahead("after_colon", lambda source, at: source.word(at - 1) == ":")


@rule(
    "deed_list",
    "<reference:subject> (also <all_changes:effects> | <all_changes:effects> (as well | too))",
    penalty=-1,
)
def _likewise(subject: Draft, effects: Effects) -> Effects | None:
    if any(getattr(effect, "until", "") not in (GIFT, UNSAID) for effect in effects):
        return None
    return about(subject, tuple(replace(effect, until=LIKEWISE) for effect in effects))


@rule("deed_list", "<until> , <subject> [each] <statements:laws>")
def _until_first(until: Draft, subject: Draft, laws: Laws) -> Draft:
    effects = _lasting(laws, until)
    return effects and about(subject, effects)


rule("gift", "[a additional] <change:*> | <grants:*>")(
    lambda **fields: (Static(affects="self", **fields),)
)
rule("gift", "<quoted_abilities:abilities>")(
    lambda abilities: tuple(Bestow(affects="self", ability=ability) for ability in abilities)
)
rule("gifts", "<gift:first> [, [and] <gifts:rest>]")(lambda first, rest=(): joined(first, rest))


@rule(
    "deed_list",
    "give|grant <subject> <gifts:laws> ([<until>] [<per>] | <per> <until>)",
    "give|grant <gifts:laws> to <subject> [<until>]",
    "<until> , give <subject> <gifts:laws>",
    "permanently give <subject> <gifts:laws> {until=always}",
    "gain|get <gifts:laws> (<until> [<per>] | <per> <until>) {subject=self}",
    "gain <gifts:laws> [<per>] {subject=self}",
)
@rule("deed_list", "(<subject> | {subject=self}) <gifts:laws> [<per>] , <until>", penalty=3)
def _give(subject: Draft, **gift: Draft) -> Draft:
    effects = _changes(**gift)
    return effects and about(subject, effects)


@rule(
    "action",
    "(switch | swap) (<possessor:target> damage and defense | the damage and defense of <target>) "
    "<until>",
)
def _swap(target: Draft, until: Draft) -> Grant:
    return Grant(target=target, ability=Static(affects="self", swapped=True), until=until)


@rule(
    "action",
    "(set | change) (<possessor:target> (damage {stat=damage} | defense {stat=defense}) | "
    "the (damage {stat=damage} | defense {stat=defense}) of <target>) to <integer:value> [<until>]",
)
def _set(target: Draft, stat: str, value: Draft, until: Draft = GIFT) -> Grant:
    return Grant(
        target=target, ability=Static(affects="self", **{f"base_{stat}": value}), until=until
    )


@rule(
    "action",
    "prevent all [fight|combat {only=fights}] damage "
    "([that] [would be] [dealt] (to | by {dealt=true}) <subject:target> | [that] <subject:target> "
    "would (take | deal {dealt=true})) [by <party:other>] <until>",
)
def _prevent_all(target: Draft, until: Draft, **fields: Draft) -> Grant:
    return Grant(target=target, ability=DamageChange(affects="self", **fields), until=until)


@rule(
    "deed_list",
    "prevent all [fight|combat {only=fights}] damage [that] [would be] [dealt] to and [dealt] by "
    "<subject:target> <until>",
    "prevent all [fight|combat {only=fights}] damage [that] <subject:target> would "
    "(deal and|or take|receive | take|receive and|or deal) <until>",
)
def _prevent_both_ways(target: Draft, **fields: Draft) -> Effects:
    return about(target, tuple(_prevent_all(IT, dealt=way, **fields) for way in (False, True)))


@rule("action", "prevent all fight|combat damage [that would be dealt] <until>")
def _prevent_fights(until: Draft) -> Establish:
    return Establish(ability=DamageChange(affects=Filter(), only="fights"), until=until)


@rule("deed_list", "prevent all damage [that would be dealt] <until>")
def _prevent_everything(until: Draft) -> Effects:
    """Stop the damage that Animalia take, and the hits that they deal."""
    changes = (DamageChange(affects=Filter(), dealt=way) for way in (False, True))
    return tuple(Establish(ability=change, until=until) for change in changes)


@rule(
    "action",
    "prevent the first|next <integer:most> damage ([that] [would be] [dealt] to <target> | "
    "[that] <target> would take) (in | during) (that | =this | the) fight",
)
def _prevent_in_this_fight(most: int, target: Draft) -> Grant:
    armour = DamageChange(affects="self", change=-most, only="fights", spread=True, per_fight=True)
    return Grant(target=target, ability=armour, until="fight")


_ABOUT_PLAYERS = (Arrival, CostChange, DiscardPlay, Allowance, AttackCap, Prohibition, Exposure)


@rule("deed_list", "<laws> <until>", "<until> , <laws>", penalty=1)
def _for_a_while(laws: Laws, until: Draft) -> Effects | None:
    """Return the lasting effects that are about players, or about cards that are yet to come."""
    if not all(isinstance(law, _ABOUT_PLAYERS) for law in laws):
        return None
    return tuple(Establish(ability=law, until=until) for law in laws)


@rule("deed_list", "<in_general:_> (<laws> , <until> | <until> , <laws>)", penalty=-2)
def _standing(laws: Laws, until: Draft) -> Effects | None:
    """Read a ban on a group, or a gift to it for the whole game, as one for newcomers too."""
    for law in laws:
        if (
            not isinstance(law, Affecting)
            or not isinstance(law.affects, Filter)
            or law.affects.other
        ):
            return None
        is_ban = isinstance(law, Limit) or law == Static(
            affects=law.affects, cannot=getattr(law, "cannot", ())
        )
        if not (is_ban or until == "always"):
            return None
    return tuple(Establish(ability=law, until=until) for law in laws)


lookahead(
    "in_general",
    lambda source, at: {"each", "permanently", "good", "they"}.isdisjoint(source.words[at:]),
)


@rule("action", "<player_law:ability> <until>", "<until> , <player_law:ability>")
def _players_for_a_while(ability: Static, until: Draft) -> Establish:
    return Establish(ability=ability, until=until)


@rule(
    "action",
    "(reduce|lower {sign=-1} | increase|raise) (<possessor:target> <stat> | "
    "the <stat> of <target>) "
    "by <integer:by> [, to a minimum of 0] , <until>",
)
def _adjust(target: Draft, stat: str, by: int, until: Draft, sign: int = 1) -> Draft:
    is_number = stat in ("damage", "defense")
    return fx.Boost(target=target, until=until, **{stat: by * sign}) if is_number else None


@rule(
    "deed_list",
    "<subject> gain|get [your choice of | either] <gift:first> [=, <gift:second>] , or <gift:last> "
    "<until>",
    "<subject> [also] permanently gain|get [your choice of | either] <gift:first> "
    "[=, <gift:second>] , or <gift:last> {until=always}",
    "give <subject> [your choice of | either] <gift:first> [=, <gift:second>] , or <gift:last> "
    "<until>",
)
def _gift_of_choice(subject: Draft, until: Draft, **gifts: Laws) -> Draft:
    chosen = (fx.Choose(target=subject),) if isinstance(subject, Selection) else ()
    if any(len(laws) > 1 for laws in gifts.values()) or any(
        len(laws[0].keywords) > 1 for laws in gifts.values() if isinstance(laws[0], Static)
    ):
        return None
    options = [
        _give("affected" if chosen else subject, laws=laws, until=until) for laws in gifts.values()
    ]
    return (*chosen, ChooseOne(options=tuple(option[0] for option in options)))


@rule(
    "deed_list",
    "(the next <nominals:card> [that] <player> invoke|play | <whose:player> next <nominals:card> "
    "[invocation]) (<until> <statements:laws> | <statements:laws> [<until>])",
)
def _next_card(card: Filter, player: Draft, laws: Laws, until: Draft = "always") -> Draft:
    laws = tuple(replace(law, invoked=True) if isinstance(law, Arrival) else law for law in laws)
    about = said_of(merged(card, Filter(controller=player)), laws)
    return about and tuple(Establish(ability=law, until=until, once=True) for law in about)


@rule(
    "deed_list",
    "pay (<symbols:cost> | <integer:count>) less for the next <nominals:card> you invoke|play "
    "<until>",
)
def _pay_less(card: Filter, until: Draft, **how_much: Draft) -> Draft:
    return _next_card(card, "you", (CostChange(affects="self", **how_much),), until)


@rule(
    "action",
    "=this attack (do | deal) <more_or_less:damage> damage {target=attacker} {until=attack}",
)
def _harder_attack(**fields: Draft) -> fx.Boost:
    return fx.Boost(**fields)


@rule("action", "double (<possessor:target> <stat> | the <stat> of <reference:target>) <until>")
def _double(target: Draft, stat: Draft, until: Draft) -> Draft:
    more = {stat: Stat(stat=stat, of=target)}
    return fx.Boost(target=target, until=until, **more) if stat in ("damage", "defense") else None


@rule("deed_list", "you have <quoted_abilities:abilities> <until> [for 1 use {once=true}]")
def _you_have(abilities: Effects, **fields: Draft) -> Effects:
    return tuple(Establish(ability=ability, **fields) for ability in abilities)


@rule("deed_list", "(=this | that | =the) attack|hunt <statements:laws>")
def _of_this_attack(laws: Laws) -> Effects | None:
    """Read "that Hunt can't be intercepted" as said of its attacker."""
    bans = [getattr(law, "cannot", ()) for law in laws]
    if not all(str(ban).count("be_blocked") + str(ban).count("be_intercepted") for ban in bans):
        return None
    effects = _lasting(laws, "attack")
    return effects and about("attacker", effects)


@rule(
    "deed_list",
    "choose [1 of | a keyword (: | —)] <keywords_or:keywords> (. | ; | , and | , then) "
    "[<until> ,] <subject> gain|have|get (that | =the chosen) keyword [<until>]",
)
def _chosen_keyword(keywords: tuple[str, ...], subject: Draft, until: Draft = GIFT) -> Draft:
    gifts = {f"gift_{n}": (Static(affects="self", keywords=(k,)),) for n, k in enumerate(keywords)}
    return _gift_of_choice(subject, until, **gifts) if len(gifts) > 1 else None


@rule(
    "changes",
    "can|may be consumed this turn [as though|if it|they was <keyword:_> | "
    "even though it|they (arrived | entered [play]) this turn]",
)
def _edible_now() -> Effects | None:
    return _lasting((Static(affects="self", can=("be_consumed_at_once",)),), "turn")


@rule("changes", "can|may hunt <once_more:_> [this turn]", penalty=-1)
def _hunts_again() -> Effects:
    only_hunts = Static(affects="self", cannot=("attack_directly",))
    return fx.Renew(target=IT), Grant(target=IT, ability=only_hunts)


@rule("changes", "must block ((=this | that | the) attack | <self:_> | it) [if able | if it can]")
def _must_block_it() -> Effects | None:
    return _lasting((Static(affects="self", can=("must_block",)),), "attack")


alias("your_side", "you | your zoo")


@rule(
    "action",
    "prevent all damage [that] [would be] [dealt] to <your_side:_> <until>",
    "prevent all damage [that] you would take <until>",
)
def _prevent_hits(until: Draft) -> Establish:
    foes = Filter(controller="opponent")
    return Establish(ability=DamageChange(affects=foes, dealt=True, only="hits"), until=until)


@rule(
    "action",
    "prevent all damage [that] (=this | that | =the) "
    "attack would deal [to <your_side:_> {only=hits}]",
    "prevent all damage [that] [would be] [dealt] to (<your_side:_> {only=hits} | you and your "
    "animalia) (by | from | in) (=this | that | =the) attack",
    "prevent all damage from (=this | that | =the) attack",
)
def _prevent_attack(**only: Draft) -> Grant:
    return _prevent_all("attacker", "attack", dealt=True, **only)


@rule(
    "action",
    "reduce ((=this | that | =the) attack 's damage | the damage (of | from) (=this | that | =the) "
    "attack) by <size>",
)
def _weaken_attack(size: Draft) -> Draft:
    less = -size if isinstance(size, int) else replace(size, negative=True)
    return fx.Boost(target="attacker", damage=less, until="attack")


@rule("deed_list", "<subject> <all_changes:effects> , (and | then | and then) fight <target>")
def _and_fights(subject: Draft, effects: Effects, target: Draft) -> Effects | None:
    is_chosen = isinstance(subject, Selection)
    if is_chosen and not (subject.choose and subject.count == 1):
        return None
    return *about(subject, effects), fx.Fight(
        by="affected" if is_chosen else subject, target=target
    )
