"""The moments that fire an ability. The phrase of each trigger is in `cards/triggers.py`."""

import re

from msgspec.structs import replace

from engine.animalia.cards import triggers
from engine.animalia.cards.conditions import Compare, Fits
from engine.animalia.cards.filters import CardCount, Filter, ThatMuch
from engine.animalia.reader.drafts import (
    ANY_ANIMAL,
    ANY_CARD,
    IT,
    SUBJECT,
    THEIR,
    Draft,
    explained,
    merged,
)
from engine.animalia.reader.grammar import alias, lookahead, record, rule, scanner

Triggers = tuple[Draft, ...]

alias(
    "which_turns",
    "(your | each of your) [own] {is=your}",
    "(each | every | any | either | a) [zoowalker 's | =players|=zoowalkers] {is=each}",
    "([each of] <opponents:_> | each opposing) {is=opposing}",
)
alias("in_a_fight", "in|during (a fight | =fights | combat)")
alias("part", *(f"{p} {{is={p}}}" for p in ("attacking", "hunting", "blocking", "intercepting")))
alias("part", "[being] hunted {is=hunted} | ambushing {is=intercepting}")
record(
    "how_it_died",
    "[<in_a_fight:_> {in_fight=true}] (in | during) a hunt {in_hunt=true}",
    "<in_a_fight:_> {in_fight=true}",
)


@rule(
    "happening",
    "(kill <one:other> while hunting | hunt and kill <one:other>) {state=defending}",
    "kill (its [hunt] prey|target | the target of its hunt) {state=hunted}",
)
def _kills_as_hunter(state: Draft, other: Filter = ANY_ANIMAL) -> Draft:
    victim = merged(other, Filter(states=(state,)))
    return victim and triggers.Kills(other=victim, in_hunt=True)


_MEETINGS = (triggers.Hunts, triggers.Hunted, triggers.Defends, triggers.Blocked, triggers.Fights)

# One event can be both of these, and the ability would then fire twice.
_OVERLAPPING: list[set[type]] = [
    {triggers.Enters, triggers.Invoked},
    {triggers.Dies, triggers.Collected},
    {triggers.Leaves, triggers.Dies},
    {triggers.Leaves, triggers.Consumed},
    {triggers.Leaves, triggers.Sacrificed},
]


@rule("happenings", "<happening:first> [=, <happening:second>] , or <happening:last>", penalty=2)
@rule("happenings", "<happening:first>")
def _happenings(**each: Draft) -> Triggers | None:
    """Join alternatives. In "blocks or is blocked by a Bird", the Bird belongs to both."""
    kinds = set(map(type, each.values()))
    if any(pair <= kinds for pair in _OVERLAPPING):
        return None
    *earlier, last = (
        triggers.Sacrificed(unconsumed=True)
        if when == triggers.Sacrificed() and triggers.Consumed() in each.values()
        else when
        for when in each.values()
    )
    party = last.other_party
    fields = [
        ("target" if isinstance(t, triggers.Hunts) else "other") * isinstance(t, _MEETINGS)
        for t in earlier
    ]
    shared = (
        replace(trigger, **{name: party}) if party and name and not trigger.other_party else trigger
        for trigger, name in zip(earlier, fields, strict=True)
    )
    return (*shared, last)


record("watched", "<self:_> | <host:_> {host=true} | <one:card>")
record("watched", "<on_equipment:_> that animalia {host=true}")
lookahead("on_equipment", lambda source, at: source.card.type == "equipment" and at == 1)


@rule("occasion", "<watched:*> <happenings>")
@rule("occasion", "<happenings>", penalty=1)
def _occasion(happenings: Triggers, **watched: Draft) -> Triggers:
    return tuple(replace(trigger, **watched) for trigger in happenings)


@rule(
    "occasion",
    "[<self:_> or {this=true}] <one:card> (enter|arrive [play] | come into play) "
    "(under <whose:controller> control | on <whose:controller> side [of the field])",
    "<one:card> enter <whose:controller> field|board|side",
    "<one:card> (enter|arrive [play] | come into play) (on either side | under (either | any) "
    "zoowalker 's control) {controller=both}",
)
def _enters_for(card: Filter, controller: Draft, this: bool = False) -> Draft:
    card = merged(card, Filter(controller=controller))
    if card is None or (this and not card.other):
        return None
    return (*[triggers.Enters()] * this, triggers.Enters(card=card))


@rule("occasion", "it <happenings>", penalty=1)
def _of_topic(happenings: Triggers) -> Triggers:
    return tuple(replace(trigger, card=IT) for trigger in happenings)


@rule("occasion", "<self:_> or <one:card> <happenings>")
def _this_or_another(card: Filter, happenings: Triggers) -> Triggers | None:
    return (*happenings, *_occasion(happenings, card=card)) if card.other else None


_DEEDS: dict[str, Draft] = {
    "[would] invoke|play": triggers.Invoked(),
    "consume": triggers.Consumed(),
    "sacrifice": triggers.Sacrificed(),
    "attack with": triggers.Attacks(),
    "hunt with": triggers.Hunts(),
    "block with": triggers.Defends(blocking=True),
    "discard": triggers.Discarded(),
    "create": triggers.Enters(),
}
for _verb, _trigger in _DEEDS.items():
    rule("own_deed", _verb)(lambda trigger=_trigger: trigger)


@rule(
    "occasion",
    "<player> <own_deed:trigger> (<one:card> | <bare:card> | <self:_> | it) "
    "[<purpose:*> | from [your] hand]",
)
def _players_deed(player: Draft, trigger: Draft, card: Draft = None, **more: Draft) -> Draft:
    if more and isinstance(trigger, triggers.Sacrificed):
        trigger = triggers.Consumed()
    if more and not isinstance(trigger, triggers.Consumed):
        return None
    if card is None:
        return (replace(trigger, **more),) if player == "you" else None
    is_creation = isinstance(trigger, triggers.Enters)
    card = merged(card, Filter(controller=player, token=is_creation or None))
    return card and (replace(trigger, card=card, **more),)


record("purpose", "(as | for | to pay) [a] diet {diet_only=true}")
record("purpose", "<to_pay_for:*> <one:paying_for>")
record(
    "to_pay_for",
    "for | by | to [pay for | invoke|establish or activate | activate or invoke|establish]",
    "to activate {activation_only=true}",
    "to invoke|play|establish {invocation_only=true}",
)


@rule("occasion", "<player> (declare a attack [or [a] hunt] | attack [or hunt])")
def _player_attacks(player: Draft) -> Triggers:
    return (triggers.Attacks(card=Filter(controller=player)),)


rule("occasion", "you declare a blocker ({blocking=true} | or interceptor)")(
    lambda **how: (triggers.Defends(card=Filter(controller="you"), **how),)
)
rule("occasion", "a [opposing {controller=opponent}] attacker is declared")(
    lambda controller="any": (triggers.Attacks(card=Filter(controller=controller)),)
)


@rule("occasion", "<player> (declare a hunt | hunt)", "a hunt is declared {player=any}")
def _player_hunts(player: Draft) -> Triggers:
    return (triggers.Hunts(card=Filter(controller=player)),)


@rule(
    "occasion",
    "(a hunt is declared | <opponent:_> declare a hunt) on|against|targeting <watched:*>",
    "(a hunt target | <opponent:_> hunt) <watched:*>",
)
def _hunt_on(**watched: Draft) -> Triggers:
    return (triggers.Hunted(**watched),)


@rule(
    "done_to_this",
    "<one:other> ((hunt | declare a hunt on|against) {kind=Hunted} | block {kind=Blocked} | "
    "fight {kind=Fights} | "
    "(damage | deal damage to) {kind=Damaged}) (<self:_> | <host:_> {host=true})",
    "<one:other> (damage | deal damage to) (<self:_> | <host:_> {host=true}) <in_a_fight:_> "
    "{kind=Damaged} {in_fight=true}",
    "<one:other> deal fight|combat damage to (<self:_> | <host:_> {host=true}) {kind=Damaged} "
    "{in_fight=true}",
)
def _done_to_this(kind: str, **fields: Draft) -> Triggers:
    return (getattr(triggers, kind)(**fields),)


rule(
    "done_to_this",
    "<one:paying_for> consume <self:_> [(for | as [part of] | to pay) [its] diet {diet_only=true}]",
)(lambda **fields: (triggers.Consumed(**fields),))
rule(
    "done_to_this", "<one:other> (block or hunt | hunt or block) (<self:_> | <host:_> {host=true})"
)(lambda **fields: (triggers.Blocked(**fields), triggers.Hunted(**fields)))
alias("occasion", "<done_to_this>")
rule("cue", "(when | if | after | each|every time) <done_to_this:found> and survive", penalty=-2)(
    lambda found: (("triggers", found), ("survives", "other" if found[0].host else "that"))
)


@rule(
    "occasion",
    "<one:card> (attack you [directly] | declare a direct attack [against you])",
    "you is attacked [directly] | <opponent:_> attack you [directly]",
    "<one:card> attack your zoo",
)
def _attacks_you(card: Filter = ANY_ANIMAL) -> Draft:
    card = merged(card, Filter(controller="opponent"))
    return card and (triggers.Attacks(card=card, directly=True),)


@rule(
    "occasion",
    "<opponent:_> collect <one:card>",
    "(<watched:*> | it) (is collected by <opponent:_> | (is put into | enter | "
    "go to) <opponents:_> corpse pile)",
)
def _they_collect(card: Draft = None, **watched: Draft) -> Draft:
    if card == ANY_CARD:
        return (triggers.CorpseAdded(player="opponent"),)
    yours = card and merged(card, Filter(controller="you"))
    return None if card and not yours else (triggers.Collected(card=yours, **watched),)


@rule("occasion", "you collect <one:card>")
def _you_collect(card: Filter) -> Draft:
    card = merged(card, Filter(controller="opponent"))
    return card and (triggers.Collected(card=card),)


@rule("occasion", "<one:card> (is put into | enter | is added to | go to) your corpse pile")
def _into_your_pile(card: Filter) -> Draft:
    return (triggers.CorpseAdded(player="you"),) if card.type == "card" else _you_collect(card)


@rule("done_to_this", "you sacrifice|consume <one:card> to activate <self:_>")
def _fed_with(card: Filter) -> Draft:
    yours = merged(card, Filter(controller="you"))
    this = Filter(type="card", same_name=True, none_of=(Filter(other=True),))
    return yours and (triggers.Consumed(card=yours, paying_for=this, activation_only=True),)


@rule(
    "occasion",
    "(<one:card> | =the active <nominals:card>) is "
    "(replaced or discarded|destroyed | discarded|destroyed or replaced)",
)
def _environment_goes(card: Filter) -> Draft:
    return (triggers.Leaves(card=card),) if card.type == "environment" else None


rule("occasion", "<event>")(lambda event: (event,))


@rule("trigger", "after [a attack|hunt in which] <says_declared> <occasion>")
def _after(occasion: Triggers, says_declared: bool) -> Triggers | None:
    found = tuple(map(_afterward, occasion))
    is_early = any(isinstance(t, (*DECLARATIONS, triggers.Fights)) for t in found)
    return found if says_declared or not is_early else None


scanner("says_declared", takes_words=False)(
    lambda source, at: [(at, any(w.startswith("declare") for w in source.words))]
)


def _afterward(trigger: Draft) -> Draft:
    """Return the trigger that follows a fight, for one that comes before it."""
    about: dict[str, Draft] = {name: getattr(trigger, name, None) for name in ("card", "host")}
    if trigger == triggers.Defends(intercepting=True, **about):
        return triggers.Intercepted(**about)
    return triggers.FightEnds(**about) if trigger == triggers.Fights(**about) else trigger


alias("trigger", "(when | each|every time | as | once) <occasion>")


@rule("trigger", "if <occasion>", penalty=4)
def _if_it_happens(occasion: Triggers) -> Triggers | None:
    """Read "if this dies" as a trigger, but not "if this is damaged", which is a state."""
    states = triggers.BecomesExhausted | triggers.Damaged | triggers.WouldDie
    return None if any(isinstance(trigger, states) for trigger in occasion) else occasion


@rule("occasion", "(<watched:*> | it) survive a hunt")
def _survives_hunt(**watched: Draft) -> Triggers:
    parts: tuple[Draft, ...] = ("hunting", "hunted")
    return tuple(triggers.AttackEnds(survived=True, part=part, **watched) for part in parts)


rule("occasion", "(its | <self:_> 's) hunt end")(lambda: (triggers.AttackEnds(part="hunting"),))
rule("occasion", "<player:controller> (bring | put) <one:card> into play")(_enters_for)
rule("occasion", "(<opponent:_> | a zoowalker) collect (<self:_> | it)")(
    lambda: (triggers.Collected(),)
)
rule(
    "occasion",
    "(<self:_> 's | its) hunt kill (its target {state=hunted} | a animalia {state=defending})",
)(lambda state: (_kills_as_hunter(state),))


@rule("occasion", "(<watched:*> | it) collect (<one:other> | a victim)")
def _collects(**fields: Draft) -> Triggers:
    return triggers.Kills(collected=True, **fields), triggers.Captures(**fields)


rule("occasion", "(<self:_> | it) collect a hunt victim")(lambda: (triggers.Kills(in_hunt=True),))
rule("occasion", "a attack is declared {player=any}")(_player_attacks)
rule("occasion", "(<self:_> 's | its) attack is not blocked")(lambda: (triggers.Unblocked(),))
rule("occasion", "(a | 1 or more) [<counter>] counter is put|placed on <watched:*>")(
    lambda **fields: (triggers.GainsCounters(**fields),)
)
rule("trigger", "after a successful hunt")(lambda: (triggers.AttackEnds(won_hunt=True),))
rule("shorthand", "on being <happenings>")(lambda happenings: happenings)
rule("shorthand", "<which_turns:whose> (end {kind=TurnEnds} | start {kind=TurnStarts}) (: | =,)")(
    lambda whose, kind: (getattr(triggers, kind)(whose=whose),)
)
rule("occasion", "a hunt is declared against you")(lambda: _player_hunts("opponent"))


@rule(
    "cue",
    "when <player> invoke|play your|their (second {value=2} | third {value=3} | first {value=1}) "
    "<nominals:card> (each | in a | of the | per) turn",
)
def _nth_card(player: Draft, value: int, card: Filter) -> Draft:
    card = merged(card, Filter(controller=player))
    if card is None or player == "any":
        return None
    so_far = CardCount(card=replace(card, among="invoked"))
    is_nth = Compare(amount=so_far, relation="exactly", value=value)
    return (("triggers", (triggers.Invoked(card=card),)), ("condition", is_nth))


rule("happening", "attack and is blocked [by <one:other>]")(triggers.Blocked)
rule("happening", "is targeted for a hunt")(triggers.Hunted)
rule("shorthand", "<happenings> :", penalty=2)(lambda happenings: happenings)
rule("trigger", "<step>")(lambda step: (step,))


@rule(
    "trigger",
    "when <occasion:first> , (or (when | <has_subject:_>) | and when) <occasion:second>",
    penalty=3,
)
def _two_occasions(first: Triggers, second: Triggers) -> Triggers:
    return first + second


lookahead(
    "has_subject",
    lambda source, at: not re.fullmatch(r"is|hunt|\w+ed|(?!this)\w+s", source.word(at)),
)


lookahead("one_sided", lambda source, at: source.card.type != "environment")
_SHORTHAND = {
    "battlecry | invoke (: | —) | on (invoke | [its] invocation | play)": triggers.Invoked(),
    "on (entry | arrival | enter [play] | entering [play]) | enter play": triggers.Enters(),
    "deathrattle | on death": triggers.Dies(),
    "on attack": triggers.Attacks(),
    "on hunt": triggers.Hunts(),
    "on block": triggers.Defends(blocking=True),
    "on (consume | consumption)": triggers.Consumed(),
    "on [a] [direct] hit [zoowalker] | unblocked hit :": triggers.Hits(),
    "unblocked [attack] :": triggers.Unblocked(),
    "on kill": triggers.Kills(),
    "start of turn <one_sided:_> (: | — | =,)": triggers.TurnStarts(),
    "end of turn <one_sided:_> (: | — | =,)": triggers.TurnEnds(),
}
for _words, _trigger in _SHORTHAND.items():
    rule("shorthand", _words)(lambda trigger=_trigger: (trigger,))


rule("occasion", "<is_alien:_> you activate <self:_>")(lambda: (triggers.Invoked(),))


@rule("occasion", "<player> activate <one:card>")
def _activates(player: Draft, card: Filter) -> Draft:
    """Only an Alien or an Ability card is activated by playing it."""
    return (
        _players_deed(player, triggers.Invoked(), card)
        if card.type in ("alien", "ability")
        else None
    )


# The first time is over even if its "you may" is declined.
record("is_first", "{first_only=true} {plain=true}")
record("first_of_turn", "(each | in a | per) turn {once_per_turn=true} <is_first:*>")
rule("triggers", "<trigger:draft> [<where>]")(explained)
record(
    "cue",
    "<turn_limit:condition> , <triggers>",
    "if <condition> <triggers>",
    "<triggers> [<turn_limit:condition>] [for the first time <first_of_turn:*>]",
    "the first time (<occasion:triggers> <first_of_turn:*> | "
    "<first_of_turn:*> [that] <occasion:triggers>)",
    "the first time <occasion:triggers> (each | in a | per | "
    "this) game {once_per_game=true} <is_first:*>",
    "the first time <occasion:triggers> <turn_limit:condition> {once_per_turn=true} <is_first:*>",
    "<triggers> while <in_combat:condition>",
    "<triggers> [while] <in_a_swarm:condition>",
    "<triggers> (and | while) <says_you:_> <condition>",
    "<shorthand:triggers>",
    "<happenings:triggers> ?",
    "when <batch:triggers> [<turn_limit:condition>] {at_once=true}",
)
rule("in_combat", "[it is] <part>", penalty=1)(
    lambda part: Fits(target=SUBJECT, card=Filter(type="card", states=(part,)))
)


@rule("in_a_swarm", "<swarm_clause:card> | (in | as [part of]) a swarm")
def _in_a_swarm(card: Filter | None = None) -> Fits:
    return Fits(target=SUBJECT, card=replace(card or Filter(states=("swarming",)), type="card"))


@rule(
    "cue",
    "the first time each zoowalker <own_deed:trigger> <one:card> "
    "((each | in a) turn | (on | during | in) [each of] their turn {on_your_turn=true})",
    "the first time each turn [that] each zoowalker <own_deed:trigger> <one:card>",
)
def _first_for_each(trigger: Draft, card: Filter, **turn: bool) -> Draft:
    card = merged(card, Filter(controller="you"))
    flags = (("each_player", True), ("once_per_turn", True), ("first_only", True), *turn.items())
    return card and (("triggers", (replace(trigger, card=card),)), *flags)


record(
    "cue",
    "(when | if | after | each|every time) <occasion:triggers> and [it] survive [it | "
    "the fight] {survives=true}",
    "the first time (each turn [that] <occasion:triggers> and survive | "
    "<occasion:triggers> and survive each turn) {survives=true} {once_per_turn=true}",
)
rule("cue", "(when | each|every time) (<watched:*> | it) win a fight")(
    lambda **watched: (
        ("triggers", (triggers.Kills(in_fight=True, **watched),)),
        ("survives", True),
    )
)
rule(
    "cue",
    "(when | if | after | each|every time) (<watched:*> | it) survive a hunt [that] it declared",
)(lambda **watched: (("triggers", (triggers.Hunts(**watched),)), ("survives", True)))
rule("cue", "when <watched:*> survive (damage | being damaged)")(
    lambda **watched: (("triggers", (triggers.Damaged(**watched),)), ("survives", True))
)


@rule("cue", "after (<watched:*> | it) <not_declared:_> <happenings>", penalty=-1)
def _after_attack(happenings: Triggers, **watched: Draft) -> Draft:
    """Read "after this attacks" as the end of that attack, whether or not it fought."""
    found = _occasion(happenings, **watched)
    early = (*DECLARATIONS, triggers.Fights, triggers.Unblocked)
    is_declaration = all(isinstance(t, early) and _afterward(t) == t for t in found)
    return (("triggers", found), ("at_end", True)) if is_declaration else None


DECLARATIONS = (
    triggers.Attacks,
    triggers.Hunts,
    triggers.Hunted,
    triggers.Defends,
    triggers.Blocked,
)
lookahead("not_declared", lambda source, at: not source.word(at).startswith("declare"))


rule("batch", "1 or more <nominals:card> <happenings>")(_occasion)
rule("batch", "<player> <own_deed:trigger> 1 or more <nominals:card>")(_players_deed)
rule("occasion", "<self:_> is ravaged from (your | the) zoo")(lambda: (triggers.Ravaged(),))
rule("occasion", "<player> (add | put) a card (to | into) your|their corpse pile")(
    lambda player: (triggers.CorpseAdded(player=player),) if player != THEIR else None
)
rule("happening", "is defeated")(triggers.Dies)
rule("step", "at <which_turns:whose> end")(triggers.TurnEnds)


@rule(
    "occasion",
    "<one:card> (hit | deal damage to | damage) (you | your zoo) {kind=Hits}",
    "<one:card> attack you and is not blocked {kind=Unblocked}",
    "a attack [against you] (go unblocked | is not blocked) {kind=Unblocked}",
    "you (take | is dealt) damage from a [direct] attack {kind=Hits}",
)
def _comes_at_you(kind: str, card: Filter = ANY_ANIMAL) -> Draft:
    card = merged(card, Filter(controller="opponent"))
    return card and (getattr(triggers, kind)(card=card),)


@rule(
    "cue", "when you (take | is dealt) <fixed_bound:*> damage (from | in) (a [single] | 1) attack"
)
def _hit_hard(**bound: Draft) -> Draft:
    return ("triggers", _comes_at_you("Hits")), ("condition", Compare(amount=ThatMuch(), **bound))


alias("by_hunting", "(in | during | through | from | with) a hunt")
rule("happening", "is collected <by_hunting:_> {in_hunt=true} {collected=true}")(triggers.Dies)
rule("happening", "collect <one:other> <by_hunting:_> {in_hunt=true}")(triggers.Kills)


@rule(
    "occasion",
    "(you {victim=opponent} | <opponent:_> {victim=you}) collect <one:card> <by_hunting:_>",
)
def _collects_in_a_hunt(victim: Draft, card: Filter) -> Draft:
    card = merged(card, Filter(controller=victim))
    return card and (triggers.Dies(card=card, in_hunt=True, collected=True),)


@rule("cue", "after <done_to_this:triggers>", penalty=-1)
def _after_meeting(triggers: Triggers) -> Draft:
    """Read "after an Animalia fights this" as the end of that fight."""
    is_early = all(isinstance(when, _MEETINGS) for when in triggers)
    return (("triggers", triggers), ("at_end", True)) if is_early else None


@rule(
    "cue",
    "when (<watched:*> | it) (is put into | go to) (<whose_or_any:side> | =the | <owners:_>) "
    "(discard [pile] | graveyard) from play",
)
def _is_buried(side: Draft = "any", **watched: Draft) -> Draft:
    if "card" in watched:
        watched["card"] = merged(watched["card"], Filter(controller=side))
    if None in watched.values():
        return None
    return ("triggers", (triggers.Leaves(**watched),)), ("is_buried", True)


rule("done_to_this", "<one:other> attack and is blocked by <self:_>")(
    lambda other: (triggers.Defends(other=other, blocking=True),)
)
