"""Single instructions, other than those whose phrases are in the class of their effect."""

from msgspec.structs import replace

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import Bestow, ChooseOne, Establish, Grant
from engine.animalia.cards.filters import CardCount, Filter, Selection, Stat
from engine.animalia.cards.statics import (
    Allowance,
    Arrival,
    CostChange,
    DamageChange,
    Prohibition,
    Static,
)
from engine.animalia.reader.drafts import (
    FIELD,
    GIFT,
    IT,
    OWN,
    UNSAID,
    Amendment,
    Both,
    Draft,
    Pronoun,
    merged,
    refined,
    scaled,
    times,
)
from engine.animalia.reader.grammar import alias, record, rule
from engine.animalia.reader.phrases.laws import Laws, joined, said_of
from engine.animalia.reader.phrases.targets import owned_by, top_cards

Effects = tuple[Draft, ...]

for _until, (_, _phrase) in fx.DURATIONS.items():
    rule("until", _phrase)(lambda until=_until: until)
alias("capturing", "with capture | , (and collect | collecting | and capture) [any | all] animalia")

# Moving cards

record(
    "place",
    "(to | into | in) your hand {to=hand} {yours=true}",
    "(to | into | in) [<owners:_> | =the | their | <opponents:_> | <controllers:_>] hand {to=hand}",
    "to your hand , whoever own it {to=hand} {yours=certain}",
    "(into | to | in) <field:_> [under your control] [, exhausted {exhausted=true} | ready] "
    "[under your control] {to=play}",
    "(on | onto | to) (the top {to=top} | the bottom {to=bottom}) [of [<owners:_> | <whose:_> | "
    "<controllers:_> | that | =the] zoo] [in (any {order=any} | [a] random {order=random} | the same) order]",
    "back [on top [of <whose:_> zoo]] [in (any {order=any} | the same) order] {to=top}",
    "(to | into | in) [<owners:_> | <whose:_> | =the] (discard [pile] | graveyard) {to=discard}",
    "(to | into | in) the archive {to=archive} | (to | into | in) your corpse pile {to=corpses}",
)


@rule("placement", "<target> [back] <place:*>")
def moved(target: Draft, to: Draft, yours: Draft = False, **how: Draft) -> Draft:
    is_search = isinstance(target, Selection) and target.is_choice and target.filter.among == "zoo"
    if is_search and target.filter.controller in ("you", OWN) and to in ("hand", "play"):
        card = replace(target.filter, among="play", controller="any")
        return fx.Search(card=card, count=target.count, up_to=target.up_to, to=to, **how)
    if to == "hand":
        return fx.ReturnToHand(target=target, yours=yours)
    if to == "discard":
        is_bare = isinstance(target, Selection) and target.filter.among == "play"
        return fx.Discard(target=refined(target, Filter(among=FIELD)) if is_bare else target)
    return fx.Move(target=target, to=to, **how)


alias("move_verb", "put|return|move|take|add|place|send|bring|bounce|get")

rule(
    "deed_list",
    "<move_verb:_> <placement:first> [=, <placement:second>] , and <placement:last>",
    "<move_verb:_> <placement:first> =, <placement:last>",
)(lambda **moves: tuple(moves.values()))
alias("action", "<move_verb:_> <placement>")


@rule("deed_list", "<move_verb:_> <placement:move> with <counters:*> [on it|them]")
def _arrives_with(move: Draft, **counters: Draft) -> Effects | None:
    is_arrival = getattr(move, "to", "") == "play"
    return (move, fx.AddCounters(target=IT, **counters)) if is_arrival else None


@rule(
    "deed_list",
    "find <selection:cards> in your zoo , show it|them , "
    "(<move_verb:_> it|them <place:*> and shuffle | shuffle and put it|them <place:*>)",
)
@rule("deed_list", "fetch|tutor <selection:cards> [from your zoo] <place:*>")
def _fetch_to(cards: Selection, **place: Draft) -> Draft:
    search = _search(cards)
    return search and (search, moved(IT, **place))


@rule("deed_list", "remove|heal all damage and [all] [<counter>] counter from <target>")
def _cleanse(target: Draft, **counter: Draft) -> Effects:
    return _about(target, (fx.Heal(target=IT), fx.RemoveCounters(target=IT, **counter)))


rule("action", "remove <integer:count> [of them] <only_counter:counter> {target=self}", penalty=2)(
    fx.RemoveCounters
)
rule(
    "action",
    "(the attacker|hunter | it) (stay | remain | is still) exhausted",
    "(its | the | that) attack [allowance] (is [still] | remain | stay) spent|used",
    penalty=1,
)(lambda: Amendment((fx.EndAttack, fx.ReturnToHand)))
rule(
    "action",
    "(its | their | all | the) [paid] cost (remain paid | stay paid | is not refunded | is still paid)",
)(lambda: Amendment((fx.Cancel,)))

rule("action", "discard <target> [to (<owners:_> | your) discard [pile]]")(fx.Discard)


@rule("action", "mill (<cards:count> | <number:count>) {controller=miller}")
@rule("action", "mill <opponent:_> [for] <number:count> {controller=opponent}")
def _mill(controller: Draft, count: Draft) -> fx.Discard:
    return fx.Discard(target=top_cards(controller, count))


@rule("action", "draw (<one:card> | a random <nominals:card>) [from your zoo]", penalty=1)
def _draw_of_a_kind(card: Filter) -> Draft:
    in_zoo = merged(card, Filter(controller=OWN, among="zoo"))
    is_plain = card.type == "card" and in_zoo == Filter(type="card", controller=OWN, among="zoo")
    return (
        None
        if is_plain or card.other or not in_zoo
        else fx.ReturnToHand(target=Selection(choose=in_zoo, pick="random"))
    )


@rule("action", "<move_verb:_> <selection:meals> from your discard [pile] (to | into) [your] hand")
def _recover_meals(meals: Selection) -> Draft:
    if meals.filter.among != "meals" or not meals.is_choice:
        return None
    return fx.Recover(card=replace(meals.filter, among="play"), count=meals.count, meals=True)  # type: ignore[arg-type]


rule("placement", "<target> back (in | from) your discard [pile] <place:*>")(
    lambda target, **place: (
        (isinstance(target, Selection)
        and moved(refined(target, Filter(controller="you", among="discard")), **place))
        or None
    )
)
rule(
    "action",
    "(archive | exile | banish) <target> {to=archive} | remove <target> from the game {to=archive}",
    "shuffle <target> [back] into [<owners:_> | <whose:_> | =the] zoo {to=shuffled}",
    "bottom <target> {to=bottom} | bounce <target> {to=hand}",
    "(keep | take | recover) <target> {to=hand} {yours=true}",
    "(=summon | revive | resurrect) <target> [, exhausted {exhausted=true}] {to=play}",
    "leave <target> on top {to=top}",
)(moved)


@rule("action", "discard (<number:count> | <cards:count>) [at random {pick=random}]", penalty=1)
def _discard_some(**how: Draft) -> fx.Discard:
    return fx.Discard(target=Selection(choose=Filter(type="card"), **how))


@rule("action", "put <cards:count> from your hand [back] on top of your zoo", penalty=-1)
def _put_back(count: Draft) -> Draft:
    return fx.PutBack(count=count) if isinstance(count, int) else None


@rule(
    "action",
    "take up to <integer:count> [other {other=true}] <nominals:card> [consumed for it {meals=true}] "
    "from your discard into hand",
    penalty=-1,
)
def _recover(card: Filter, other: bool = False, **fields: Draft) -> Draft:
    return fx.Recover(card=replace(card, other=other or card.other), **fields)


@rule(
    "action",
    "(search [through] | look through) [your|their] zoo for <selection:cards>",
    "(find | fetch | tutor [for] | search [for]) <selection:cards> (in | from) your|their zoo",
    "(search for | tutor [for]) <selection:cards>",
)
def _search(cards: Selection) -> Draft:
    if cards.choose is None or cards.pick:
        return None
    return fx.Search(card=cards.choose, count=cards.count, up_to=cards.up_to, to=UNSAID)


rule("action", "(reorder | rearrange) <reference:target> [in any order] {to=top} {order=any}")(
    moved
)
rule("action", "return <reference:target> in any order {to=top} {order=any}")(moved)
rule("action", "scry <integer:count>")(fx.Peek)


@rule("action", "reveal <whose:controller> hand")
def _reveal_hand(controller: Draft) -> fx.Look:
    hand = Filter(type="card", controller=controller, among="hand")
    return fx.Look(target=Selection(all=hand), reveal=True)


# Counters, fights and the like, told of a subject

rule("action", "gain|get|add <counters:*> {target=self}")(fx.AddCounters)
rule("action", "<damage:amount> to <target>", penalty=2)(fx.Damage)
rule("action", "<counters:*> on|to <target>", penalty=3)(fx.AddCounters)
rule("action", "reveal|show", penalty=3)(lambda: fx.Look(target=IT, reveal=True))
rule("action", "(return | add | put) <place:*>", penalty=3)(lambda **place: moved(IT, **place))
rule("action", "shuffle <target> back {to=shuffled}")(moved)
rule("action", "leave it|them (where it|they is | there)")(lambda: moved(IT, "top"))
rule("action", "create|make <integer:count>", penalty=5)(
    lambda count: fx.Create(tokens=(), count=count)
)
rule(
    "action",
    "remove a <counter> counter [from (<self:_> | it)] (; | . | =, | , and | , then) "
    "discard|sacrifice (<self:_> | it) when (the last [1 | counter] is removed | none is left | "
    "it have none [left])",
)(fx.CountDown)
rule(
    "action",
    "(collect it|them | (each | the) victim is collected | it|they is collected) (at | for) "
    "(a maximum of | at most | no more than) <integer:cap> [corpse value] [each]",
)(lambda cap: Amendment((fx.Kill,), (("max_value", cap),)))
rule("action", "fight <target>")(fx.Fight)
rule("action", "heal <damage:amount> {target=self}", penalty=1)(fx.Heal)
rule(
    "action",
    "create <number:count> (token copy | food only biomass copy {food_only=true}) of <target> "
    "never <yield_name:_> [; gone when the turn end]",
)(fx.Copy)

rule(
    "undergoing",
    "(do not | cannot) ready (in | during | on | at) (your | <controllers:_> | <opponents:_> | the) "
    "next (refresh [step|phase] | turn)",
    "(do not | cannot) ready (next turn | at the start of (your | <controllers:_>) next turn)",
    "skip its|their next (refresh | ready) [step|phase]",
    "stay|remain exhausted (in | during | through) (your | <controllers:_> | the) next refresh [step]",
)(lambda: fx.SkipReady(target=IT))
rule("undergoing", "gain|get|receive <counters:*> [<per>]")(
    lambda per=None, **fields: _per(fx.AddCounters(target=IT, **fields), per)
)
rule("undergoing", "lose (<counters:*> | all [its] [<counter>] counter)")(
    lambda **fields: fx.RemoveCounters(target=IT, **fields)
)
rule("undergoing", "(take | suffer | is dealt) <damage:amount> [<per>]")(
    lambda amount, per=None: _per(fx.Damage(target=IT, amount=amount), per)
)

rule("undergoing", "heal [<damage:amount> | <integer:amount> | all damage | fully]")(
    lambda **fields: fx.Heal(target=IT, **fields)
)
rule("undergoing", "=readies | become ready | is readied")(lambda: fx.Ready(target=IT))
rule("undergoing", "(become | is) exhausted")(lambda: fx.Exhaust(target=IT))
rule("undergoing", "is destroyed")(lambda: fx.Destroy(target=IT))
rule("undergoing", "is sacrificed")(lambda: fx.Sacrifice(target=IT))
rule("undergoing", "is discarded")(lambda: fx.Discard(target=IT))
rule("undergoing", "(return | go | is returned|put) [back] <place:*>")(
    lambda **place: moved(IT, **place)
)
rule(
    "undergoing",
    "can|may (attack|hunt [or hunt] | (block | defend) {allowance=defense}) "
    "(again | (a additional | a second | 1 more) time | once more) [this turn]",
    "(get | gain | regain) (a additional | another | its) (attack | defense {allowance=defense}) "
    "[allowance] [this turn]",
)(lambda **fields: fx.Renew(target=IT, **fields))


def _per(effect: Draft, per: Draft) -> Draft:
    return scaled(effect, per) if per else effect


def _about(subject: Draft, effects: Effects) -> Effects:
    """Give effects one target. Cards that are chosen for the first stay chosen for the others."""
    if isinstance(subject, Both):
        return _about(subject.first, effects) + _about(subject.second, effects)
    later = "affected" if isinstance(subject, Selection) else subject
    return tuple(
        replace(effect, target=later if index else subject) for index, effect in enumerate(effects)
    )


@rule(
    "deed_list",
    "[have] <subject> [also | then] deal|do <damage:amount> to <target> [<per>]",
    "[have] <subject> deal damage to <target> equal to <amount>",
    "[have|make] <subject> fight <target>",
    "<subject> and <target> fight [each other]",
    penalty=1,
)
def _strikes(subject: Draft, target: Draft, amount: Draft = None, per: Draft = None) -> Draft:
    chosen: Effects = ()
    if isinstance(subject, Selection):
        if subject.choose is None or subject.count != 1:
            return None
        chosen, subject = (fx.Choose(target=subject),), "affected"
    elif subject == IT:
        subject = Pronoun("subject")
    if amount is None:
        return (*chosen, fx.Fight(by=subject, target=target))
    by = None if subject == "self" else subject
    damage = _per(fx.Damage(by=by, target=target, amount=amount), per)
    return damage and (*chosen, damage)


@rule(
    "deed_list",
    "<reference:subject> deal <damage:amount> to <target> , and <third_person:_> <all_changes>",
)
def _strikes_and(subject: Draft, target: Draft, amount: Draft, all_changes: Effects) -> Draft:
    return _strikes(subject, target, amount) + _about(
        Pronoun("dealer") if subject == IT else subject, all_changes
    )


@rule("action", "(<self:_> | it) <third_person:_> <action>", penalty=2)
def _done_by_this(action: Draft) -> Draft:
    """Read "it creates a token" as "create a token", where it cannot matter who does."""
    return (
        action
        if isinstance(action, fx.Create | fx.Ravage | fx.Trophy | fx.Exhaust | fx.Kill | fx.Destroy)
        else None
    )


rule("action", "<reference:_> enter|arrive [play] exhausted", penalty=-1)(
    lambda: Amendment((fx.Create, fx.Move, fx.Search), (("exhausted", True),))
)

# Changes that last a while

_NO_CHANGE = Static(affects="self")


def _lasting(laws: Laws, until: Draft) -> Effects | None:
    """Return the effects that give "it" some lasting abilities for a time."""
    effects: list[Draft] = []
    for law in laws:
        if isinstance(law, Arrival | CostChange):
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
    return tuple(effects)


@rule(
    "changes",
    "<statements:laws> <until> [<per>]",
    "(gain <gifts:laws> [<per>] | permanently get|gain <gifts:laws> {until=always})",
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
    return None if is_open and any(hasattr(effect, "until") for effect in rest) else first + rest


rule("deed_list", "[have] <subject> [each | also | then] <all_changes:effects>")(_about)


@rule("deed_list", "<until> , <subject> [each] <statements:laws>")
def _until_first(until: Draft, subject: Draft, laws: Laws) -> Draft:
    effects = _lasting(laws, until)
    return effects and _about(subject, effects)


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
@rule("deed_list", "(<subject> | {subject=self}) <gifts:laws> <until>", penalty=3)
def _give(subject: Draft, **gift: Draft) -> Draft:
    effects = _changes(**gift)
    return effects and _about(subject, effects)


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
)
def _prevent_both_ways(target: Draft, **fields: Draft) -> Effects:
    return _about(target, tuple(_prevent_all(IT, dealt=way, **fields) for way in (False, True)))


@rule("action", "prevent all fight|combat damage [that would be dealt] <until>")
def _prevent_fights(until: Draft) -> Establish:
    return Establish(ability=DamageChange(affects=Filter(), only="fights"), until=until)


@rule("deed_list", "<laws> <until>", "<until> , <laws>", penalty=1)
def _for_a_while(laws: Laws, until: Draft) -> Effects | None:
    """Return the lasting effects that are about players, or about cards that are yet to come."""
    if not all(isinstance(law, Arrival | CostChange | Allowance | Prohibition) for law in laws):
        return None
    return tuple(Establish(ability=law, until=until) for law in laws)


@rule("action", "<player_law:ability> <until>", "<until> , <player_law:ability>")
def _players_for_a_while(ability: Static, until: Draft) -> Establish:
    return Establish(ability=ability, until=until)


@rule(
    "action",
    "(reduce|lower {sign=-1} | increase|raise) (<possessor:target> <stat> | the <stat> of <target>) "
    "by <integer:by> [, to a minimum of 0] , <until>",
)
def _adjust(target: Draft, stat: str, by: int, until: Draft, sign: int = 1) -> Draft:
    is_number = stat in ("damage", "defense")
    return fx.Boost(target=target, until=until, **{stat: by * sign}) if is_number else None


@rule(
    "deed_list",
    "<subject> gain|get [your choice of | either] <gift:first> [=, <gift:second>] , or <gift:last> "
    "<until>",
    "give <subject> [your choice of | either] <gift:first> [=, <gift:second>] , or <gift:last> <until>",
)
def _gift_of_choice(subject: Draft, until: Draft, **gifts: Laws) -> Draft:
    chosen = (fx.Choose(target=subject),) if isinstance(subject, Selection) else ()
    if any(len(laws) > 1 for laws in gifts.values()) or len(gifts["first"][0].keywords) > 1:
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
    about = said_of(merged(card, Filter(controller=player)), laws)
    return about and tuple(Establish(ability=law, until=until, once=True) for law in about)


@rule(
    "deed_list",
    "pay (<symbols:cost> | <integer:count>) less for the next <nominals:card> you invoke|play <until>",
)
def _pay_less(card: Filter, until: Draft, **how_much: Draft) -> Draft:
    return _next_card(card, "you", (CostChange(affects="self", **how_much),), until)


@rule(
    "action",
    "=this attack (do | deal) <more_or_less:damage> damage {target=attacker} {until=attack}",
)
def _harder_attack(**fields: Draft) -> fx.Boost:
    return fx.Boost(**fields)


@rule("action", "double (<possessor:target> damage | the damage of <reference:target>) <until>")
def _double(target: Draft, until: Draft) -> fx.Boost:
    return fx.Boost(target=target, damage=Stat(stat="damage", of=target), until=until)


@rule("deed_list", "you have <quoted_abilities:abilities> <until> [for 1 use {once=true}]")
def _you_have(abilities: Effects, **fields: Draft) -> Effects:
    return tuple(Establish(ability=ability, **fields) for ability in abilities)


rule("deed_list", "<action>")(lambda action: (action,))


@rule("deed_list", "<action> <per>", "<per> , <action>")
def _for_each(action: Draft, per: Draft) -> Draft:
    action = scaled(action, per)
    return action and (action,)


def as_price(effects: Effects) -> Effects:
    """Make the cards that effects choose the player's own, as those given up for a cost are."""
    return tuple(
        replace(effect, target=owned_by(effect.target, OWN))
        if hasattr(effect, "target")
        else effect
        for effect in effects
    )
