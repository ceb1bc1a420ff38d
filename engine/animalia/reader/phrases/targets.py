"""Targets, references and players: which of the described cards are meant, and whose."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import get_args

from msgspec.structs import replace

from engine.animalia.cards.filters import (
    THE_ENVIRONMENT,
    THE_REST,
    CardCount,
    Comparison,
    Filter,
    Selection,
)
from engine.animalia.cards.terms import CardType
from engine.animalia.reader.drafts import (
    ANY_ANIMAL,
    ANY_CARD,
    BARE,
    BURIED,
    DEFENDER,
    FIELD,
    IT,
    ITSELF,
    OTHER_PLAYER,
    THEIR_CHOICE,
    THEM,
    YOUR_CHOICE,
    Both,
    Draft,
    Noun,
    OneOf,
    Pronoun,
    merged,
    refined,
)
from engine.animalia.reader.grammar import Source, alias, lookahead, record, rule, scanner
from engine.animalia.reader.phrases.nouns import either_noun
from engine.animalia.reader.words import forms
from engine.core.schema import LARGEST_NUMBER

# Players

alias("opponent", "[your | the | a | each | target] opponent [zoowalker]")
alias(
    "opponent",
    "[the | a | each] opposing zoowalker",
    "the =enemy",
)
rule("relative_player", "[the] defending zoowalker")(lambda: DEFENDER)
rule("relative_player", "the other zoowalker")(lambda: OTHER_PLAYER)
alias("opponents", "<opponent:_> 's", "[your | the | a | each] =opponents|=opps|=enemy|=opposing")
alias("zoowalker", "<opponent:_> | <relative_player:_> | a zoowalker | <opponents:_> zoo")
alias("player", "you {is=you} | <opponent:_> {is=opponent} | (a | any | either) zoowalker {is=any}")
alias("player", "(they | that zoowalker|opponent) {is=their}", "<relative_player>")
alias("players", "you {is=you} | <opponent:_> {is=opponent}")
alias("players", "[each | both | all | every] zoowalker [each] {is=any}")
alias("whose", "your {is=you} | <opponents:_> {is=opponent}")
alias("whose", "(their | that zoowalker|opponent 's) {is=their}", "<relative_player> 's")
alias("whose_or_any", "<whose>", "(a | any | either | each) [zoowalker 's] {is=any}")
alias("owners", "(its | their | the) [original] (owner 's | =owners)")
alias(
    "controllers",
    "(its | their) (controller|owner 's | =controllers|=owners) | its | their | that zoowalker 's",
)

# References


@scanner("self")
def _own_name(source: Source, at: int) -> Iterator[tuple[int, str]]:
    """Yield the card's name, or its part before a comma or a dash, unless used as a plural."""
    name = source.own_name if not source.is_quoted(at) else []
    for words in (name, list(takewhile(lambda word: word not in (",", "—"), name))):
        end = at + len(words)
        if words and source.words[at:end] == words and source.word(end) not in _PLURAL_VERBS:
            yield end, "self"


@scanner("own_noun")
def _own_noun(source: Source, at: int) -> Iterator[tuple[int, str]]:
    """Yield words of the card's name or family, as in "the Gull" or "this crab"."""
    end = at
    while source.word(end) in source.own_words and not (
        source.is_quoted(at) and source.word(at - 1) != "this"
    ):
        end += 1
        if source.word(end) not in _PLURAL_VERBS:
            yield end, "self"


_PLURAL_VERBS = {"get", "have", "gain", "are", "deal", "cost", "take", "lose", "count", "enter"}
alias(
    "self",
    "=this [little | big | tiny | old] [animalia|card|event|ability|instinct|environment|habitat|"
    "influence|equipment|alien|resource|token|swarm|=1|=bird|=fish|=insect|=bug|=plant | "
    "<own_noun:_>] [card] {is=self}",
)
scanner("nickname")(lambda source, at: [(at + 1, "self")] * (at in source.unknown))
alias("self", "=this little|tiny|big|old <nickname>", penalty=2)
alias("self", "=the <own_noun>", penalty=2)
alias("self", "<own_noun>", penalty=1)
alias(
    "host",
    "((its | <self:_> 's | the) host|bearer|wearer|holder|carrier [animalia] | "
    "the equipped|attached|enchanted animalia | =equipped | the animalia [that] <self:_> is "
    "attached|equipped to | "
    "the animalia (wearing|carrying|holding | equipped with) (<self:_> | it)) {is=host}",
)
alias("host", "(=the [equipped | <nickname:_>] | equipped) <required_host>", penalty=-1)


@scanner("required_host")
def _required_host(source: Source, at: int) -> Iterator[tuple[int, str]]:
    """Yield the end of a noun such as "Bird", on Equipment that is for nothing else."""
    word = source.word(at)
    if source.card.type == "equipment" and word.isalpha() and word not in _TYPES:
        only = rf"(?:attach|equip)(?: this)?(?: only)?(?: to)?(?: an?)? {word}s?(?: you control)?"
        if re.match(rf"(?:{only}(?: only)?|{word}s? only)[.\n]", source.text, re.I):
            yield at + 1, "host"


alias("reference", "<self> | <host>")
alias(
    "reference",
    "the trigger 's card {is=that} | the other party {is=other} | the affected card {is=affected}",
    "((each | every) [opposing] [surviving] | =the) animalia "
    "(that fought it | [that] it (fought | was fighting)) {is=foes} | "
    "the animalia that paid for this {is=paid}",
)
rule(
    "selection",
    "(each | every | all) <nominals:filter> (that fought it | [that] it fought)",
    penalty=2,
)(lambda filter: Selection(all=replace(filter, states=(*filter.states, "fought_this"))))
rule("reference", "(that | =the) copy | that =1")(lambda: Pronoun("that", ANY_CARD))
rule("reference", "it")(lambda: IT)
rule("reference", "itself")(lambda: ITSELF)
rule(
    "reference",
    "(them [all] | they [all] | both [of them] | each (of them | =1) | all of them) {role=they}",
)(Pronoun)
rule(
    "reference",
    "(=the|that attacker | the attacking animalia) {role=attacker}",
    "(=the|that|its [surviving] hunter | the hunting animalia | the animalia hunting it) "
    "{role=hunter}",
    "(=the|that|its blocker|interceptor|ambusher|defender | "
    "=the|that blocking|intercepting|defending animalia) {role=blocker}",
    "(=the|that|its prey | (its | =the) [original] target | =the hunted animalia | "
    "the hunt ['s] target | "
    "the target of the|that hunt | the animalia (it is hunting | "
    "[that is|was] being hunted)) {role=prey}",
    "(=the|its killer | (the animalia that | whatever) killed (it | <self:_>)) {role=killer}",
    "(=the|its victim | =the|that killed|dead|captured animalia) {role=victim}",
    "(=the|its consumer|eater | the consuming animalia | (the animalia|card that | whatever) "
    "consumed|ate (it | <self:_>) | the animalia|card [that] (it | <self:_>) "
    "(paid for | was consumed (for | by | to invoke | to pay for) | fed) | =the invoked animalia) "
    "{role=eater}",
    "(=the|that consumed animalia|card | its meal | the animalia (consumed | "
    "consumed|sacrificed (for | to invoke) (it | <self:_> | its diet))) {role=meal}",
    "(=the other animalia | =the animalia it damaged | =the animalia that damaged it) {role=foe}",
)(Pronoun)


@rule(
    "reference",
    "(that | those | each of those | these) [same] <group:noun>",
    "=the [<participle:verb> | targeted {verb=chosen}] <head:noun>",
    penalty=1,
)
def _that(noun: Noun, verb: str = "") -> Pronoun:
    return Pronoun("those" if noun.plural and not verb else "that", noun.filter, verb)


rule(
    "reference",
    "=the (sacrificed animalia|card | animalia [you] sacrificed) {role=meal}",
    penalty=2,
)(Pronoun)
rule("reference", "(each =1 | those | each of those) <participle:verb> this way")(
    lambda verb: Pronoun("that", ANY_CARD, verb)
)
rule("selection", "(each | =the | all [the]) survivor")(
    lambda: Selection(all=Filter(among="affected", states=("present",)))
)
alias("possessor", "<reference> 's")
rule("possessor", "<one:choose> 's", penalty=2)(Selection)
rule("possessor", "its | their")(lambda: IT)

# Selections

alias("greatest", "greatest|highest|most|largest|biggest")
record("extreme", "<greatest:_> {end=greatest} | least|lowest|smallest {end=least}")


@rule("pick", "(with | that have) the <extreme:*> <stat>")
def _extreme(end: str, stat: str) -> str:
    return f"{end}_{stat}"


alias("pick", ", [chosen] at random {is=random} | randomly {is=random}")


@rule(
    "selection",
    "<one:filter> [<pick> | <chooser>]",
    "(a | another {other=true}) random <nominals:filter> {pick=random}",
    "=the [1] <nominals:filter> <pick> [<clauses>]",
    "=the (lowest {pick=least_corpse_value} | highest {pick=greatest_corpse_value}) value|valued "
    "<nominals:filter>",
)
@rule(
    "selection",
    "[each of] ([any | exactly] <several:count> | up to <number:count> {up_to=true} | "
    f"any number of {{up_to=true}} {{count={LARGEST_NUMBER}}}) [other {{other=true}}] "
    "[target | different | random {pick=random}] [of] <nominals:filter> "
    "[<pick> | <chooser>]",
)
def _some_cards(
    filter: Filter, other: bool = False, chooser: Draft = (), **how: Draft
) -> Selection | None:
    filter = replace(filter, other=filter.other or other, traits=(*filter.traits, *chooser))
    cards = merged(filter, how.pop("clauses", ANY_ANIMAL))
    return cards and Selection(choose=cards, **how)


@rule("selection", "half [of] (=the <nominals:filter> | <owned:noun>) , <rounding:*>")
def _half(filter: Draft = None, noun: Draft = None, **rounding: Draft) -> Selection:
    cards = filter or noun.filter
    return Selection(choose=cards, count=CardCount(card=cards, per=2, **rounding))


@rule(
    "selection",
    "[each of] (<several:count> | up to <number:count> {up_to=true} | "
    f"any number of {{up_to=true}} {{count={LARGEST_NUMBER}}}) [target] <nominals:filter> "
    "((with | of | from) different | , no 2 of which share a) "
    "(name {distinct=name} | family {distinct=family}) [<clauses>]",
)
def _unlike_cards(filter: Filter, clauses: Filter | None = None, **how: Draft) -> Draft:
    cards = merged(filter, clauses) if clauses else filter
    return cards and Selection(choose=cards, **how)


rule("chooser", "of your choice")(lambda: (YOUR_CHOICE,))
rule("chooser", "[of] their choice")(lambda: (THEIR_CHOICE,))


@rule(
    "selection",
    "(=1 | <several:count> | up to <number:count> {up_to=true} | "
    f"any [number] {{up_to=true}} {{count={LARGEST_NUMBER}}}) of (them | those [card] | the card)",
)
def some_of_them(**how: Draft) -> Selection:
    return Selection(choose=Filter(type="card", among=THEM), **how)


rule(
    "selection",
    f"=1 | <several:count> | up to <number:count> {{up_to=true}} | "
    f"any number {{up_to=true}} {{count={LARGEST_NUMBER}}}",
    penalty=3,
)(some_of_them)


@rule("selection", "<each:filter> [<pick>]")
def _all_cards(filter: Filter, pick: Draft = None) -> Selection | None:
    return None if pick == "random" else Selection(all=filter, pick=pick)


alias("each", "(each | every | all) [of] [=the] <nominals>")
rule("each", "any <nominal:noun>")(lambda noun: noun.filter if noun.plural else None)


@rule("each", "(each | every) <group:first> and <group:last> [<clauses>]", penalty=3)
def _each_of_two(first: Noun, last: Noun, clauses: Filter = ANY_ANIMAL) -> Draft:
    kinds = either_noun(first=first, last=last)
    return kinds and merged(kinds.filter, clauses)


@rule("each", "<owned:noun>")
def _all_owned(noun: Noun) -> Filter | None:
    return None if noun.plural is False else noun.filter


@rule("bare", "<nominal:noun>", penalty=2)
def _bare(noun: Noun) -> Filter:
    return noun.filter


@rule("plural", "<nominal:noun>", penalty=2)
def _plural(noun: Noun) -> Filter | None:
    if noun.plural is False:
        return None
    return replace(noun.filter, controller=BARE) if noun.filter.controller == "any" else noun.filter


alias("every", "<each> | <plural>")


@rule("selection", "<nominal:noun>", penalty=3)
def _without_article(noun: Noun) -> Selection | None:
    """Read "enemy animals" as all of them, and "enemy animal" as one."""
    if noun.plural is False and noun.filter != ANY_CARD:
        return Selection(choose=noun.filter)
    is_yours = noun.plural is None and noun.filter.controller == "you"
    is_all = noun.plural or (is_yours and not (noun.filter.kind and noun.filter.among != "play"))
    return Selection(all=noun.filter) if is_all and noun.filter.type != "card" else None


@rule(
    "selection",
    "the top (=card | <number:count> card) (of | from) <whose:controller> zoo",
    "the top (=card | <number:count> [card]) {controller=own}",
    "the top [<number:count>] [card] of (<whose:controller> [own] | {controller=own}) zoo",
    "<whose:controller> [zoo 's] top (=card | <number:count> card)",
    "<cards:count> (from | off) the top of <whose:controller> zoo",
    "the top (=card | <number:count> card) of (either | a | any) [zoowalker 's] zoo "
    "{controller=either}",
)
def top_cards(controller: Draft, count: Draft = 1) -> Selection:
    zoo = Filter(type="card", controller=controller, among="zoo")
    return Selection(choose=zoo, count=count, pick="top")


@rule("selection", "<whose:controller> [whole | entire] <pile:among>")
def _whole_pile(controller: Draft, among: Draft) -> Selection | None:
    pile = Filter(type="card", controller=controller, among=among)
    return None if among == "zoo" else Selection(all=pile)


rule(
    "selection",
    "the rest [of them | of the [revealed] card] | =the other [card | =2 | =3] | "
    "the remaining card",
)(lambda: THE_REST)
rule("selection", "(the (active | current) | =the | that) environment [in play]", penalty=-1)(
    lambda: Selection(all=THE_ENVIRONMENT)
)
alias("target", "<reference> | <selection>")
rule("target", "<selection> from play", penalty=1)(
    lambda selection: (selection.pick and refined(selection, Filter(among=FIELD))) or None
)
rule("target", "(<self:_> | it) from [your | the] (discard [pile] | graveyard)")(lambda: BURIED)
rule(
    "target",
    "(<reference:first> | <selection:first>) and <determined:_> <selection:second>",
    penalty=4,
)(Both)
_TYPES: set[str] = {form for name in get_args(CardType) for form in forms(name)}
lookahead(
    "determined",
    lambda source, at: not any(source.names("nouns", at)) and source.word(at) not in _TYPES,
)


rule(
    "target",
    "(<selection:first> | <reference:first>) , or [on | to] <determined:_> <selection:second>",
    "<selection:first> , or [on | to] <self:second>",
    penalty=6,
)(OneOf)


@rule(
    "target", "<selection:cards> (in | from) your <pile:first> or [your] <pile:second>", penalty=1
)
def _from_either_pile(cards: Selection, **piles: Draft) -> OneOf | None:
    options = [refined(cards, Filter(controller="you", among=pile)) for pile in piles.values()]
    return OneOf(*options) if cards.choose and cards.count == 1 and all(options) else None


@rule("target", "the top (=card | <number:count> card) of (each | both) [zoowalker 's] zoo")
def _both_tops(count: Draft = 1) -> Both:
    return Both(top_cards("you", count), top_cards("opponent", count))


rule("target", "<selection:first> and <self:second>", penalty=4)(Both)


# A verb as it stands after "you" or a plural, and after "it".
lookahead("plain_verb", lambda source, at: not source.word(at).endswith("s"))
lookahead("third_person", lambda source, at: source.word(at).endswith("s"))
alias("subject", "<target>")
rule("subject", "<plural:all> <plain_verb:_>")(Selection)


@rule("measured", "<reference:target>", "<each:filter> [<pick>] | <bare:filter>")
def _measured(target: Draft = None, filter: Filter | None = None, pick: Draft = None) -> Draft:
    return target or Selection(all=filter, pick=pick)


alias("swarm", "<possessor> swarm", "=this swarm {is=self}")


def owned_by(selection: Draft, controller: Draft) -> Draft:
    """Give a selection a side, if it names none."""
    if isinstance(selection, OneOf):
        return OneOf(owned_by(selection.first, controller), owned_by(selection.second, controller))
    if not isinstance(selection, Selection) or selection.filter.controller not in ("any", BARE):
        return selection
    return refined(selection, Filter(controller=controller))


@rule(
    "target",
    "<selection> with [a] (total | combined) <stat> [of] <fixed_bound:*> [<clauses>]",
    "<selection> whose (total | combined) <stat> is <bound:*> [<clauses>]",
)
def _within_a_total(selection: Selection, clauses: Filter = ANY_ANIMAL, **cap: Draft) -> Draft:
    """Leave out a Zoo, since a search would drop the cap."""
    capped = refined(replace(selection, total=Comparison(**cap)), clauses)
    return capped if capped and capped.filter.among != "zoo" else None
