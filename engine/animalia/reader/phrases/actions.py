"""Instructions about counters, damage and fights, and what is told of a subject: "it readies"."""

from functools import reduce

from msgspec.structs import replace

from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import ChooseOne, Establish, Grant, If, May, Together
from engine.animalia.cards.conditions import Compare, Done
from engine.animalia.cards.filters import Comparison, Computed, Filter, Selection, Stat, ThatMuch
from engine.animalia.cards.keywords import counter_bonus
from engine.animalia.reader.drafts import (
    ANY_ANIMAL,
    IT,
    ONE_OF_YOURS,
    OWN,
    SUBJECT,
    Amendment,
    Both,
    Draft,
    Effects,
    OneOf,
    Pronoun,
    merged,
    refined,
    scaled,
    times,
)
from engine.animalia.reader.grammar import alias, lookahead, rule
from engine.animalia.reader.phrases.moves import moved
from engine.animalia.reader.phrases.targets import owned_by
from engine.animalia.reader.words import CLOSE_QUOTE

alias("capturing", "with capture | , (and collect | collecting | and capture) [any | all] animalia")


rule("action", "gain|get|add <counters:*> {target=self}")(fx.AddCounters)
rule("action", "<damage:amount> to <target>", penalty=2)(fx.Damage)
rule("action", "(<counters:*> | <counter> counter) on|to <target>", penalty=3)(fx.AddCounters)
rule("action", "create|make <integer:count>", penalty=5)(
    lambda count: fx.Create(tokens=(), count=count)
)
rule(
    "action",
    "remove (a <counter> counter | 1 <only_counter:counter>) [from (<self:_> | it)] "
    "(; | . | =, | , and | , then) "
    "discard|sacrifice (<self:_> | it) when (the last [1 | counter] is removed | none is left | "
    "it have none [left])",
)(fx.CountDown)
rule(
    "action",
    "(collect it|them | (each [victim] | the victim | it|they) is collected) (at | for) "
    "(a maximum of | max | at most | no more than) <integer:cap> [corpse value] [each]",
    "(animalia collected|killed this way | it | they | each [victim]) is worth "
    "(a maximum of | max | at most | no more than) <integer:cap> [corpse value] [each]",
)(lambda cap: Amendment((fx.Kill, fx.Move), (("max_value", cap),)))
rule(
    "action",
    "collect (any | those | each 1 | any animalia | all) that die [this way]",
    "collect (any | each | all) [opposing] animalia (that die | killed) this way",
)(lambda: Amendment((fx.Damage,), (("collects", True),)))
rule("open", "if <reference:_> die this way , [you] collect it", penalty=-1)(
    lambda: (Amendment((fx.Damage,), (("collects", True),)),)
)
rule("action", "fight <target>")(fx.Fight)
rule("action", "remove <target> from combat", penalty=2)(fx.Withdraw)
rule("action", "heal <damage:amount> {target=self}", penalty=1)(fx.Heal)
rule(
    "action",
    "create <number:count> (token copy | food only biomass copy {food_only=true}) of <target> "
    "never <yield_name:_> [; gone when the turn end]",
)(fx.Copy)

rule(
    "undergoing",
    "(do not | cannot) ready (in | during | on | at) "
    "(your | <controllers:_> | <opponents:_> | the) "
    "next (refresh [step|phase] | turn)",
    "(do not | cannot) ready (next turn|refresh | at the start of (your | "
    "<controllers:_>) next turn)",
    "skip (its|their|your | <controllers:_>) next (refresh | ready) [step|phase]",
    "stay|remain exhausted (in | during | through) (your | <controllers:_> | the) next refresh "
    "[step]",
)(lambda: fx.SkipReady(target=IT))


# Only a card of your own readies in your Refresh.
rule(
    "action",
    "it (do not ready (in | during | on | at) | skip) your next refresh [step|phase]",
    penalty=-1,
)(lambda: fx.SkipReady(target=ONE_OF_YOURS))


def _gains_counters(per: Draft = None, **counters: Draft) -> Draft:
    return _per(fx.AddCounters(target=IT, **counters), per)


rule("action", "remove them [all] <only_counter:counter> {target=self}", penalty=1)(
    fx.RemoveCounters
)
rule("action", "<signed:count> fat {counter=Fat} {target=self}")(fx.AddCounters)
rule("undergoing", "gain|get|receive <counters:*> [<per>]")(_gains_counters)
rule(
    "undergoing",
    "<of_another:_> enter [play] with <counters:*> [on it] [<per>] {on_entry=true}",
    penalty=2,
)(_gains_counters)
# What this card enters with is a lasting ability, and no step of an effect.
lookahead(
    "of_another",
    lambda source, at: {"this", *source.own_name[-1:]}.isdisjoint(
        source.words[max(0, at - 2) : at]
    ),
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
alias("once_more", "again | ((a | 1) additional | a second | 1 more) time | once more")
rule("undergoing", "is killed")(lambda: fx.Kill(target=IT))
rule("undergoing", "is destroyed")(lambda: fx.Destroy(target=IT))
rule("undergoing", "is sacrificed")(lambda: fx.Sacrifice(target=IT))
rule("undergoing", "is discarded")(lambda: fx.Discard(target=IT))
rule("undergoing", "(return | go | come | is returned|put) [back] <place:*>")(
    lambda **place: moved(IT, **place)
)
rule(
    "undergoing",
    "can|may (attack [or hunt] | (block | defend) {allowance=defense}) <once_more:_> [this turn]",
    "(get | gain | regain) (a additional | another | its) (attack | defense {allowance=defense}) "
    "[allowance] [this turn]",
)(lambda **fields: fx.Renew(target=IT, **fields))


def _per(effect: Draft, per: Draft) -> Draft:
    return scaled(effect, per) if per else effect


def about(subject: Draft, effects: Effects) -> Effects:
    """Give effects one target. Cards that are chosen for the first stay chosen for the others."""
    if isinstance(subject, OneOf) and len(effects) > 1:
        options = (Together(effects=about(one, effects)) for one in (subject.first, subject.second))
        return (ChooseOne(options=tuple(options)),)
    if type(subject) is Both:
        return about(subject.first, effects) + about(subject.second, effects)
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
    "choose|pick <selection:subject> and <selection:target> (. | ; | "
    ", and) they fight [each other]",
    penalty=1,
)
def _strikes(subject: Draft, target: Draft, amount: Draft = None, per: Draft = None) -> Draft:
    chosen: Effects = ()
    if isinstance(subject, Selection):
        if subject.choose is None or subject.count != 1:
            return None
        chosen, subject = (fx.Choose(target=subject),), "affected"
    elif subject == IT:
        subject = SUBJECT
    if isinstance(target, Selection) and target.filter.other:
        others = replace(target.filter, other=False, besides=subject)
        target = replace(target, **{"choose" if target.choose else "all": others})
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
    return _strikes(subject, target, amount) + about(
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


@rule("deed_list", "remove (a | =the) <counter> counter and all damage from <reference:target>")
def _shed(target: Draft, counter: str) -> Effects:
    healed = If(condition=Done(), effects=(fx.Heal(target=target),))
    return fx.RemoveCounters(target=target, counter=counter, count=1), healed


@rule("deed_list", "remove|heal all damage and [all] [<counter>] counter from <target>")
def _cleanse(target: Draft, **counter: Draft) -> Effects:
    return about(target, (fx.Heal(target=IT), fx.RemoveCounters(target=IT, **counter)))


@rule("deed_list", "move (a | 1) <counter> counter from <self:_> (to | into) <target>")
def _move_counter(counter: str, target: Draft) -> Effects:
    """Move a counter only if there is one, and take it off only once another card has it."""
    held = Compare(amount=Stat(stat="counters", counter=counter, of="self"), value=1)
    taken = fx.RemoveCounters(target="self", counter=counter, count=1)
    steps = fx.AddCounters(target=target, counter=counter), If(condition=Done(), effects=(taken,))
    return (If(condition=held, effects=steps),)


rule(
    "action",
    "(=this | that | it | which) do not (count as|against|toward | use [up]) your [1] resource "
    "[play | drop] (for the turn | [for] this turn)",
)(lambda: Amendment((fx.Move, fx.Search)))
rule("action", "remove <integer:count> [of them] <only_counter:counter> {target=self}", penalty=2)(
    fx.RemoveCounters
)
rule(
    "action",
    "it (stay | remain | is still) exhausted",
    "(its | the | that) attack [allowance] (is [still] | remain | stay) spent|used",
    penalty=1,
)(lambda: Amendment((fx.EndAttack, fx.ReturnToHand)))
rule("action", "the attacker|hunter (stay | remain | is still) exhausted", penalty=1)(
    lambda: Amendment((fx.EndAttack, fx.ReturnToHand, fx.Redirect, fx.Prevent, Grant, Establish))
)
rule(
    "action",
    "(nobody | no 1 | no zoowalker) collect [it | them | anything | [any] corpse] "
    "[from (=this | that | the) fight]",
    "(it | they | nothing) is [not] collected <says_not:_>",
)(lambda: Amendment((fx.Fight, fx.Damage, fx.Destroy, fx.Sacrifice, fx.Spare, fx.ReturnToHand)))
lookahead("says_not", lambda source, at: len({"not", "nothing"} & {*source.words[:at][-4:]}) == 1)
rule(
    "action",
    "[its | their | all | the | any] [paid] cost [[already] paid] (remain paid | stay paid | "
    "is not refunded | "
    "is still paid)",
)(lambda: Amendment((fx.Cancel,)))


rule("deed_list", "<action>")(lambda action: (action,))


lookahead("at_end", lambda source, at: source.word(at) in ("", ".", CLOSE_QUOTE))


@rule("deed_list", "<action> <per>", "<per> , <action> <at_end:_>")
def _for_each(action: Draft, per: Draft) -> Draft:
    action = scaled(action, per)
    return action and (action,)


@rule("deed_list", "<action> , plus <integer:more> [more] [card | damage] <per>")
def _plus_for_each(action: Draft, more: int, per: Computed) -> Effects | None:
    field = "count" if hasattr(action, "count") else "amount"
    base, extra = getattr(action, field, None), times(more, per)
    if not isinstance(base, int) or not isinstance(extra, Computed) or extra.at_most:
        return None
    return (replace(action, **{field: replace(extra, plus=extra.plus + base)}),)


@rule("deed_list", "draw up to <integer:most> card")
@rule("deed_list", "remove up to <integer:most> [<counter>] counter (from | off) <target>")
def _up_to(most: int, target: Draft = None, **counter: Draft) -> Effects | None:
    """Offer each number up to a small one."""
    is_chosen = isinstance(target, Selection)
    if not 1 < most <= 5 or (is_chosen and (target.count != 1 or not target.choose)):
        return None
    effect = (
        fx.RemoveCounters(target="affected" if is_chosen else target, **counter)
        if target
        else fx.Draw()
    )
    choice = ChooseOne(options=tuple(replace(effect, count=n + 1) for n in range(most)))
    return (*[fx.Choose(target=target)] * is_chosen, May(effects=(choice,)))


rule(
    "action",
    "return (it | that|=the card) to <owners:_> hand instead of (putting it in|into "
    "<controllers:_> discard [pile] | discarding it)",
    "(it | that card) (go | return) [back] to (<owners:_> | their) hand instead "
    "of [going to] (the | <controllers:_>) discard [pile]",
    penalty=-1,
)(lambda: Amendment((fx.Cancel,), (("to_hand", True),)))


@rule(
    "deed_list",
    "<action:removal> (, and | , then | ;) sacrifice all of =yours [<clauses>]",
)
def _and_yours(removal: Draft, clauses: Filter = ANY_ANIMAL) -> Effects | None:
    """Read "all of yours" as the same cards on your side. Its own words may only repeat theirs."""
    cards = removal.target if isinstance(removal, fx.Removal) else None
    if not (isinstance(cards, Selection) and cards == Selection(all=merged(cards.filter, clauses))):
        return None
    return removal, fx.Sacrifice(target=Selection(all=replace(cards.filter, controller="you")))


def as_price(effects: Effects) -> Effects:
    """Make the cards that effects choose the player's own, as those given up for a cost are."""
    return tuple(
        replace(effect, target=owned_by(effect.target, OWN))
        if hasattr(effect, "target")
        else effect
        for each in effects
        for effect in (about(each.target, (each,)) if hasattr(each, "target") else (each,))
    )


@rule(
    "deed_list",
    "move <counters:*> from (<reference:source> | <selection:source>) (to | into) <target>",
    penalty=1,
)
def _move_counters(source: Draft, target: Draft, counter: str, count: Draft = 1) -> Draft:
    """Take counters off another card, and put as many on the target."""
    if isinstance(source, Selection):
        source = refined(
            source, Filter(compare=(Comparison(stat="counters", counter=counter, value=1),))
        )
    if source in (None, "self") or isinstance(target, Selection) or IT in (source, target):
        return None
    taken = fx.RemoveCounters(target=source, counter=counter, count=count)
    return taken, fx.AddCounters(target=target, counter=counter, count=ThatMuch())


@rule(
    "deed_list",
    "put [your choice of | either] <some_counters:first> , (and | or {either=true}) "
    "<some_counters:last> on <target>",
)
def _two_kinds_of_counter(first: Draft, last: Draft, target: Draft, either: bool = False) -> Draft:
    if not either:
        return about(target, (first, last))
    chosen = (fx.Choose(target=target),) if isinstance(target, Selection) else ()
    options = (replace(it, target="affected" if chosen else target) for it in (first, last))
    return (*chosen, ChooseOne(options=tuple(options)))


rule("some_counters", "<counters:*>")(_gains_counters)


@rule(
    "action",
    "distribute|divide <integer:count> <counter> counter [as you choose] among [any number of] "
    "<nominals:cards> [as you choose]",
)
def _distributed(count: int, counter: str, cards: Filter) -> Draft:
    """Place the counters one at a time, each on a card of the player's choice."""
    if not 1 < count <= 6 or sum(counter_bonus(counter)) < 0:
        return None
    return fx.AddCounters(target=reduce(Both, [Selection(choose=cards)] * count), counter=counter)  # type: ignore[arg-type]
