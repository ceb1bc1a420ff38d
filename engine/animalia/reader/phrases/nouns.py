"""Noun phrases, which become filters: "other exhausted Birds you control with Fly"."""

from collections.abc import Iterator
from itertools import permutations
from typing import get_args

from msgspec.structs import replace

from engine.animalia.cards.filters import STATE_CLAUSES, CardState, Comparison, Filter, Stat
from engine.animalia.cards.keywords import VENOM
from engine.animalia.cards.terms import CardType
from engine.animalia.reader.binding.mentions import PARTICIPLES
from engine.animalia.reader.drafts import (
    ANY_ANIMAL,
    ANY_CARD,
    FIELD,
    IT,
    SUBJECT,
    SUCH,
    THEM,
    Draft,
    Noun,
    Pronoun,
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
from engine.animalia.reader.words import forms

Found = Iterator[tuple[int, Draft]]

ONE_SUCH = Filter(type="card", traits=(SUCH,))


def _table(category: str, table: str) -> None:
    @scanner(category, sort="name")
    def scan(source: Source, at: int) -> Found:
        for end, name, _ in source.names(table, at):
            yield end, name


for _category, _name in {"family": "families", "trait": "traits", "card_name": "cards"}.items():
    _table(_category, _name)


def _badge_or_word(category: str, table: str) -> None:
    @scanner(category, sort="name")
    def scan(source: Source, at: int) -> Found:
        word = source.word(at)
        if word.startswith("["):
            found = getattr(source.lexicons[0], table).at([word[1:-1]], 0)
            yield from ((at + 1, name) for _, name, _ in found)
        yield from ((end, name) for end, name, _ in source.names(table, at))


_badge_or_word("yield_name", "yields")
_badge_or_word("resource_type", "resource_types")


@scanner("keyword", sort="name")
def _keyword(source: Source, at: int) -> Found:
    for end, name, is_plural in source.names("keywords", at):
        if name == VENOM and source.word(end).isdecimal():
            yield end + 1, f"{name} {source.word(end)}"
        elif not is_plural:
            yield end, name


_NO_NAME_WORDS = {"token", "tokens", *forms("animalia"), *forms("opposing"), *forms("exhausted")}
_NO_NAME_WORDS |= {"attacking", "blocking", "friendly", "random", "ready"}


@scanner("new_name")
def new_name(source: Source, at: int) -> Found:
    """Yield up to four capitalised words, or one or two that mean nothing to the grammar."""
    if source.word(at) in GRAMMAR.vocabulary and source.typed(at, at + 1).islower():
        return
    for end in range(at + 1, min(at + 4, len(source.words)) + 1):
        words = source.words[at:end]
        typed = " ".join(source.typed(at, end).split()) if words[-1].isalpha() else ""
        if not typed or words[-1] in _NO_NAME_WORDS:
            return
        if all(word[0].isupper() for word in typed.split()):
            yield end, typed.title() if typed.isupper() else typed
        elif typed.islower() and len(words) < 3 and GRAMMAR.vocabulary.isdisjoint(words):
            yield end, typed.title()


# Heads

_TYPE_WORDS = {form: name for name in (*get_args(CardType), "card") for form in forms(name)}


@scanner("head")
def _head(source: Source, at: int) -> Found:
    word = source.word(at)
    if word in _TYPE_WORDS:
        # In lower case, an "ability" is what a card does, and not the type of card.
        if _TYPE_WORDS[word] == "ability" and source.typed(at, at + 1).islower():
            return
        plural = None if word in ("animalia", "equipment") else word.endswith("s")
        yield at + 1, Noun(Filter(type=_TYPE_WORDS[word]), plural)  # type: ignore[arg-type]
        return
    taken = set()
    for end, name, is_plural in source.names("yields", at):
        taken.add(end)
        yield end, Noun(Filter(type="animalia", yields=(name,)), is_plural or None)
    for end, name, is_plural in source.names("resource_types", at):
        taken.add(end)
        yield end, Noun(Filter(type="resource", resource_type=name), is_plural or None)
    for end, filter, is_plural in source.names("nouns", at):
        # With no article, "to Red Duiker" on that card means itself and no other copy.
        is_bare = not is_plural and at > 0 and source.word(at - 1) in _BEFORE_AN_OBJECT
        is_bare = is_bare and source.word(end) not in _TYPE_WORDS
        if is_bare and source.words[at:end] == source.own_name:
            continue
        if end not in taken and (end > at + 1 or word not in _RESERVED):
            yield end, Noun(filter, is_plural or None)


GRAMMAR.vocabulary.update(_TYPE_WORDS)
_BEFORE_AN_OBJECT = {"to", "by", "from", "on", "than", "against", "with"} | {
    form for verb in ("attack", "block", "hunt", "fight", "target") for form in forms(verb)
}
_RESERVED = {*forms("zoo"), *forms("token"), *forms("swarm"), *forms("hunter"), *forms("corpse")}


@rule("head", "[animalia] (=token {plural=false} | =tokens {plural=true})")
def _token(plural: bool) -> Noun:
    return Noun(Filter(type="animalia", token=True), plural)


@rule(
    "head",
    "(=attacker {state=attacking} | =blocker {state=blocking} | =hunter {state=hunting} | "
    "=interceptor|=ambusher {state=intercepting} | =defender {state=defending} | "
    "=swarm {state=swarming}) {plural=false}",
    "(=attackers {state=attacking} | =blockers {state=blocking} | =hunters {state=hunting} | "
    "=interceptors|=ambushers {state=intercepting} | =defenders {state=defending} | "
    "=swarms {state=swarming}) {plural=true}",
)
def _fighter(state: CardState, plural: bool) -> Noun:
    return Noun(Filter(type="animalia", states=(state,)), plural)


@rule(
    "head",
    "(=flyers|=fliers {keyword=Fly} | =divers {keyword=Dive} | =burrowers {keyword=Burrow}) "
    "{plural=true}",
    "(=flyer|=flier {keyword=Fly} | =diver {keyword=Dive} | =burrower {keyword=Burrow}) "
    "{plural=false}",
)
def _evader(keyword: str, plural: bool) -> Noun:
    return Noun(Filter(type="animalia", keywords=(keyword,)), plural)


@rule(
    "head",
    "(=enemy {plural=false} | =enemies {plural=true}) {controller=opponent}",
    "(=ally {plural=false} | =allies|=friendlies {plural=true}) {controller=you}",
    penalty=2,
)
def _of_a_side(controller: Draft, plural: bool) -> Noun:
    return Noun(Filter(type="animalia", controller=controller), plural)


# "For each Large one" is about some cards that were named before.
lookahead("not_counted", lambda source, at: source.word(at - 2) not in ("for", "number"))


@rule("group", "<not_counted:_> <adjective:first> (=1 | =target | =victim)", penalty=3)
def _such_a_one(first: Filter) -> Draft:
    """Read "a Large one" as an Animalia, if only an Animalia can be so."""
    is_animal = first.yields or first.damaged or first.states == ("undamaged",)
    return _qualified(first, Noun(Filter(type="animalia"), False)) if is_animal else None


@rule("head", "[corpse] (=entry {plural=false} | =entries {plural=true})", penalty=1)
def _entry(plural: bool) -> Noun:
    return Noun(Filter(type="card", among="corpses"), plural)


@rule("head", "<yield_name:name>", penalty=1)
def _yield_badge(name: str) -> Noun:
    return Noun(Filter(type="animalia", yields=(name,)))


@rule("head", "<resource_type:name>", penalty=1)
def _resource_badge(name: str) -> Noun:
    return Noun(Filter(type="resource", resource_type=name))


# Adjectives

_STATES = {state: state for state in get_args(CardState) if state not in STATE_CLAUSES}
_STATES["ready"] = "ready|untapped|readied|unexhausted"
_STATES["undamaged"] = "undamaged|unhurt|unwounded"
_STATES["intercepting"] = "intercepting|ambushing"
alias("state", *(f"{words} {{state={state}}}" for state, words in _STATES.items()))
rule("adjective", "<state>")(lambda state: Filter(states=(state,)))
rule(
    "adjective",
    "other {other=true} | opposing {controller=opponent} | friendly|allied {controller=you}",
    "damaged|wounded|injured {damaged=true} | =token {token=true} | non token {token=false}",
    "basic {basic=true} | non basic {basic=false}",
)(Filter)
rule("adjective", "<yield_name:name> [yield]")(lambda name: Filter(yields=(name,)))
rule("adjective", "<resource_type> [type]", "chosen | single")(Filter)
rule("group", "active|new environment")(lambda: Noun(Filter(type="environment"), False))
rule("adjective", "surviving")(lambda: Filter(states=("present",)))
rule("adjective", "<keyword:name>", penalty=2)(lambda name: Filter(keywords=(name,)))
rule("adjective", "<family> family", penalty=1)(Filter)


@scanner("adjective", sort="name")
def _kind_or_trait(source: Source, at: int) -> Found:
    """Yield a name before a noun. It is a trait if the trait covers all of that kind."""
    taken = {end for t in ("yields", "resource_types") for end, _, _ in source.names(t, at)}
    if source.word(at) in _TYPE_WORDS:
        taken.add(at + 1)
    for end, trait, _ in source.names("traits", at):
        if end not in taken and not any(trait in each.wider_than_trait for each in source.lexicons):
            taken.add(end)
            yield end, Filter(traits=(trait,))
    for end, noun in _head(source, at):
        if end not in taken and not noun.plural:
            yield end, noun.filter


@rule("adjective", "non (<adjective:inner> | <type_name:inner>)")
def _non(inner: Filter) -> Filter | None:
    is_flag = inner.token is not None or inner.basic is not None
    return None if is_flag else Filter(none_of=(inner,))


@rule("group", "non <yield_name:name>", penalty=4)
def _animal_without(name: str) -> Noun:
    return Noun(Filter(type="animalia", none_of=(Filter(yields=(name,)),)))


@rule("type_name", "<head:noun>")
def _type_name(noun: Noun) -> Filter | None:
    is_type = noun.filter == Filter(type=noun.filter.type) != ANY_CARD
    return noun.filter if is_type else None


@rule("quality", "<adjective:first> [=, <adjective:second>] (, or | /) <adjective:last>")
def _either_adjective(**options: Filter) -> Filter:
    return Filter(any_of=tuple(options.values()))


@rule(
    "group",
    "<adjective:first> [=, <adjective:second>] , and <adjective:last> <group:noun>",
    penalty=3,
)
def _both_sorts(noun: Noun, **sorts: Filter) -> Draft:
    """Read "Baby and Small Animalia" as two sorts. "Small and Aquatic" could be one."""
    options = tuple(sorts.values())
    is_listed = all(option.yields for option in options) and _are_alike(options)
    return (
        _qualified(Filter(any_of=options), noun)
        if is_listed and not _describes(noun.filter)
        else None
    )


def _are_alike(options: tuple[Filter, ...]) -> bool:
    """Return whether adjectives answer one question, as sizes do."""
    return len({(bool(_SIZES & {*it.yields}), it.basic, it.controller) for it in options}) == 1


def _describes(filter: Filter) -> int:
    """Return how many words narrow a noun down."""
    names = (filter.kind, filter.name, filter.resource_type, filter.family, filter.token)
    lists = (filter.yields, filter.traits, filter.keywords, filter.none_of, filter.any_of[:1])
    return sum(name is not None for name in names) + sum(map(len, lists))


_SIZES = {"Baby", "Small", "Giant", "Large", "Huge"}
alias("quality", "<adjective>")


# The comma in "while it is ready, other Animalia get …" ends the clause.
lookahead(
    "within_a_clause",
    lambda source, at: (
        source.word(at) != "," or not {"is", "are", "was"} & {*source.words[max(0, at - 3) : at]}
    ),
)


@rule("group", "<quality:first> <within_a_clause:_> , <group:noun>", penalty=1)
def _qualified(first: Filter, noun: Noun) -> Noun | None:
    filter = merged(first, noun.filter)
    # "Small Bird or Large Insect" is no Small Insect that is a Bird or Large.
    is_miscut = filter and filter.any_of and not _are_alike(filter.any_of)
    if is_miscut and (_describes(filter) > 1 or filter.basic is not None):
        return None
    return filter and Noun(filter, noun.plural)


@rule("group", "<head:noun>", "<head:noun> (=card {plural=false} | =cards {plural=true})")
def _headed(noun: Noun, plural: bool | None = None) -> Noun | None:
    if plural is None:
        return noun
    is_type = noun.filter == Filter(type=noun.filter.type) != ANY_CARD
    return Noun(noun.filter, plural) if is_type or noun.filter.states else None


@rule(
    "kinds",
    "<group:first> [=, [a] <group:second> [=, [a] <group:third> [=, [a] <group:fourth>]]] "
    "(, (or | and [[/] or] {both=true}) | /) [a {apart=true}] <group:last>",
    penalty=3,
)
def either_noun(both: bool = False, apart: bool = False, **nouns: Noun) -> Noun | None:
    """Join alternatives. A side or "other" before the first one holds for them all."""
    first, *others = (noun.filter for noun in nouns.values())
    if (both and (apart or nouns["last"].plural is False)) or any(
        f.controller != "any" for f in others
    ):
        return None
    # "A Basic Tree or Bush" are both Basic, but "a Basic Tree or a Bush" need not be.
    is_basic = first.basic if not apart and all(it.resource_type for it in others) else None
    shared = Filter(controller=first.controller, other=first.other, basic=is_basic)
    first = replace(first, controller="any", other=False, basic=None if is_basic else first.basic)
    # "Exhausted Lion or Tiger" may or may not say that the Tiger is exhausted.
    if (
        first.states
        or first.damaged
        or (_describes(first) > _describes(others[-1]) > 0 and not apart)
    ):
        return None
    # In "Waders and Animalia with Burrow", the last words are not about the Waders.
    if any(not _describes(a) and a.type == b.type for a, b in permutations((first, *others), 2)):
        return None
    types = {option.type for option in (first, *others)} - {"card"}
    options = tuple(o if o != ANY_CARD else first for o in (first, *others))
    type = types.pop() if len(types) == 1 else "card"
    return Noun(replace(shared, type=type, any_of=options), both or nouns["last"].plural)


alias("kinds", "<group>")


@rule("nominal", "<group:noun> (or | and) animalia (with | that have) <possessions>", penalty=3)
def _or_those_with(noun: Noun, possessions: Filter) -> Noun | None:
    if noun.filter.type != "animalia" or not noun.plural or noun.filter.controller != "any":
        return None
    return Noun(Filter(type="animalia", any_of=(noun.filter, possessions)), True)


# What follows the noun

# A filter can only compare with this card. "It" is put among the traits, for binding to check.
rule("this", "<self:_>")(tuple)
rule("it_as_trait", "it")(lambda: (IT,))
alias("this", "<it_as_trait>")
scanner("unsaid", takes_words=False)(lambda source, at: [(at, (IT,))])

alias(
    "pile",
    "hand {among=hand} | [main] zoo {among=zoo} | (discard [pile] | graveyard) {among=discard}",
    "corpse pile {among=corpses} | archive {among=archive}",
)
# An Animalia that pays Any is a meal, but no part of the Diet.
lookahead("has_no_any", lambda source, at: "[Any]" not in (source.card.cost or ""))
alias("diet", "<has_no_any:_> diet")
alias("field", "play | the battlefield|field|board")
rule(
    "clause",
    "[that] <player:controller> (control | =own|=owns) [in play]",
    "under <whose:controller> control | on <whose:controller> (side [of the field] | field|board)",
    "[that] <player:controller> have (in play | out)",
    "[that] you do not [control] {controller=opponent}",
    "(controlled|owned by | belonging to) <player:controller>",
    "[that] <player:controller> have | of (=yours {controller=you} | "
    "<opponents:_> {controller=opponent})",
    "in|from <whose_or_any:controller> <pile:among>",
    "in|from (hand {among=hand} | discard [pile] {among=discard} | zoo {among=zoo}) "
    "{controller=own}",
    "in (all | both) <pile:among>",
    "from (a single | 1) <pile:among> {controller=either}",
    "in|from the archive {among=archive}",
    f"(in | on | from) <field:_> {{among={FIELD}}}",
    "([from] among (them | those card | the revealed card) | (from | in) (it | them | there)) "
    f"{{among={THEM}}}",
    f"[that is|was] revealed [this way] {{among={THEM}}}",
    "drawn this way {among=drawn} | given up as its additional cost {among=price}",
    "among those (seen {among=looked} | affected {among=affected})",
    "[that was] consumed (for | to invoke|play | to pay for | by | as part of) <this:traits> "
    "['s (<diet:_> | cost) | invocation] {among=meals}",
    "[that was] consumed (for | to pay | as part of | as) its (<diet:_> | "
    "cost|invocation) {among=meals}",
    "[that] <this:traits> consumed {among=meals}",
    "that [have] died this turn {among=died}",
    "[that was | <player:controller> [have]] consumed this turn {among=consumed}",
    "[that was | <player:controller> [have]] invoked|played this turn {among=invoked}",
    "declared as a (attacker {among=attackers} | hunter {among=hunters}) this turn",
    "(named | called) [“] <card_name:name> [”]",
    "(of | in | from) the <family> family",
    "[that] <player:controller> sacrificed|consumed (for | to invoke|play) <this:traits> "
    "{among=meals}",
    "((of | in | from | with) the same family (as <reference:family_of> | {family_of=unsaid}) | "
    "(that share | sharing) (a family with <reference:family_of> | <possessor:family_of> family))",
    "(of | in | from) <possessor:family_of> family",
    "(other than | except [for] | besides) (<self:_> | itself) {other=true}",
    "other than <reference:besides>",
    "<both_sides:_> {controller=both}",
    "(in combat with | fighting) (“ <one:against> ” | <one:against>)",
)(Filter)
alias("participle", *(f"={word} {{is={word}}}" for word in PARTICIPLES))


@rule(
    "clause",
    "[that is|was | [that] you] <participle:verb> (this way | by <self:_>)",
    "[from] among the card <participle:verb> [this way]",
    "<removed:verb>",
)
def so_affected(verb: str) -> Draft:
    return None if verb == "revealed" else Filter(among="affected", traits=(Pronoun(verb=verb),))  # type: ignore[arg-type]


alias(
    "removed",
    *(
        f"={word} {{is={word}}}"
        for word in PARTICIPLES
        if word not in ("chosen", "consumed", "exhausted", "new", "readied", "tapped", "untapped")
    ),
)
rule("clause", "of =this =1 's family {same_family=true}", penalty=-1)(Filter)
rule("clause", "named <card_name:first> or <card_name:last>")(
    lambda **names: Filter(any_of=tuple(Filter(name=name) for name in names.values()))
)


@rule("nominal", "equipment [card] [that is] (attached to | on) <one:host>")
def _worn(host: Filter) -> Noun | None:
    """Equipment is on its host's side."""
    is_any = (
        host == Filter(type="animalia", controller=host.controller) and host.controller != "any"
    )
    return Noun(Filter(type="equipment", controller=host.controller)) if is_any else None


alias(
    "both_sides",
    ", (on (both | either) side [of the table] | whoever control (them | it) | "
    "including (yours | your own) | [for] both zoowalker|side | no matter whose they is | "
    "yours (too | or theirs) | "
    "(both yours and your opponent 's))",
)
alias(
    "state_clause",
    "(in | part of | [at] the front of | leading) a swarm {state=swarming}",
    "(in combat with | fighting) <self:_> {state=fighting_this}",
    "still (in play | alive) {state=present} | lying in a discard {state=buried}",
)
alias(
    "past",
    "(enter|entered [play] | came into play | arrived) this turn {state=new}",
    "arrived by invocation this turn {state=was_invoked}",
    "((was | [have] been) (dealt damage | damaged) | [have] took|taken damage) this turn "
    "{state=was_damaged}",
    "[have] attacked [or hunted] (this turn | during that turn) {state=attacked}",
    "[have] (defended | blocked or intercepted) this turn {state=defended}",
    "[have] (hunted {state=has_hunted} | fought {state=has_fought} | "
    "killed [a animalia] {state=has_killed} | (hit | dealt damage to | damaged) <zoowalker:_> "
    "{state=has_hit}) this turn",
)
rule(
    "swarm_clause",
    "(in | part of | as [the front of] | [at] the front of | leading) "
    "a swarm of|with <fixed_bound:*> "
    "[member|animalia]",
    "with <fixed_bound:*> member|animalia in its swarm",
)(lambda **size: Filter(states=("swarming",), compare=(Comparison(stat="members", **size),)))
alias("clause", "<swarm_clause>")
alias("state_phrase", "<swarm_clause>")
rule("clause", "<state_clause:state> | that <past:state>")(lambda state: Filter(states=(state,)))


@rule("clause", "that (did | have) not (attack|attacked {state=attacked}) this turn")
def _did_not(state: CardState) -> Filter:
    return Filter(none_of=(Filter(states=(state,)),))


@rule(
    "clause",
    "(blocking {state=blocking} | intercepting {state=intercepting} | hunting {state=hunting} | "
    "blocking or blocked by | blocked by {state=attacking}) <this:traits>",
    "(fighting | in combat with) <it_as_trait:traits>",
    "[that] <this:traits> (fight | is fighting | (block | is blocking) {state=attacking} | "
    "(hunt | is hunting) {state=hunted})",
)
def _facing_this(traits: Draft, state: CardState | None = None) -> Filter:
    return Filter(traits=traits, states=(state, "fighting_this") if state else ("fighting_this",))


rule(
    "clause",
    "(that fought <this:traits> | [that] <this:traits> fought) this turn {state=fought_this}",
    "that (damaged | dealt damage to) <this:traits> this turn {state=damaged_this}",
)(lambda traits, state: Filter(traits=traits, states=(state,)))

# What a card has

rule("having", "<keyword:name> [keyword]")(lambda name: Filter(keywords=(name,)))
rule("having", "[a] <yield_name:name> [yield]", penalty=1)(lambda name: Filter(yields=(name,)))
rule("having", "the (<trait:name> | <new_name:name>) trait")(lambda name: Filter(traits=(name,)))
rule(
    "having",
    "(this 1 's name | the same name (as <this:traits> | <unsaid:traits>)) {same_name=true}",
    "this ability {with_this_ability=true}",
    "<symbol_name:costing> in its|their cost",
    "([any] damage [marked] on it|them | marked damage) {damaged=true}",
)(Filter)
rule("having", "a different name [(than | from) <self:_>] <may_be_unlike:_>")(
    lambda: Filter(none_of=(Filter(same_name=True),))
)
# Once another card has been moved, "a different name" could be compared with that one.
lookahead("may_be_unlike", lambda source, at: source.card.type == "animalia")
rule("having", "[a | any] equipment [attached [to it|them] | on it|them]")(
    lambda: Filter(states=("equipped",))
)
alias("symbol_name", "<yield_name> | <resource_type>", "<special_symbol>")
alias(
    "stat",
    "damage|attack|power|atk {stat=damage} | defense|toughness|health|hp {stat=defense}",
    "corpse value {stat=corpse_value} | [total] cost {stat=cost}",
    "marked damage {stat=marked_damage} | swarm size {stat=members}",
)
record("counters_kind", "([<counter>] counter | fat {counter=Fat}) {stat=counters}")


@rule(
    "having",
    "[a] [current] <stat> [of] (<bound:*> | <integer:value> {relation=exactly})",
    "(<fixed_bound:*> | <integer:value> {relation=exactly}) <stat>",
    "<integer:value> <stat> or (less|lower {relation=at_most} | more|higher|greater)",
    "(<fixed_bound:*> | <relation> <letter:value> | <integer:value> | a|any {value=1}) "
    "<counters_kind:*> [on it|them]",
    "<counters_kind:*> [on it|them] {value=1}",
)
def _compared(**fields: Draft) -> Filter:
    test = Comparison(**fields)
    is_cap = test.relation == "at_most" and isinstance(test.value, int)
    if is_cap and test.stat in ("damage", "defense"):
        return Filter(**{f"max_{test.stat}": fields["value"]})
    return Filter(compare=(test,))


rule(
    "clause",
    "(that cost | costing) <fixed_bound:*> [symbol] {stat=cost}",
    "worth <fixed_bound:*> [corpse value] {stat=corpse_value}",
    "(of | with) <fixed_bound:*> member {stat=members}",
)(_compared)


@rule(
    "having",
    "[a] (less|lower {relation=less_than} | more|greater|higher {relation=more_than} | "
    "equal or less|lower {relation=at_most}) <stat> than (<reference:of> | <possessor:of> [own])",
    "<stat> <relation> (<possessor:of> [own] | <reference:of> | that of <reference:of>)",
)
def _compared_with_card(relation: Draft, stat: Draft, of: Draft) -> Filter:
    value = Stat(stat=stat, of=SUBJECT if of == IT else of)
    return Filter(compare=(Comparison(stat=stat, relation=relation, value=value),))


rule("havings", "<having:first> (=, [and] | and) <havings:second>")(merged)
alias("havings", "<having>")
series("havings_or", "having", "=, [or | nor] | or | nor")
series("descriptions_or", "alternative", "=, [or] | or")
series("descriptions_nor", "alternative", "=, [nor] | nor")
alias("alternative", "“ <one> ”", "<description>")


@rule("possessions", "[either] <having:first> (, <having:second> , or | or) <havings_or:rest>")
def _any_having(first: Filter, rest: tuple[Filter, ...], second: Filter | None = None) -> Filter:
    return Filter(any_of=(first, *([second] if second else []), *rest))


@rule("possessions", "<yield_name:first> or <yield_name:second> yield")
def _either_yield(**names: str) -> Filter:
    return Filter(any_of=tuple(Filter(yields=(name,)) for name in names.values()))


alias("possessions", "<havings>")
alias("clause", "(with | that have | having) <possessions>")
rule("having", "<fixed_bound:*> <only_counter:counter> [on it] {stat=counters}", penalty=3)(
    _compared
)
rule(
    "having",
    "<fixed_bound:*> member {stat=members}",
    "<integer:value> <only_counter:counter> [on it] {stat=counters}",
    "none <only_counter:counter> [left] {stat=counters} {relation=exactly} {value=0}",
    penalty=3,
)(_compared)
rule("clause", "whose <stat> is <bound:*>")(_compared)
rule("clause", "whose <stat> is <relation> <possessor:of> [own]")(_compared_with_card)
rule(
    "clause",
    "(without | with no|neither | lacking | that (do not have | lack | have no|neither)) "
    "<havings_or:none_of>",
    "(that is not | , except [for] | other than) <descriptions_or:none_of>",
    "that is neither <descriptions_nor:none_of>",
)(Filter)


@rule("clause", "that is <descriptions_or:options>")
def _that_is(options: tuple[Filter, ...]) -> Filter:
    # "A Tree that is ready" is a ready Tree.
    is_state = (
        options[0] == Filter(type="card", states=options[0].states) != ANY_CARD
        and len(options) == 1
    )
    return Filter(states=options[0].states) if is_state else Filter(any_of=options)


@rule("description", "<quality:filter>", "<state_phrase:filter>")
def _adjectival(filter: Filter) -> Filter:
    return merged(ANY_CARD, filter)  # type: ignore[no-any-return]


rule("state_phrase", "<state_clause:state> [<clause>] | being <state>")(
    lambda state, clause=ANY_ANIMAL: merged(Filter(states=(state,)), clause)
)
alias("description", "<one>", "<with_phrase>")
rule("with_phrase", "named <card_name:name>")(lambda name: Filter(type="card", name=name))
alias("description", "<nominals>", penalty=2)
rule("clauses", "<clause:first> [and] <clauses:second>")(merged)
alias("clauses", "<clause>")


@rule("nominal", "<kinds:noun> [<clauses>]")
def _nominal(noun: Noun, clauses: Filter | None = None) -> Draft:
    filter = merged(noun.filter, clauses) if clauses else noun.filter
    return filter and Noun(filter, noun.plural)


alias("side", "your [own] {is=you} | (their | that zoowalker|opponent 's) {is=their}")
alias("side", "[your | the] (opponent 's | =opponents|=opps) {is=opponent}")
alias("side", "[the | target] opposing zoowalker 's {is=opponent}", "<relative_player> 's")


@rule("owned", "<side:controller> <nominal:noun>")
def _owned(controller: Draft, noun: Noun) -> Noun | None:
    filter = merged(noun.filter, Filter(controller=controller))
    return filter and Noun(filter, noun.plural)


@rule("nominals", "<nominal:noun> | <owned:noun>")
def _filter(noun: Noun) -> Filter:
    return noun.filter


@rule(
    "one",
    "(a | 1 | any | [a | any] target | chosen | another [target] {other=true}) <nominal:noun>",
    "((1 | any) of | a | another [1] of {other=true}) <owned:noun> {is_one_of=true}",
)
def _one(noun: Noun, other: bool = False, is_one_of: bool = False) -> Filter | None:
    if noun.plural and not is_one_of:
        return None
    return replace(noun.filter, other=True) if other else noun.filter


@scanner("proper_name", sort="name")
def _proper_name(source: Source, at: int) -> Found:
    """Yield another card's name, which needs no article."""
    is_common = any(source.names("resource_types", at)) or any(source.names("yields", at))
    nouns = {end: noun for end, noun, _ in source.names("nouns", at)}
    for end, name, is_plural in source.names("cards", at):
        is_whole = end > at + 1 or not is_common
        if (
            is_whole
            and not is_plural
            and name != source.card.name
            and source.typed(at, end) != source.typed(at, end).lower()
        ):
            yield end, nouns.get(end)


alias("one", "<proper_name>", penalty=4)
rule("one", "a =target <clauses>")(lambda clauses: merged(Filter(type="animalia"), clauses))


@rule("one", "a <group:first> or another <group:last> [<clauses>]", penalty=4)
def _one_or_other(first: Noun, last: Noun, clauses: Filter = ANY_ANIMAL) -> Draft:
    kinds = either_noun(apart=True, first=first, last=Noun(replace(last.filter, other=True), False))
    return kinds and merged(kinds.filter, clauses)


@rule("one", "a <nominals:first> , or a <nominals:last>", penalty=5)
def _one_or_another(first: Filter, last: Filter) -> Filter | None:
    """Read "an opposing Baby or an opposing Bird with Fly", where each is described in full."""
    place = Filter(controller=first.controller, among=first.among)
    if place != Filter(controller=last.controller, among=last.among) or place.controller == "any":
        return None
    options = tuple(replace(it, controller="any", among="play") for it in (first, last))
    return replace(place, type=first.type if first.type == last.type else "card", any_of=options)


rule("one", "<after_a_deed:_> =1 <ends_phrase:_>", penalty=3)(lambda: ONE_SUCH)
lookahead("after_a_deed", lambda source, at: source.word(at - 1) in ("kills", "collects", "blocks"))
lookahead("ends_phrase", lambda source, at: source.word(at) in ("", ",", "and", "in", "this"))


@rule("head", "(=member {plural=false} | =members {plural=true}) of the <families> family")
def _members(families: tuple[str, ...], plural: bool) -> Noun:
    options = tuple(Filter(family=family) for family in families)
    return Noun(
        replace(options[0] if len(options) == 1 else Filter(any_of=options), type="animalia"),
        plural,
    )


series("families", "family", ", or | =,")
