"""Whole sentences: instructions in a row, and the abilities that begin with a trigger or a cost."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.animalia.cards import abilities as terms
from engine.animalia.cards import costs, statics, triggers
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import ChooseOne, Establish, Have, If, Later, May, Together
from engine.animalia.cards.conditions import Compare, Done, Fits, YourTurn
from engine.animalia.cards.filters import Filter, Selection, Stat
from engine.animalia.cards.terms import terms_in
from engine.animalia.reader.assembly import assembled, passage_effects
from engine.animalia.reader.drafts import (
    AT_ONCE,
    IT,
    PLAIN,
    THEIR,
    THEY,
    UNSAID,
    Amendment,
    Draft,
    Heads,
    Instead,
    Otherwise,
    Printed,
    Pronoun,
    Reported,
    Rider,
    Steps,
    Unless,
    holds_any,
    merged,
    with_letters,
)
from engine.animalia.reader.grammar import GRAMMAR, Source, alias, record, rule, scanner, series
from engine.animalia.reader.phrases.actions import Effects, as_price
from engine.animalia.reader.phrases.conditions import both, negation
from engine.animalia.reader.phrases.triggers import Triggers
from engine.animalia.reader.words import DEFINED

# Instructions in a row. An "if" or a "you may" governs the rest of its sentence.


@rule("deeds", "<deed_list:effects> [<where>]")
def _explained(effects: Effects, where: Draft = None) -> Draft:
    return with_letters(effects, where) if where else effects


alias("command", "[also] <deeds>", "you [also | then] <deeds>")
alias("command", "do this : <quoted_effects>")
alias("actor", "<opponent:_> {is=opponent} | (each | both | all) zoowalker [each] {is=each}")
alias("actor", "the trigger 's zoowalker {is=that_player} | they {is=they}")
alias("actor", "that zoowalker|opponent {is=their}", "the active zoowalker {is=that_player}")
rule(
    "actor",
    "<possessor:of> (controller | owner {player=owner}) | the controller of <reference:of>",
    "the attacking|hunting zoowalker {of=attacker}",
)(lambda of, player="controller": Have(player=player, of=of, effects=()))
alias("told", "<deeds>")
rule("told", "<told_modes:options>")(lambda options: (ChooseOne(options=options),))
rule("told_modes", "[either] <deeds:first> , or <deeds:last>")(
    lambda first, last: (_option(first), _option(last))
)
rule("told", "<deeds:first> , (and | then | and then | =,) (<third_person:_> | must) <told:rest>")(
    lambda first, rest: first + rest
)


@rule(
    "command",
    "[have | make] <actor> [must | also | then] <told:effects>",
    "<actor> may <run:effects> {may=true}",
)
def _reported(actor: Draft, effects: Effects, may: bool = False) -> Effects:
    effects = _of_their_own(effects)
    return (Reported(actor, (May(effects=effects),) if may else effects),)


rule("command", "they <run:effects> {actor=they}", penalty=-1)(_reported)


def _of_their_own(effects: Effects) -> Effects:
    """Read "your opponent exhausts an Animalia" as one of theirs."""
    return tuple(
        replace(effect, options=_of_their_own(effect.options))
        if isinstance(effect, ChooseOne)
        else as_price((effect,))[0]
        if isinstance(effect, fx.Exhaust | fx.Ready | fx.Moving)
        else effect
        for effect in effects
    )


def _could_be_theirs(first: Effects, rest: Effects) -> bool:
    """Return whether "they" or another player might be the subject of the effects that follow."""
    last = first[-1]
    return isinstance(last, Reported) and last.player == THEY and not isinstance(rest[0], Reported)


@rule("command", "<actor> do this : <quoted_effects:effects>")
def _quoted_for(actor: Draft, effects: Effects) -> Effects:
    if isinstance(actor, Have):
        return (replace(actor, effects=effects),)
    return (Have(player="that_player" if actor in (THEIR, THEY) else actor, effects=effects),)


@rule("run", "<command:first> [(=, [and] | and) <next_command:rest>]")
def _concatenated(first: Effects, rest: Effects = ()) -> Effects | None:
    return None if rest and _could_be_theirs(first, rest) else first + rest


@scanner("not_told")
def _not_told(source: Source, at: int) -> Iterator[tuple[int, bool]]:
    """Take no word, but refuse a verb such as "draws", which has lost its subject."""
    if source.word(at) not in _THIRD_PERSON:
        yield at, True


_THIRD_PERSON = {
    f"{verb}s"
    for verb in ["draw", "discard", "ravage", "create", "sacrifice", "exhaust", "gain", "get", "put", "return", "reveal", "shuffle", "deal", "search", "look", "pay", "heal", "kill", "destroy", "consume", "choose", "take", "fight", "mill", "add", "make", "place", "pick", "remove", "lose", "summon", "invoke", "archive", "tap", "untap"]
} | {"readies", "searches"}
alias("next_command", "<not_told:_> <run>")
alias("next_effects", "<not_told:_> <effects>")


@rule(
    "limited",
    "<command:effects> , [but] [only] if <condition>",
    "<command:effects> , unless <condition> {negated=true}",
)
def _trailing_if(effects: Effects, condition: Draft, negated: bool = False) -> Effects:
    condition, first = negation(condition) if negated else condition, effects[0]
    is_theirs = any(getattr(term, "controller", "") == THEIR for term in terms_in(condition))
    if isinstance(first, Reported) and is_theirs:
        return (replace(first, effects=(If(condition=condition, effects=first.effects),)),)
    return (If(condition=condition, effects=effects),)


@rule("limited", "<command:effects> , unless (you {payer=you} | <actor:payer>) <payment:price>")
def _unless(effects: Effects, payer: Draft, price: Effects) -> Effects:
    (first, *others), price = effects, as_price(price)
    if isinstance(first, Reported) and payer in (THEIR, THEY) and not others:
        return (replace(first, effects=(Unless(first.effects, "you", price),)),)
    return (Unless(effects, payer, price),)


alias("payment", "<deeds>")
alias("closed", "<run> | <limited>")
alias("then", ", [and] then | ; [then | and]")
rule(
    "effects",
    "<closed:first> [<then:_> <next_effects:rest>]",
    "<run:first> (, and | =, | <then:_>) <open:rest>",
)(_concatenated)
alias("effects", "<open>")
rule("open", "you may|can [choose to | then] <effects>")(lambda effects: (May(effects=effects),))
rule("open", "[you may|can] <command:effects> , if you want|like|wish|choose [to]", penalty=-1)(
    lambda effects: (May(effects=effects),)
)
rule("open", "may <effects>")(lambda effects: (May(effects=effects),))


@rule(
    "open",
    "if <condition> (, | :) <effects> [(; | =,) (otherwise | if not | else) , <effects:otherwise>]",
)
def _if(**fields: Draft) -> Effects:
    return (If(**fields),)


rule("open", "if <condition> , then <effects>", penalty=1)(_if)


@rule("open", "you may|can <deeds:price> to <effects>", penalty=2)
def _may_pay(price: Effects, effects: Effects) -> Effects:
    return (May(effects=as_price(price)), If(condition=Done(), effects=effects))


@rule("open", "<deeds:price> in order to <effects>", "<deeds:price> to <effects>", penalty=4)
def _pay_to(price: Effects, effects: Effects) -> Effects | None:
    is_price = all(
        isinstance(effect, fx.Sacrifice | fx.Discard | fx.Consume | fx.Pay) for effect in price
    )
    return (*as_price(price), If(condition=Done(), effects=effects)) if is_price else None


@rule(
    "sentence",
    "(when | once) the last [1 | [<counter:_>] counter] is removed <only_counter:counter> , <effects>",
)
def _when_none_is_left(counter: str, effects: Effects) -> Steps:
    left = Stat(stat="counters", counter=counter, of="self")
    return Steps(
        (If(condition=Compare(amount=left, relation="exactly", value=0), effects=effects),)
    )


@rule("open", "when you do , <effects>")
def _when_you_do(effects: Effects) -> Effects:
    return (If(condition=Done(), effects=effects),)


@rule("open", "[on] (heads | tails {negated=true}) (: | =,) <effects>")
def _coin(effects: Effects, negated: bool = False) -> Effects:
    return (If(condition=Done(negated=negated), effects=effects),)


alias(
    "later",
    "(as this turn end | at [the] end of (=the | this | that) turn | at end [of turn] | at eot | "
    "at the beginning|start of (the [next] | your next) end [step]) {is=turn_end}",
    "(as this attack end | (at [the] end of | after) (=the | this | that) attack|hunt|fight | "
    "at end of combat) {is=attack_end}",
    "(as your next turn start | at the start|beginning of your next turn) {is=your_next_turn}",
    "(as your next turn end | at the end of your next turn) {is=end_of_your_next_turn}",
)
rule("open", "<later:at> , <effects>")(lambda **fields: (Later(**fields),))
rule("limited", "<command:effects> at [the] end of your turn")(
    lambda effects: (
        (Later(at="turn_end", effects=effects),) if holds_any(effects, Pronoun) else None
    )
)
rule("limited", "<command:effects> <later:at>")(lambda **fields: (Later(**fields),))


@rule(
    "open",
    "<until> , <triggers> , <effects>",
    "<triggers> <until> , <effects>",
    "the next time <occasion:triggers> <until> , <effects> {once=true}",
)
def _watch(triggers: Triggers, effects: Effects, **how: Draft) -> Effects:
    return tuple(
        Establish(ability=terms.Triggered(when=t, effects=effects), **how) for t in triggers
    )


# Choices


def _option(effects: Effects) -> Draft:
    return effects[0] if len(effects) == 1 else Together(effects=effects)


rule("mode", "<effects>")(_option)
rule("short_mode", "<command:effects>")(
    lambda effects: (
        None if isinstance(effects[0], Reported) and effects[0].player == THEY else _option(effects)
    )
)
rule("short_mode", "<command:effects> , (and | then) <command:more>", penalty=3)(
    lambda effects, more: _option(effects + more)
)
rule("listed_mode", "<passage>")(lambda passage: (e := passage_effects(passage)) and _option(e))


@rule("modes", "<mode:first> (; or | ; | . or | =, or | /) (<modes:rest> | <mode:last>)")
@rule("short_modes", "<short_mode:first> (=, <short_modes:rest> | , or <short_mode:last>)")
@rule(
    "listed_modes",
    "• <listed_mode:first> [. | ;] [, or] (<listed_modes:rest> | • <listed_mode:last>)",
)
def _modes(first: Draft, rest: Effects = (), last: Draft = None) -> Effects:
    return (first, *rest) if rest else (first, last)


@rule(
    "open",
    "choose 1 [of the following] [: | — | =, | .] (<modes:options> | <listed_modes:options>)",
    "(either | choose 1 (: | — | =,) | choose to) <short_modes:options>",
)
@rule("open", "<short_modes:options>", penalty=4)
def _choice(options: Effects) -> Effects:
    return (ChooseOne(options=options),)


# Sentences that go on with an ability

rule("sentence", "<effects>")(Steps)
rule("sentence", "(then | afterward | finally | and) , <effects>")(Steps)
rule("sentence", "otherwise , <effects>")(lambda effects: Steps((Otherwise(effects),)))


@rule(
    "sentence",
    "(if | while | as long as) <condition> , (<effects> instead | instead <effects>)",
    "<effects> instead if <condition>",
)
def _instead(condition: Draft, effects: Effects) -> Steps:
    return Steps((Instead(condition, effects),))


rule("action", "deal <damage:amount>", "deal <integer:amount>", penalty=5)(
    lambda amount: fx.Damage(target=IT, amount=amount)
)


@rule("sentence", "<effects> <where>", penalty=1)
def _explained_last(effects: Effects, where: Draft) -> Draft:
    effects = with_letters(effects, where)
    return effects and Steps(effects)


rule(
    "sentence",
    "(put (it | that card) (in | into) <owners:_> discard [pile] ; a alien instead become used)",
)(lambda: Steps((Amendment((fx.Cancel,)),)))

rule(
    "sentence",
    "(readying [it] | =this) do not restore|renew|refresh (its | their | a) [spent] attack [or defense] allowance",
    "(it | they) [still] cannot attack again this|that turn",
)(lambda: Steps((Amendment((fx.Ready,)),)))

record(
    "limit",
    "(once | 1 time) (a | per | each | every | /) (turn {once_per_turn=true} | game "
    "{once_per_game=true})",
    "1 x (a | per | each | /) turn {once_per_turn=true}",
    "once (on | during | in | per) [each of] (your turn | [your] main [step|phase]) "
    "{once_per_turn=true} {on_your_turn=true}",
)
alias(
    "use_this",
    "(use | activate | do) [=this [ability | effect] | it] | =this [ability | effect] "
    "([only] trigger|happen|fire|work|apply | can|may [only] (be used|activated | trigger | happen)) | "
    "you may|can [only] (do | use | activate) (=this [ability | effect] [of <self:_>] | it)",
)
rule(
    "sentence",
    "[<use_this:_> | limit | max] [only] <limit:*> [only]",
    "[<use_this:_>] only (if | while | when) <condition> [, and [only] <limit:*>]",
    "[<use_this:_>] only <limit:*> , and only if <condition>",
    "<use_this:_> only <turn_limit:condition>",
    "<use_this:_> only (in | during) your main [step|phase] {in_main=true}",
    "this fire once , however many of your card have it {shared=true}",
    "=this [effect] (affect | apply to) (both | all | each) zoowalker|side {both_sides=true}",
    "it stay in play when its host leave [play] {outlives_host=true}",
)(lambda **fields: Rider(tuple(fields.items())))

# Sentences that start an ability

record("body", "<effects>", "then <effects> {plain=true}")
rule("body", "<effects> <where>", penalty=1)(
    lambda effects, where: (e := with_letters(effects, where)) and (("effects", e),)
)


@rule(
    "heads",
    "[for each zoowalker : {each_player=true}] [<limit:*> (, | :)] <cue:*> [: | —] , <body:*> "
    "[, [but] [only | max | limit] <limit:*>]",
    "[for each zoowalker : {each_player=true}] <cue:*> , if <condition:gate> , then <effects> "
    "{plain=true}",
)
@rule("heads", "<body:*> <cue:*> [, (if | as long as | while) <condition:gate>]", penalty=2)
def _triggered(
    triggers: Triggers,
    effects: Effects,
    plain: bool = False,
    on_your_turn: bool = False,
    **more: Draft,
) -> Draft:
    if len(triggers) > 1 and (more.get("once_per_turn") or more.get("once_per_game")):
        return None
    if "gate" in more:
        more["condition"] = both(more.get("condition"), more.pop("gate"))
    if more.pop("survives", False):
        lives = Fits(target=Pronoun("subject"), card=Filter(type="card", states=("present",)))
        effects = (If(condition=lives, effects=effects),) if not plain else effects
    if more.pop("at_end", False):
        effects = (Later(at="attack_end", effects=effects),)
    if on_your_turn:
        more["condition"] = both(more.get("condition"), YourTurn())
    effects = (*[AT_ONCE] * more.pop("at_once", False), *[PLAIN] * plain, *effects)
    return tuple(terms.Triggered(when=when, effects=effects, **more) for when in triggers)


@rule(
    "heads",
    "[<limit:*> ,] (if | when | the first time {once_per_game=true}) <occasion> "
    "[(and | while) <condition>] , <in_its_place:effects>",
    "the first time <occasion> (each | this) game , <in_its_place:effects> {once_per_game=true}",
    "the first time (<occasion> (each | in a) turn | (each | in a) turn <occasion>) , "
    "<in_its_place:effects> {once_per_turn=true}",
)
def _replaces_death(occasion: Triggers, effects: Effects, **limit: Draft) -> Draft:
    limit.pop("on_your_turn", None)
    when, last = occasion[0], effects[-1]
    if len(occasion) > 1 or not isinstance(when, triggers.WouldDie):
        return None
    inner = last.effects if isinstance(last, May) else effects
    subjects = (IT, "self") if when.is_own else (IT,)
    if not any(isinstance(e, fx.Moving) and e.target in subjects for e in inner):
        spare = fx.Spare(target=Pronoun("victim"))
        is_certain = isinstance(inner[-1], fx.Heal)
        inner = (*inner, spare if is_certain else If(condition=Done(), effects=(spare,)))
    effects = (*effects[:-1], May(effects=inner)) if isinstance(last, May) else inner
    return (terms.Triggered(when=when, effects=effects, **limit),)


alias("in_its_place", "<effects> instead | instead , <effects>")
rule("in_its_place", "you may instead <effects>")(lambda effects: (May(effects=effects),))
rule("in_its_place", "<deeds:first> instead , (and | then) <effects:rest>")(_concatenated)
rule("in_its_place", "you may <deeds:price> instead , (and | to | then) <effects>")(
    lambda price, effects: (May(effects=price + effects),)
)
rule("in_its_place", "it (do not [die] | survive) [instead]")(lambda: (fx.Heal(target=IT),))

record(
    "toll",
    "[pay | spend] <symbols:cost>",
    "exhaust [<self:_> | it] {exhaust=true} | (sacrifice | <not_animalia:_> discard) (<self:_> | it) "
    "{sacrifice=true}",
    "sacrifice {sacrifice=true} | turn (<self:_> | it) sideways {exhaust=true}",
    "(in | during) your main [step|phase]",
    "<limit:*>",
)
rule("toll", "<deeds:price>", penalty=1)(lambda price: (("price", as_price(price)),))


@scanner("is_alien")
def _is_alien(source: Source, at: int) -> Iterator[tuple[int, bool]]:
    if source.card.type == "alien":
        yield at, True


@scanner("not_animalia")
def _not_animalia(source: Source, at: int) -> Iterator[tuple[int, bool]]:
    """Take no word. "Discard this:" on an Animalia would mean from the hand."""
    if source.card.type != "animalia":
        yield at, True


series("tolls", "toll", "=, [and] | and | +")


@rule("heads", "<tolls> (: | —) <body:*> [, [only] <limit:*>]")
@rule(
    "heads",
    "[<own_time:*> (, | :)] [you may|can] <tolls> [<own_time:*>] to <body:*> [, <own_time:*>]",
    "[<own_time:*> (, | :)] you can <tolls> ; <body:*>",
    "<own_time:*> (, | :) <tolls> (: | —) <body:*>",
    penalty=3,
)
def _activated(tolls: Draft, effects: Effects, plain: bool = False, **limits: Draft) -> Draft:
    symbols, price = [], []
    for name, value in (field for toll in tolls for field in toll):
        if name == "price":
            price += value
        elif name in ("cost", "exhaust", "sacrifice"):
            own = {"exhaust": costs.EXHAUST, "sacrifice": costs.SACRIFICE_THIS}
            symbols.append(f"[{own[name]}]" if name in own else value)
        else:
            limits[name] = value
    limits.pop("on_your_turn", None)
    if price and _exhausts_animals(price[0]):
        donors = price.pop(0).target
        limits |= {"exhaust": donors.choose, "exhaust_count": donors.count}
    return (terms.Activated(cost=" ".join(symbols), price=tuple(price), effects=effects, **limits),)


def _exhausts_animals(effect: Draft) -> bool:
    if not (isinstance(effect, fx.Exhaust) and isinstance(cards := effect.target, Selection)):
        return False
    is_plain = (
        cards == Selection(choose=cards.choose, count=cards.count) and type(cards.count) is int
    )
    return is_plain and cards.filter.type == "animalia" and cards.filter.controller != "opponent"


record(
    "own_time",
    "<limit:*> [, (during | in | on) your (main [step|phase] | turn)]",
    "(during | in | on) your (main [step|phase] | turn)",
)


@rule("heads", "<limit:*> [during|in|on your main|turn] , you may|can <effects>", penalty=4)
@rule("heads", "during|in your main [step|phase] , you may|can <effects>", penalty=4)
def _free_ability(effects: Effects, on_your_turn: bool = False, **limit: Draft) -> Effects:
    return (terms.Activated(effects=effects, **limit),)


alias("play_this", "[you may|can] (play | invoke | use | activate) [<self:_> | it]")


@rule(
    "heads",
    "as a additional cost [to invoke|play|activate (<self:_> | it)] , [you must] <effects:price>",
    "(additional cost : | to invoke|play <self:_> , [you must] also) <run:price>",
)
def _extra_cost(price: Effects) -> Effects:
    return (terms.ExtraCost(price=as_price(price)),)


@rule(
    "heads",
    "<play_this:_> [only] (<cue:*> | <pause> | in response to <answered:triggers>) "
    "[(: | — | =,) <effects>]",
    "<pause> (: | — | =,) <effects>",
    "(<pause> | <bare_pause:pause>) only",
)
def _reaction(
    effects: Effects = (), pause: Draft = None, triggers: Triggers = (), **cue: Draft
) -> Draft:
    whens = (pause,) if pause else triggers
    return None if cue else tuple(terms.Reaction(when=when, effects=effects) for when in whens)


rule("bare_pause", "<which_turns:whose> (turn | combat {in_combat=true})")(triggers.Pause)


@rule(
    "answered",
    "<one:card> [being invoked|played | invocation] | <opponent:_> invoking|playing <one:card>",
    "(a opposing | <opponents:_>) invocation",
)
def _answered(card: Filter = Filter(type="card")) -> Draft:
    card = merged(card, Filter(controller="opponent"))
    return card and (triggers.Invoked(card=card),)


rule("answered", "a [opposing] hunt [declaration]")(
    lambda: (triggers.Hunts(card=Filter(controller="opponent")),)
)
rule("answered", "a [opposing] attack [declaration]")(
    lambda: (triggers.Attacks(card=Filter(controller="opponent")),)
)


@rule("heads", "<play_this:_> when <opponent:_> have paid for <one:to> [<where>]")
def _response(to: Filter, where: Draft = None) -> Draft:
    return _explained((terms.Response(to=to, effects=()),), where)


@rule(
    "heads",
    "cancel|counter|negate (<one:to> [card | invocation] | (the | a opposing) invocation of <one:to> | "
    "a opposing invocation) "
    "[[that is] being invoked|played | as it is invoked|played] [other than a resource] "
    "[<then:_> <effects> | , and <effects> | unless <actor:payer> <payment:price> | "
    "unless <condition:unless>]",
    "cancel|counter <one:to> [invocation] (that cost | costing | with) <narrowing:more>",
)
def _cancel_one(
    to: Filter = Filter(type="card"), effects: Effects = (), more: Draft = None, **unless: Draft
) -> Draft:
    to = merged(to, more) if more else to
    cancel: Effects = (fx.Cancel(),)
    if "unless" in unless:
        cancel = _trailing_if(cancel, unless["unless"], negated=True)
    elif unless:
        cancel = _unless(cancel, **unless)
    return to and (terms.Response(to=to, effects=(*cancel, *effects)),)


alias("narrowing", "<possessions>")
rule("heads", "when you play this in main : <effects>", penalty=-1)(
    lambda effects: (terms.OnResolve(effects=effects),)
)
rule("heads", "<ability> [<where>]")(lambda ability, where=None: _explained((ability,), where))
alias("heads", "<decrees>")


@rule(
    "heads",
    "if this would die , you may consume <one:consume> instead [<where>] . "
    "it then return ready and unhurt , as a new arrival",
)
def _cheat_death(consume: Filter, where: Draft = None) -> Draft:
    return _explained((statics.CheatDeath(consume=replace(consume, other=False)),), where)


@rule(
    "heads",
    "you may invoke animalia card out of your corpse pile ; each leave a trophy of the same score "
    "behind . pay [<integer:any_per_symbol>] <special_symbol> for each resource symbol that you "
    "cannot meet",
)
def _revival(special_symbol: str, any_per_symbol: int = 1) -> Draft:
    return (
        (statics.Revival(any_per_symbol=any_per_symbol),) if special_symbol == costs.ANY else None
    )


@rule(
    "heads",
    "invoke a animalia from hand , less 1 diet symbol . it is <mark> and have : "
    "“ as each turn start , [then] <passage> [.] ”",
)
def _sponsor(mark: str, passage: Draft) -> Draft:
    upkeep = passage_effects(passage)
    return upkeep and (terms.Sponsor(mark=mark, upkeep=upkeep),)


@scanner("mark")
def _mark(source: Source, at: int) -> Iterator[tuple[int, str]]:
    if source.word(at).isalpha():
        yield at + 1, source.typed(at, at + 1)


@rule(
    "heads",
    "(destroy {kind=Destroy} | kill {kind=Kill}) (any | each | every) <nominals:other> "
    "(damaged by <self:_> | [that] <self:_> (damage | deal damage to))",
)
def _deadly(kind: str, other: Filter) -> Effects:
    effect = getattr(fx, kind)(target="that")
    return (terms.Triggered(when=triggers.DealsDamage(other=other), effects=(effect,)),)


@rule("heads", "discard|sacrifice (<self:_> | it) after <integer:turns> of your turn")
def _expires(turns: int) -> Effects:
    return (
        statics.Arrival(affects="self", counter="turn", count=turns),
        terms.Triggered(when=triggers.TurnEnds(), effects=(fx.CountDown(counter="turn"),)),
    )


rule("sentence", "<heads:abilities>")(Heads)


@scanner("title")
def _title(source: Source, at: int) -> Iterator[tuple[int, int]]:
    """Yield the length of an ability's title: "DEATH ROLL", or "Thick Coat" before a colon."""
    for end in range(at + 1, min(at + 6, len(source.words))):
        words, typed = source.words[at:end], source.typed(at, end)
        if at or not typed.replace(" ", "").replace("'", "").isalpha():
            return
        if source.word(end) in (":", "—") and _is_title_case(typed):
            is_rule = GRAMMAR.vocabulary.issuperset(words) and not {"for", "of", "and"} & {*words}
            if not is_rule and not {"only", "if", "while", "when", "unless"} & {*words}:
                yield end + 1, end
        following = source.typed(end, end + 1)
        if typed.isupper() and len(typed) > 3 and not (following.isupper() and len(following) > 1):
            if not any(source.names("keywords", at)) or end > 1:
                yield end, 2


def _is_title_case(typed: str) -> bool:
    return typed[0].isupper() and all(word[0].isupper() or len(word) < 4 for word in typed.split())


@rule("sentence", "<title> <heads:abilities>", penalty=6)
def _titled(title: int, abilities: Effects) -> Heads | None:
    """Drop a title. One word, as in "Night: +1/+1", could be a condition that nothing states."""
    is_whole = all(hasattr(a, "effects") or getattr(a, "condition", None) for a in abilities)
    return Heads(abilities) if is_whole or title > 1 else None


@rule(
    "heads",
    "(any | each | every | a) <nominals:other> that (fight {kind=Fights} | block {kind=Blocked} | "
    "hunt {kind=Hunted} | damage {kind=Damaged}) (<self:_> | it) <all_changes:effects> "
    "[afterward {late=true}]",
    "(any | each | every | a) <nominals:other> [that] (<self:_> | it) damage <all_changes:effects> "
    "{kind=DealsDamage}",
    "[any | each | every | a] <nominals:other> (damaged by <self:_> {kind=DealsDamage} | "
    "(blocked by <self:_> | [that] <self:_> block) {kind=Defends} {blocking=true}) <all_changes:effects>",
    "(any | each | every | a) <nominals:other> ([that] (<self:_> | it) damage | damaged by <self:_>) "
    "<in_a_fight:_> <all_changes:effects> {kind=DealsDamage} {in_fight=true}",
)
def _whoever_meets(
    other: Filter, kind: str, effects: Effects, late: bool = False, **flags: bool
) -> Draft:
    if any(getattr(effect, "until", "") == UNSAID for effect in effects):
        return None
    is_group = kind in ("Fights", "Blocked")
    if is_group and other != Filter(type="animalia"):
        return None
    effects = tuple(replace(effect, target="foes" if is_group else "that") for effect in effects)
    when = getattr(triggers, kind)(other=None if is_group else other, **flags)
    return (
        terms.Triggered(
            when=when, effects=(Later(at="attack_end", effects=effects),) if late else effects
        ),
    )


# Values that have columns of their own

alias("listed_keyword", "<keyword>", "swarm =1/1|=+1/+1 {is=Swarm}")
series("keyword_list", "listed_keyword", "=, [and] | and | ; | /")
series("type_list", "one_type", ", [and | or | / | + | •] [as]")
alias("one_type", "[a] [basic] <resource_type> [resource]")
rule(
    "sentence",
    "[keyword :] <keyword_list:keywords>",
    "[<self:_> | it] [also] (count as | is | provide|produce|supply | can|may be used|spent as | can|may pay for | "
    "have the basic ability of) [both | either] <type_list:resource_types>",
    "((exhaust [<self:_>] | <exhaust_symbol:_>) (: add | for) | you can|may use (<self:_> | it) as [either]) <type_list:resource_types>",
    "([resource] type | [non basic] resource) (: | —) <type_list:resource_types> | <type_list:resource_types>",
    penalty=-1,
)(Printed)
rule("exhaust_symbol", "<special_symbol:name>")(lambda name: name == costs.EXHAUST or None)
rule("sentence", "(<self:_> | it) (remain | stay) in play [permanently] <is_alien:_>")(Printed)
rule("sentence", "keep this in your corpse pile , where it add to your score")(Printed)
series("trait_list", "trait", "=,")
rule("sentence", "[(trait | <type_name:_>) (: | —)] <trait_list:traits>")(Printed)
rule("sentence", f"={DEFINED} <heads:abilities>")(Heads)

# Text in quotation marks

series("passage", "sentence", ".")


@rule("quoted_effects", "“ <passage> [.] ”")
def _quoted_effects(passage: Draft) -> Draft:
    return passage_effects(passage)


@rule("quoted_abilities", "[:] “ <passage> [.] ”")
def _quoted_abilities(passage: Draft) -> Draft:
    return assembled(passage)
