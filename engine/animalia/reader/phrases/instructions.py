"""Instructions in a row, with their "if", "you may", "unless" and choices, and who does them."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.animalia.cards import abilities as terms
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import (
    ChooseOne,
    ChooseSeveral,
    Establish,
    Have,
    If,
    Later,
    May,
    Together,
)
from engine.animalia.cards.conditions import Compare, Done, Fits
from engine.animalia.cards.filters import THE_REST, Selection, Stat
from engine.animalia.cards.terms import terms_in
from engine.animalia.reader.assembly import folded, in_turn, passage_effects
from engine.animalia.reader.drafts import (
    BARE,
    DEFERRED,
    IT,
    SUCH,
    THEIR,
    THEY,
    Capped,
    Draft,
    Effects,
    IfPaid,
    Pronoun,
    Reported,
    Unless,
    explained,
    holds_any,
    substituted,
)
from engine.animalia.reader.grammar import (
    GRAMMAR,
    Source,
    alias,
    lookahead,
    record,
    rule,
    scanner,
    series,
)
from engine.animalia.reader.phrases.actions import as_price
from engine.animalia.reader.phrases.conditions import cards_exist, negation
from engine.animalia.reader.phrases.triggers import Triggers
from engine.animalia.reader.words import BULLET, plurals

# An "if" or a "you may" governs the rest of its sentence.


rule("deeds", "<deed_list:draft> [<where>]")(explained)
alias("command", "[also] <deeds>", "you [also | then] <deeds>")
rule("command", "give <opponent:_> <gift_of_tokens:effect>")(
    lambda effect: (Reported("opponent", (effect,)),)
)
rule("gift_of_tokens", "<tokens:*>")(fx.Create)
rule("gift_of_tokens", "<number:count> <trophy:value>")(fx.Trophy)
rule("command", "do this : <quoted_effects:effects>")(
    lambda effects: (Together(effects=effects),) if isinstance(effects[0], If) else effects
)
alias("actor", "<opponent:_> {is=opponent} | (each | both | all) zoowalker [each] {is=each}")
alias("actor", "<relative_player>")
alias("actor", "the trigger 's zoowalker {is=that_player} | they {is=they}")
alias("actor", "that zoowalker|opponent {is=their}", "the active zoowalker {is=that_player}")
rule(
    "actor",
    "<possessor:of> (controller | owner {player=owner}) | the (controller | "
    "owner {player=owner}) of <reference:of>",
    "the attacking|hunting zoowalker {of=attacker}",
)(lambda of, player="controller": Have(player=player, of=of, effects=()))
alias("told", "<deeds>")
rule("told", "<told_modes:options>")(lambda options: (ChooseOne(options=options),))
rule("told_modes", "[either] <deeds:first> , or <deeds:last>")(
    lambda first, last: (_option(first), _option(last))
)
rule("told", "<deeds:first> , (and | then | and then | =,) (<is_told:_> | must) <told:rest>")(
    lambda first, rest: first + rest
)
rule("told", "<deeds:first> , (and | then | and then) may <bidden:rest>")(
    lambda first, rest: (*first, May(effects=_of_their_own(rest)))
)
rule("bidden", "<not_told:_> <told:first> [, (and | then | and then | =,) <bidden:rest>]")(
    lambda first, rest=(): first + rest
)


@rule(
    "command",
    "<actor> [also | then] <is_told:_> <told:effects>",
    "[have | make] <actor> [must | also | then | may {may=true}] <bidden:effects> {is_plain=true}",
)
def reported(actor: Draft, effects: Effects, may: bool = False, is_plain: bool = False) -> Draft:
    # "They get +1/+1" is said of cards. A player does not get it, nor give it to this card.
    if actor == THEY and getattr(effects[0], "target", None) == "self":
        return None
    # In "both players discard a card and every Bird takes 1 damage", that happens only once.
    cards = (getattr(effect, "target", None) for effect in effects[1:] if is_plain)
    if any(
        isinstance(it, Selection) and it.all and it.all.controller in ("any", BARE) for it in cards
    ):
        return None
    effects = _of_their_own(effects)
    return (Reported(actor, (May(effects=effects),) if may else effects, is_plain),)


@rule("command", "each zoowalker who <their_fact:condition> <is_told:_> <told:effects>")
def _each_who(condition: Draft, effects: Effects) -> Effects:
    return (Reported("each", (If(condition=condition, effects=_of_their_own(effects)),)),)


rule("their_fact", "(control | have) <quantified:*> {controller=their}")(cards_exist)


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
    return isinstance(last, Reported) and last.is_plain and not isinstance(rest[0], Reported)


@rule("command", "<actor> do this : <quoted_effects:effects>")
def _quoted_for(actor: Draft, effects: Effects) -> Effects:
    if isinstance(actor, Have):
        return (replace(actor, effects=effects),)
    return (Have(player="that_player" if actor in (THEIR, THEY) else actor, effects=effects),)


@rule("run", "<command:first> [(=, [and] | and | +) <next_command:rest>]")
def concatenated(first: Effects, rest: Effects = ()) -> Effects | None:
    return None if rest and _could_be_theirs(first, rest) else first + rest


@rule("run", "<command:first> (=, [and] | and) <says_you:_> <run:rest>")
@rule("effects", "<closed:first> <then:_> <says_you:_> <effects:rest>")
def _and_you(first: Effects, rest: Effects) -> Effects:
    return first + rest


_VERBS = """
    add archive bottom bounce choose consume create deal destroy discard do draw exhaust exile
    fight find flip gain generate get give heal invoke keep kill look lose make mill move pay pick
    place put ravage ready remove return reveal sac sacrifice scry search show shuffle spend summon
    take tap toss turn untap win
"""
_THIRD_PERSON = {"does", *(plurals(verb)[0] for verb in _VERBS.split())}
# A verb such as "draws" has another subject than "you".
lookahead("not_told", lambda source, at: source.word(at) not in _THIRD_PERSON)
lookahead("is_told", lambda source, at: source.word(at) in _THIRD_PERSON)
lookahead("says_you", lambda source, at: source.word(at) == "you")
alias("next_command", "<not_told:_> <run>")
alias("next_effects", "<not_told:_> <effects>")


@rule(
    "limited",
    "<command:effects> , [but] [only] if <condition>",
    "<command:effects> , unless <condition> {negated=true}",
)
def _depending(effects: Effects, condition: Draft, negated: bool = False) -> Effects | None:
    # In "kill a Bird if it is damaged", "it" could be the Bird or a card that was named earlier.
    cards = getattr(effects[-1], "target", None)
    is_rival = isinstance(cards, Selection) and cards.filter.card_type != "resource"
    if isinstance(cards, Selection) and SUCH in terms_in(condition):
        return None  # "Sacrifice an Insect, if you control one" is read without its condition.
    if cards == "host" or isinstance(cards, Pronoun):
        condition = substituted(substituted(condition, Pronoun("was"), IT), IT, cards)
    return (
        None
        if is_rival and {IT, Pronoun("was")} & {*terms_in(condition)}
        else trailing_if(effects, condition, negated)
    )


def trailing_if(effects: Effects, condition: Draft, negated: bool = False) -> Effects:
    condition, first = negation(condition) if negated else condition, effects[0]
    is_theirs = any(getattr(term, "controller", "") == THEIR for term in terms_in(condition))
    if isinstance(first, Reported) and is_theirs and first.player in (THEIR, THEY, "each"):
        return (replace(first, effects=(If(condition=condition, effects=first.effects),)),)
    return (If(condition=condition, effects=effects),)


@rule("limited", "<command:effects> , unless (you {payer=you} | <actor:payer>) <payment:price>")
@rule("open", "unless (you {payer=you} | <actor:payer>) <payment:price> =, <effects>")
def unless_paid(effects: Effects, payer: Draft, price: Effects) -> Effects:
    (first, *others), price = effects, as_price(price)
    if isinstance(first, Reported) and payer in (THEIR, THEY) and not others:
        return (replace(first, effects=(Unless(first.effects, "you", price),)),)
    return (Unless(effects, payer, price),)


rule(
    "open",
    "if ((they | you | that zoowalker | <opponent:_>) (pay|paid | do|did not pay {negated=true}) | "
    "(it | that card|invocation) is cancelled|countered [this way] {negated=true}) , <effects>",
)(lambda **fields: (IfPaid(**fields),))
alias("payment", "<deeds>")
rule("payment", "<deeds:first> or <deeds:last>", penalty=2)(
    lambda **ways: (ChooseOne(options=tuple(_option(as_price(way)) for way in ways.values())),)
)
alias("closed", "<run> | <limited>")
alias("then", ", [and] then | ; [then | and]")
rule("effects", "<closed:first> [<then:_> <next_effects:rest>]")(
    lambda first, rest=(): concatenated(first, rest) and in_turn(first, rest)
)
rule("effects", "<run:first> (, and | =, | <then:_>) <open:rest>")(concatenated)
alias("effects", "<open>")


@rule("open", "you may|can [choose to | then] <effects>")
@rule("open", "may <effects>", penalty=2)
def _may(effects: Effects) -> Effects:
    """Offer some effects. "The rest" of the cards that were looked at move in any case."""
    is_tidying = (
        holds_any(effects[:-1], Pronoun, Selection)
        and getattr(effects[-1], "target", None) == THE_REST
    )
    return (May(effects=effects[:-1]), effects[-1]) if is_tidying else (May(effects=effects),)


rule("open", "[you may|can] <command:effects> , if you want|like|wish|choose [to]", penalty=-1)(
    lambda effects: (May(effects=effects),)
)
rule("open", "unless <condition> =, <effects> {negated=true}")(trailing_if)


@rule(
    "open",
    "if <condition> (, | :) <effects> [(; | =,) (otherwise | if not | else) , <effects:otherwise>]",
)
def _if(condition: Draft, effects: Effects, otherwise: Effects = ()) -> Effects:
    if otherwise or len(effects) > 1:
        return (If(condition=condition, effects=effects, otherwise=otherwise),)
    return trailing_if(effects, condition)


rule("open", "if <condition> , then <effects>", penalty=1)(_if)
rule("open", "<condition> ? [if so ,] <effects>")(_if)
rule("open", "[is|was it] <description:card> ? [if so ,] <effects>", penalty=1)(
    lambda card, effects: _if(Fits(target=IT, card=card), effects)
)


@rule("open", "you may|can <deeds:price> to <effects>", penalty=2)
def _may_pay(price: Effects, effects: Effects) -> Effects:
    return (May(effects=as_price(price)), If(condition=Done(), effects=effects))


@rule("open", "<deeds:price> in order to <effects>", "<deeds:price> to <effects>", penalty=4)
def _pay_to(price: Effects, effects: Effects) -> Effects | None:
    is_price = all(
        isinstance(effect, fx.Sacrifice | fx.Discard | fx.Consume | fx.Pay) for effect in price
    )
    return (*as_price(price), If(condition=Done(), effects=effects)) if is_price else None


record(
    "none_left",
    "the last [1 | [<counter:_>] counter] (is removed | come off)",
    "none is left | there is none [left] | it have (none | no [<counter:_>] counter) "
    "[left] | empty",
)


@rule(
    "open",
    "(when | once) <none_left:*> <only_counter:counter> {relation=exactly} {value=0} , <effects>",
    "(when | once) (it | <self:_>) (have | reach) <integer:value> [or more] <only_counter:counter> "
    "[[<counter:_>] counter [on it]] , <effects>",
    "at <integer:value> [+ | or more] <only_counter:counter> [<counter:_>] counter (: | =,) "
    "<effects>",
)
@rule(
    "limited",
    "<command:effects> (when | once) <none_left:*> <only_counter:counter> "
    "{relation=exactly} {value=0}",
)
def _at_a_count(counter: str, effects: Effects, **bound: Draft) -> Effects:
    """Read "when the last is removed" as a check after the effect that changes the counters."""
    test = count_reached(counter, effects, **bound)
    tested = (If(condition=test, effects=effects),)
    is_once = bound["value"] == 0 and not _ends_the_count(effects)
    return (If(condition=Done(), effects=tested),) if is_once else tested


def count_reached(counter: str, effects: Effects, value: int, relation: Draft = None) -> Compare:
    """Return the test for "when it has three". It holds only once, unless the count is ended."""
    relation = relation or ("at_least" if _ends_the_count(effects) else "exactly")
    held = Stat(stat="counters", counter=counter, of="self")
    return Compare(amount=held, relation=relation, value=value)


def _ends_the_count(effects: Effects) -> bool:
    kinds = (fx.Moving, fx.Sacrifice, fx.RemoveCounters)
    ends = (term for term in terms_in(effects) if isinstance(term, kinds))
    return holds_any(effects, fx.Win) or any(it.target in ("self", IT) for it in ends)


rule(
    "cap_of",
    "(max | maximum [of] | up to [a maximum of]) <integer:most> [[<counter:_>] counter | fat | "
    "card]",
)(Capped)
rule("limited", "<command:effects> , <cap_of>", penalty=1)(
    lambda effects, cap_of: (*effects, cap_of) if len(effects) == 1 else None
)


@rule("open", "when you do , <effects>")
def _when_you_do(effects: Effects) -> Effects:
    return (If(condition=Done(), effects=effects),)


@rule("open", "[on] (heads | tails {negated=true}) (: | ,) <effects>")
def _coin(effects: Effects, negated: bool = False) -> Effects:
    return (If(condition=Done(negated=negated), effects=effects),)


alias(
    "later",
    "(as this turn end | at [the] end of (=the | this | that) turn | at end [of turn] | at eot | "
    "at the beginning|start of (the [next] | your next) end [step]) {is=turn_end}",
    "(as this attack end | (at [the] end of | after) (=the | this | that) attack|hunt | "
    "at end of combat) {is=attack_end}",
    "(as this fight end | (at [the] end of | after) (=the | this | that) "
    "(fight | interception [fight])) {is=fight_end}",
    "(as your next turn start | at the start|beginning of your next turn) {is=your_next_turn}",
    "(as your next turn end | at the end of your next turn) {is=end_of_your_next_turn}",
)
# The engine's own wording, which starts with "as", means just what it says.
scanner("deferral", takes_words=False)(
    lambda source, at: [(at, (DEFERRED,) * (source.word(at) != "as"))]
)
rule("open", "<deferral> <later:at> , <effects>")(
    lambda deferral, **fields: (Later(**fields), *deferral)
)
rule("open", "if <condition> <later:at> , <effects>", penalty=-1)(
    lambda at, **test: (Later(at=at, effects=_if(**test)), DEFERRED)
)
rule("limited", "<command:effects> at [the] end of your turn")(
    lambda effects: (
        (Later(at="turn_end", effects=effects),) if holds_any(effects, Pronoun) else None
    )
)
rule("limited", "<command:effects> <later:at>")(lambda **fields: (Later(**fields), DEFERRED))


@rule(
    "open",
    "<until> , <triggers> , <effects>",
    "<triggers> <until> , <effects>",
    "the next time <occasion:triggers> <until> , <effects> {once=true}",
)
def _watch(triggers: Triggers, effects: Effects, **how: Draft) -> Effects:
    inner = folded(effects)
    abilities = (terms.Triggered(when=when, effects=inner or ()) for when in triggers)
    return (*(Establish(ability=ability, **how) for ability in abilities), DEFERRED)


# Choices


def _option(effects: Effects) -> Draft:
    return effects[0] if len(effects) == 1 else Together(effects=effects)


rule("mode", "<effects>")(_option)
rule("quoted_mode", "<quoted_effects:effects>")(Together)
series("quoted_modes", "quoted_mode", "=, [or] | or")
rule("one_deed", "<not_told:_> <command:effects>")(
    lambda effects: None if getattr(effects[0], "player", "") == THEY else _option(effects)
)
alias("short_mode", "<one_deed>")
rule("short_mode", "<command:effects> , (and | then) <command:more>", penalty=3)(
    lambda effects, more: _option(effects + more)
)
rule("listed_mode", "[<mode_name:_> (: | —)] <passage>")(
    lambda passage: (e := passage_effects(passage)) and _option(e)
)


@scanner("mode_name")
def _mode_name(source: Source, at: int) -> Iterator[tuple[int, bool]]:
    """Yield the end of a word or two that name one option of a list, and are no rule."""
    for end in (at + 1, at + 2):
        is_title = source.word(at - 1) == BULLET and source.word(end) in (":", "—")
        if is_title and source.word(at).isalpha() and source.word(at) not in GRAMMAR.vocabulary:
            yield end, True


@rule("modes", "<mode:first> (; or | ; | . or | =, or | /) (<modes:rest> | <mode:last>)")
@rule("short_modes", "<short_mode:first> (=, <short_modes:rest> | , or <one_deed:last>)")
@rule("announced_modes", "<short_mode:first> (=, <announced_modes:rest> | , or <short_mode:last>)")
@rule(
    "listed_modes",
    "• <listed_mode:first> [. | ;] [, or] (<listed_modes:rest> | • <listed_mode:last>)",
)
def _modes(first: Draft, rest: Effects = (), last: Draft = None) -> Effects:
    return (first, *rest) if rest else (first, last)


@rule(
    "open",
    "choose (<integer:count> | up to <integer:count> {up_to=true} | 1 or both {count=2} "
    "{up_to=true}) [of the following] [: | — | =, | .] (<modes:options> | <listed_modes:options>)",
)
@rule("open", "choose [1 to {up_to=true}] <integer:count> of these : <quoted_modes:options>")
def _several(options: Effects, count: int, up_to: bool = False) -> Effects | None:
    """Keep each mode apart, or assembly would take it to go on from the one before."""
    modes = tuple(it if isinstance(it, Together) else Together(effects=(it,)) for it in options)
    return (ChooseSeveral(effects=modes, count=count, up_to=up_to),) if count > 1 else None


@rule(
    "open",
    "choose 1 [of the following] [: | — | =, | .] (<modes:options> | <listed_modes:options>)",
    "choose 1 (: | — | =,) [either] <announced_modes:options>",
    "(either | choose to) <short_modes:options> [<then:_> <effects:after>]",
)
@rule("open", "<short_modes:options> [<then:_> <effects:after>]", penalty=4)
def _choice(options: Effects, after: Effects = ()) -> Effects:
    return (ChooseOne(options=options), *after)
