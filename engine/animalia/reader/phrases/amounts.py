"""Numbers, computed amounts, changes of stats, counters and cost symbols."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from engine.animalia.cards import costs
from engine.animalia.cards.filters import CardCount, Computed, Filter, Letter, Score, Stat, ThatMuch
from engine.animalia.cards.keywords import FAT
from engine.animalia.reader.drafts import SUBJECT, THEM, Draft, merged
from engine.animalia.reader.grammar import GRAMMAR, Source, alias, record, rule, scanner, series

Found = Iterator[tuple[int, Draft]]

_NUMBER = r"(?:[0-9]+|[xyz][0-9]?)"
_SIGNED = re.compile(rf"[+-]{_NUMBER}")
_PAIR = re.compile(rf"([+-]?{_NUMBER})/([+-]?{_NUMBER})")


def _value(text: str) -> Draft:
    name = text.lstrip("+-")
    return int(text) if name.isdecimal() else Letter(name=name.upper(), negative=text[0] == "-")


@scanner("integer", sort="number")
def _integer(source: Source, at: int) -> Found:
    if re.fullmatch("[0-9]{1,9}", source.word(at)):
        yield at + 1, int(source.word(at))


@scanner("letter", sort="number")
def _letter(source: Source, at: int) -> Found:
    if re.fullmatch("[xyz][0-9]?", source.word(at)):
        yield at + 1, _value(source.word(at))


@scanner("signed", sort="number")
def _signed(source: Source, at: int) -> Found:
    if _SIGNED.fullmatch(source.word(at)):
        yield at + 1, _value(source.word(at))


@scanner("signed_pair", sort="number")
def _signed_pair(source: Source, at: int) -> Found:
    pair = _PAIR.fullmatch(source.word(at))
    if pair and pair[1][0] in "+-" and (pair[2][0] in "+-" or pair[2] == "0"):
        yield at + 1, (("damage", _value(pair[1])), ("defense", _value(pair[2])))


@scanner("plain_pair", sort="number")
def _plain_pair(source: Source, at: int) -> Found:
    if (pair := _PAIR.fullmatch(source.word(at))) and not {pair[1][0], pair[2][0]} & {"+", "-"}:
        yield at + 1, (_value(pair[1]), _value(pair[2]))


rule("that_many", "[twice|double {times=2} | half {per=2}] that many|much")(ThatMuch)
alias("size", "<integer> | <letter>", "[equal to] <amount>")
alias("number", "<integer> | <letter> | <that_many>", "a [single] {is=1}")
rule("several", "<number>")(lambda number: None if number == 1 else number)
alias("cards", "<number> [more | additional] card", "another card {is=1}")
alias(
    "cards", "([a number of] card equal to | as many card as) <amount>", "a additional card {is=1}"
)
alias("damage", "<number> [more | additional] damage", "a additional <number> damage")
alias("damage", "[a amount of] damage equal to <amount>")
rule("damage", "<possessor:of> damage {stat=damage}", penalty=1)(Stat)


@rule("cards", "as many card as (there is | <player:controller> control|have) <nominals:card>")
def _as_many(card: Filter, controller: Draft = "any") -> CardCount | None:
    card = merged(card, Filter(controller=controller))
    return card and CardCount(card=card)


# Amounts

record(
    "cap",
    ", (up to | [up] to a maximum of | [with] [a] maximum|max [of] | at most | [but] no more than) "
    "<ceiling:at_most> [card | counter | damage | token]",
)
record("rounding", "round|rounded|rounding (down | up {round_up=true})")
alias("ceiling", "<integer> | <signed>")
rule("ceiling", "<signed_pair:pair>")(
    lambda pair: max(pair[0][1], pair[1][1]) if all(type(n) is int for _, n in pair) else None
)


@rule(
    "amount",
    "[<integer:times> time | twice|double {times=2} | half [of] {per=2}] <measure> "
    "[divided by <integer:per>] [, <rounding:*>] "
    "[, (plus <integer:plus> | minus <integer:minus>)] [<cap:*>]",
)
def _amount(measure: Computed, minus: int = 0, **fields: int) -> Computed:
    return replace(measure, **fields, **({"plus": -minus} if minus else {}))


rule(
    "measure", "the size of <whose:controller> <pile:among> | <whose:controller> <pile:among> size"
)(lambda **where: CardCount(card=Filter(type="card", **where)))


@rule("measure", "the number of <entry:_> in <whose_or_any:controller> corpse pile")
def corpse_entries(controller: Draft) -> CardCount:
    return CardCount(card=Filter(type="card", controller=controller, among="corpses"))


alias("entry", "corpse [entry | token | card] | entry")

# What "for each" counts.
rule("unit", "<nominals:card>", "[different] family among <nominals:card> {families=true}")(
    CardCount
)
rule("unit", "<entry:_> (in <whose_or_any:controller> corpse pile | <player:controller> have)")(
    corpse_entries
)
rule(
    "unit",
    "<counters_kind:*> (on <measured:of> | [that] <reference:of> have|had [on it])",
    "[point of] damage [marked] on <measured:of> {stat=marked_damage}",
    "(member (of | in) | animalia|card in) <swarm:of> {stat=members}",
)(Stat)
rule(
    "unit",
    "[<counter:_>] counter removed [this way] | 1 "
    "[[you] <participle:_> | you took] [this way] | <participle:_> this way | [point of] "
    "damage "
    "dealt|healed [this way]",
)(ThatMuch)
rule("unit", "<counter> counter <ends_phrase:_> {stat=counters}", penalty=2)(
    lambda **fields: Stat(of=SUBJECT, **fields)
)
rule("unit", "<quality> =1")(
    lambda quality: CardCount(card=merged(Filter(type="card", among=THEM), quality))
)
rule("unit", "[point of] corpse value (in <whose:player> corpse pile | <player> have)")(Score)
rule(
    "unit",
    "(rear member [of|in <swarm:_>] | animalia|card|member [stacked] behind (it | <self:_>))",
)(lambda: Stat(stat="members", of="self", plus=-1))
rule("measure", "the number of differently named <nominals:card> {names=true}")(CardCount)
rule("unit", "(differently named | different name among) <nominals:card> {names=true}")(CardCount)
rule("measure", "the number of [different] family among (them | those card)")(
    lambda: CardCount(card=Filter(among="affected"), families=True)
)
rule("unit", "point (of <whose:player> score | in <whose:player> corpse pile)")(Score)


rule("per", "for each <at_end:_>", penalty=2)(ThatMuch)


@rule(
    "per",
    "(for each|every | per) [[full] <integer:per> [full]] <unit> [, <rounding:*>] [<cap:*>]",
)
def _per(unit: Computed, **fields: int) -> Computed:
    return replace(unit, **fields)


@rule("meaning", "<letter> (is [equal to] | equal [to]) <amount>")
def _meaning(letter: Letter, amount: Computed) -> tuple[str, Computed]:
    return letter.name, amount


series("meanings", "meaning", ", and")
alias("where", ", where <meanings> | =,|=. <meanings>")

# Comparisons

alias(
    "relation",
    "(at least | no less than | greater than or equal to | equal to or greater|more than) "
    "{is=at_least}",
    "(at most | no more|greater than | less than or equal to | equal to or less|lower than) "
    "{is=at_most}",
    "(more|greater|higher than | over | above) {is=more_than}",
    "(less|lower than | under | below) {is=less_than}",
    "(exactly | equal to) {is=exactly}",
)
record(
    "fixed_bound",
    "<relation> <integer:value>",
    "<integer:value> (or more|greater|higher|above | +) {relation=at_least}",
    "<integer:value> or less|lower|below|under {relation=at_most}",
)
record(
    "bound",
    "<fixed_bound:*>",
    "<relation> (<letter:value> | <amount:value>)",
    "<letter:value> or (more|greater {relation=at_least} | less {relation=at_most})",
)

# Changes

record(
    "change",
    "<signed_pair:*>",
    "<signed:damage> damage|attack|power|atk [and <signed:defense> defense|health|toughness]",
    "<signed:defense> defense|health|toughness|hp [and <signed:damage> damage|attack|power]",
    "<more_or_less:damage> damage|attack|power [and <more_or_less:defense> defense|health]",
    "<more_or_less:defense> defense|health|toughness",
)
rule("change", "<signed:by> damage and defense")(lambda by: (("damage", by), ("defense", by)))


@rule(
    "gained",
    "<integer:by> (damage|attack {damage=true} | defense {defense=true} | "
    "damage and defense {damage=true} {defense=true})",
)
def _gained(by: int, **stats: bool) -> Draft:
    return tuple((stat, by) for stat in stats)


record("gained", "<integer:damage> damage and <integer:defense> defense")


rule("base", "<plain_pair:size>")(
    lambda size: (("base_damage", size[0]), ("base_defense", size[1]))
)
alias(
    "floor",
    ", (down to | to a minimum of | but not below | minimum|min) "
    "(=0/1 [at worst] | 0 damage [and 1 defense] | 1 defense)",
)


@rule(
    "more_or_less",
    "(<integer> | a {integer=1}) (more | additional | less {sign=-1})",
    "a additional <integer>",
)
def _more_or_less(integer: int, sign: int = 1) -> int:
    return integer * sign


rule("more_or_less", "<signed>")(lambda signed: signed if isinstance(signed, int) else None)

# Counters


@scanner("only_counter", takes_words=False)
def _only_counter(source: Source, at: int) -> Found:
    """Take no word, and yield the counter that "remove one" must mean."""
    if source.only_counter:
        yield at, source.only_counter


@scanner("counter")
def _counter(source: Source, at: int) -> Found:
    """Yield the name of a counter: a bonus, or any word before "counter" that is no quantity."""
    word = source.word(at)
    if word == FAT.casefold():
        yield at + 1, FAT
    elif any(_signed_pair(source, at)):
        yield at + 1, word
    elif word.isalpha() and len(word) > 2 and word not in _NOT_COUNTERS:
        is_keyword = any(source.names("keywords", at))
        if source.word(at + 1) in ("counter", "counters") and not is_keyword:
            yield at + 1, word


# These count counters, or name one that has rules of its own in other games.
_NOT_COUNTERS = {
    *("all", "any", "the", "each", "every", "more", "many", "that", "those", "its", "their"),
    *("another", "additional", "extra", "with", "without", "and", "other", "less", "fewer"),
    *("stun", "shield", "damage", "defense", "attack", "random", "have", "has"),
}
record(
    "counters",
    "(<number:count> [more | additional] | another) <counter> counter",
    "<number:count> [more] fat {counter=Fat}",
    "<signed:count> fat {counter=Fat}",
    "[a number of] <counter> counter equal to <amount:count>",
    "fat equal to <amount:count> {counter=Fat}",
)

rule("counters", "<number:count> <only_counter:counter> counter", penalty=2)(
    lambda **fields: tuple(fields.items())
)

# Cost symbols

_SPECIAL = {name.casefold(): name for name in (*costs.SPECIAL_SYMBOLS, *costs.ACTIVATION_SYMBOLS)}
GRAMMAR.vocabulary.update(("any", "blood", "corpse"))


@scanner("special_symbol")
def _special_symbol(source: Source, at: int) -> Found:
    word = source.word(at)
    if word in ("any", "blood", "corpse") or (word[:1] == "[" and word[1:-1] in _SPECIAL):
        yield at + 1, _SPECIAL[word.strip("[]")]


@scanner("symbol", sort="name")
def _compound_symbol(source: Source, at: int) -> Found:
    word = source.word(at)
    if word[:1] == "[" and "+" in word:
        yield at + 1, word[1:-1]


alias("symbol", "<symbol_name>")


@rule("column", "[<integer:count> [x]] <symbol>", "a <symbol>", "<symbol> x <integer:count>")
def _column(symbol: str, count: int = 1) -> str:
    return f"{count}[{symbol}]"


@rule("symbols", "<column:first> [[and | + | ,] <symbols:rest>]")
def _symbols(first: str, rest: str = "") -> str:
    return f"{first} {rest}".strip()


alias("payment_symbols", "<symbols>")
rule("payment_symbols", "<integer:count> corpse value {symbol=Corpse}")(_column)
rule("blood", "<special_symbol:name>")(lambda name: name == costs.BLOOD or None)
