"""Whole sentences, by what they do: start an ability, go on with one, or give printed values."""

import re
from collections.abc import Iterator
from typing import get_args

from engine.animalia.cards import costs
from engine.animalia.cards import effects as fx
from engine.animalia.cards.abilities import ChooseOne
from engine.animalia.cards.conditions import Fits
from engine.animalia.cards.filters import Filter
from engine.animalia.reader.assembly import assembled, passage_effects
from engine.animalia.reader.drafts import (
    IT,
    UNSAID,
    Amendment,
    Draft,
    Effects,
    Heads,
    Instead,
    Otherwise,
    Printed,
    Renumbered,
    Rider,
    Steps,
    TokenDescription,
    TokenRemark,
    explained,
    merged,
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
from engine.animalia.reader.phrases.conditions import negation
from engine.animalia.reader.words import DEFINED, forms

# Sentences that start an ability


rule("sentence", "<heads:abilities>")(Heads)


@scanner("title", sort="first")
def _title(source: Source, at: int) -> Iterator[tuple[int, bool]]:
    """Yield the end of a title, such as "DEATH ROLL" or "Thick Coat:", and whether it is sure."""
    for end in range(at + 1, min(at + 6, len(source.words))):
        words, typed = source.words[at:end], source.typed(at, end)
        if (
            at
            or not re.fullmatch(r"[^\W\d]+([ '’-][^\W\d]+)*", typed)
            or words[0] in _CONDITIONS
            or words[0].isdecimal()
        ):
            return
        is_keywords = all(word in source.lexicons[0].keywords.words for word in words)
        if is_keywords or not _NO_TITLE_WORDS.isdisjoint(words):
            continue
        is_named = end == 1 and any(lexicon.has(words[0]) for lexicon in source.lexicons)
        if source.word(end) in (":", "—") and typed[0].isupper():
            is_rule = GRAMMAR.vocabulary.issuperset(words) and not {"for", "of", "and"} & {*words}
            has_subject = source.word(end + 1).isalpha() and source.word(end + 1) not in _GIVING
            if not is_rule and (end <= 2 or _is_title_case(typed)):
                yield end + 1, end > 1 or (has_subject and not is_named)
        following = source.typed(end, end + 1)
        is_shout = typed.isupper() and len(typed) > 3 and not following[1:].isupper()
        is_adjective = end == 1 and any(source.names("nouns", end)) | (source.word(end) in _ANIMALS)
        if is_shout and not (is_named or is_adjective):
            yield end, True


_NO_TITLE_WORDS = {"only", "if", "while", "when", "unless", "your", "other", "opposing", "active"}
_NO_TITLE_WORDS |= {"alone", "opt", "threshold", "wounded", "damaged", "hungry"}
# A title that starts with one of these may say when or how its ability applies.
_CONDITIONS = {
    *("against", "at", "after", "before", "during", "for", "in", "on", "once", "per", "with"),
    *("without", "each", "every", "optional", "limited", "unique", "legendary", "quick"),
    *("day", "night", "daytime", "nighttime", "spring", "summer", "autumn", "fall", "winter"),
}
_GIVING = {"get", "gets", "has", "have", "gain", "gains"}
_ANIMALS = forms("animalia")


def _is_title_case(typed: str) -> bool:
    return typed[0].isupper() and all(word[0].isupper() or len(word) < 4 for word in typed.split())


@rule("sentence", "<title> <heads:abilities>", penalty=6)
def _titled(title: bool, abilities: Effects) -> Heads | None:
    """Drop a title. One word, as in "Night: +1/+1", could be a condition that nothing states."""
    is_whole = all(hasattr(a, "effects") or getattr(a, "condition", None) for a in abilities)
    return Heads(abilities) if is_whole or title else None


# Sentences that go on with an ability

rule("sentence", "<effects>")(Steps)
rule("sentence", "(then | afterward | finally | and) , <not_told:_> <effects>")(Steps)
rule("sentence", "(otherwise | if not | if you cannot {failed=true}) , <effects>", penalty=-1)(
    lambda **fields: Steps((Otherwise(**fields),))
)


@rule(
    "sentence",
    "(if | while | as long as) <condition> , (<effects> instead | instead <effects>)",
    "<effects> instead if <condition>",
)
def _instead(condition: Draft, effects: Effects) -> Steps:
    return Steps((Instead(condition, effects),))


@rule(
    "sentence",
    "<other_number:effect> instead if <proviso_of_it:condition>",
    "if <condition> , make (it | that) <other_number:effect> [instead]",
    "if <condition> , (put | it deal) <bare_number:effect> instead",
)
def _other_number(condition: Draft, effect: Draft) -> Steps:
    return _instead(condition, (effect,))


@rule(
    "limited",
    "<command:effects> (, or <other_number:other> [instead] | <other_number:other> instead) "
    "if <proviso_of_it:condition> [instead]",
)
def _or_other_number(effects: Effects, other: Draft, condition: Draft) -> Effects:
    return (*effects, Instead(condition, (other,)))


rule("other_number", "<integer:number> [damage | card | [<counter:_>] counter]")(Renumbered)
rule("bare_number", "<integer:number>")(Renumbered)
rule("sentence", "<cap_of>")(lambda cap_of: Steps((cap_of,)))
rule("other_number", "<change:*>")(lambda **change: fx.Boost(target=IT, until=UNSAID, **change))
alias("proviso_of_it", "<condition>")
rule("proviso_of_it", "<bare:card> {target=it}", penalty=2)(
    lambda card, target: Fits(target=IT, card=card)
)


@rule(
    "sentence",
    "(it | they | each) (have | is [a | an]) <features> [, [and] (it | they) (have | "
    "is) <features:more>]",
    penalty=-2,
)
def _about_a_token(features: Draft, more: Draft = None) -> Draft:
    features = merged(features, more) if more else features
    return features and Steps((TokenRemark(features),))


rule("action", "deal <damage:amount>", "deal <integer:amount>", penalty=5)(
    lambda amount: fx.Damage(target=IT, amount=amount)
)


@rule("sentence", "<effects> <where>", penalty=1)
def _explained_last(effects: Effects, where: Draft) -> Draft:
    effects = explained(effects, where)
    return effects and Steps(effects)


rule(
    "sentence",
    "(put (it | that card) (in | into) <owners:_> discard [pile] ; a alien instead become used)",
)(lambda: Steps((Amendment((fx.Cancel,)),)))

rule(
    "sentence",
    "(readying [it] | =this) do not (restore|renew|refresh (its | their | a) [spent] attack "
    "[or defense] allowance | let it|them attack [or defend] (again | a second time))",
    "(it | they) [still] cannot attack again this|that turn",
)(lambda: Steps((Amendment((fx.Ready,)),)))

rule(
    "sentence",
    "(if there is | in case of | on | in the event of) a tie , "
    "(you choose [1 [of them]] | choose 1 [of them])",
    "you (break | choose among) tie | your choice (if tied | on a tie)",
)(lambda: Steps((Amendment(get_args(fx.SimpleEffect)),)))

record(
    "limit",
    "(once | 1 time) (a | per | each | every | /) (turn {once_per_turn=true} | game "
    "{once_per_game=true})",
    "[no|not more than | at most | up to] (twice | 2 time) (a | per | each | every | /) turn "
    "{twice_per_turn=true}",
    "1 x (a | per | each | /) turn {once_per_turn=true}",
    "once (on | during | in | per) [each of] (your turn | [your] main [step|phase]) "
    "{once_per_turn=true} {on_your_turn=true}",
)
alias(
    "use_this",
    "(use | activate | do) [=this [ability | effect] | it] | (=this | that) [ability | effect] "
    "([only] trigger|happen|fire|work|apply | can|may [only] "
    "(be used|activated | trigger | happen)) | "
    "you may|can [only] (do | use | activate) (=this [ability | effect] [of <self:_>] | it)",
)
rule(
    "sentence",
    "[<use_this:_> | limit | max] [only] <limit:*> [only | max | at most]",
    "[<use_this:_>] only (if | while | when) <condition> [, and [only] <limit:*>]",
    "[<use_this:_>] only <limit:*> , and only if <condition>",
    "<use_this:_> only <turn_limit:condition>",
    "<use_this:_> only (in | during) your main [step|phase] {in_main=true}",
    "this fire once , however many of your card have it {shared=true}",
    "[=this [effect] | it] (affect | apply to | go for) (both | all | "
    "each) zoowalker|side {both_sides=true}",
    "[yes ,] (yours too | including yours) {both_sides=true}",
    "only the first time count {first_only=true}",
    "it stay in play when its host leave [play] {outlives_host=true}",
)(lambda **fields: Rider(tuple(fields.items())))
rule(
    "sentence",
    "(=this | that) [ability | effect] [can|may] [only] trigger [only] <limit:*>",
    penalty=-1,
)(lambda **limit: Rider((*limit.items(), ("first_only", True))))
rule(
    "sentence",
    "you cannot (do | use | activate) =this [ability] (if | while) <condition>",
    "=this [ability] (do not (work | trigger | apply) | cannot be used|activated) (if | while) "
    "<condition>",
)(lambda condition: Rider((("condition", negation(condition)),)))
rule("sentence", "(its | their) (species is <token_name:species> | family is <token_name:family>)")(
    lambda **kin: Steps((TokenRemark(TokenDescription(**kin)),))
)
rule("sentence", "shuffle [your zoo] if you searched [it | your zoo]")(
    lambda: Steps((Amendment((fx.Search, ChooseOne)),))
)
_NEW = Filter(type="card", states=("new",))
rule(
    "sentence",
    "(you cannot (do | use | activate) =this [ability] | =this [ability] cannot be used|activated) "
    "[on | in] the turn [that] (it | <self:_>) (=entered|=enters [play] | (came | come) into play)",
)(lambda: Rider((("condition", Fits(target="self", card=_NEW, negated=True)),)))


# Values that have columns of their own

alias("listed_keyword", "<keyword>", "swarm =1/1|=+1/+1 {is=Swarm}")
series("keyword_list", "listed_keyword", "=, [and] | and | ; | /")
series("type_list", "one_type", ", [and | or | / | + | •] [as]")
series("type_choice", "one_type", ", or | /")
alias("one_type", "[a] [basic] <resource_type> [resource]")
rule(
    "sentence",
    "[keyword :] <keyword_list:keywords>",
    "[<self:_> | it] [also] (count as | is | provide|produce|supply | can|may be used|spent as | "
    "can|may pay for | "
    "have the basic ability of) [both | either] <type_list:resource_types>",
    "(exhaust [<self:_>] | <exhaust_symbol:_>) (: add | for) <type_choice:resource_types>",
    "[you can|may] use (<self:_> | it) as [either] <type_list:resource_types>",
    "[<self:_> | it] have the <type_list:resource_types> [resource] type",
    "([resource] type | [non basic] resource) (: | —) <type_list:resource_types> | "
    "<type_list:resource_types>",
    penalty=-1,
)(Printed)
lookahead("is_alien", lambda source, at: source.card.type == "alien")
rule("exhaust_symbol", "<special_symbol:name>")(lambda name: name == costs.EXHAUST or None)
rule(
    "sentence",
    "([<self:_> | it] (remain | stay) in play [permanently | for the rest of the game] | lasting | "
    "permanent | ongoing) "
    "<is_alien:_>",
)(Printed)
rule("sentence", "keep this in your corpse pile , where it add to your score")(Printed)
series("trait_list", "trait", ", [and] | /")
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
