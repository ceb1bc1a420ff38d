"""Descriptions of tokens: "two 1/1 Termite tokens with Insect Yield and Corpse Value 0"."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.animalia.cards.effects import Create
from engine.animalia.cards.terms import IRREGULAR_PLURALS
from engine.animalia.reader.drafts import Draft, TokenDescription, merged
from engine.animalia.reader.grammar import Source, alias, lookahead, record, rule, scanner, series
from engine.animalia.reader.parser import Fields
from engine.animalia.reader.phrases.nouns import new_name
from engine.animalia.reader.words import plurals

_NO_FEATURES = TokenDescription()


@scanner("token_name")
def _token_name(source: Source, at: int) -> Iterator[tuple[int, str]]:
    """Yield the names that cards have, and then any other words that could be a name."""
    known: dict[int, str] = {}
    for table in ("cards", "families", "yields"):
        for end, name, _ in source.names(table, at):
            known.setdefault(end, name)
    yield from known.items()
    for end, name in new_name(source, at):
        if end not in known and (
            source.word(at) == "baby" or not any(source.names("keywords", at))
        ):
            is_last = source.word(end) not in ("token", "tokens", "animalia")
            is_several = source.word(at - 2) not in ("a", "an", "1", "another")
            yield end, _singular(name) if is_last and is_several else name


def _singular(name: str) -> str:
    *first, last = name.split()
    if irregular := [one for one, many in IRREGULAR_PLURALS.items() if many == last.casefold()]:
        return " ".join([*first, irregular[0].title()])
    stems = (f"{name[:-3]}y", name[:-1], name[:-2])
    return next((stem for stem in stems if name in plurals(stem)), name)


@scanner("yield_badge", sort="name")
def _yield_badge(source: Source, at: int) -> Iterator[tuple[int, str]]:
    """Yield a Yield in brackets. One written as a word is at first taken for part of the name."""
    word = source.word(at)
    for _, name, _ in source.lexicons[0].yields.at([word[1:-1]], 0) if word[:1] == "[" else ():
        yield at + 1, name


series("yield_badges", "yield_badge", ",")
series("yield_list", "yield_name", "[, | and | , and | / | +]")
rule("feature", "<yield_list:yields> yield | yield [:] <yield_list:yields>")(TokenDescription)
rule("feature", "<yield_list:yields>", penalty=2)(TokenDescription)
rule("feature", "no (yield {has_no_yield=true} | ability | keyword)")(TokenDescription)
rule("feature", "(<keyword:name> | the <keyword:name> keyword)", penalty=1)(
    lambda name: TokenDescription(keywords=(name,))
)
rule("feature", "the (<trait:name> | <new_name:name>) trait")(
    lambda name: TokenDescription(traits=(name,))
)
rule(
    "feature",
    "[a] corpse value [of | :] <integer:corpse_value> | <integer:corpse_value> corpse value",
    "(no corpse value | worth (no point | nothing)) {corpse_value=0}",
    "worth <integer:corpse_value> [corpse value | point]",
    "[of | in] the (<family> | <new_name:family>) family | family [:] (<family> | "
    "<new_name:family>)",
    "[of] the <token_name:species> species | species [:] <token_name:species>",
    "<quoted_abilities:abilities>",
)(TokenDescription)
rule(
    "feature",
    "damage <integer:damage> (, | /) [and] defense <integer:defense>",
    "<integer:damage> damage (, | /) [and] <integer:defense> defense",
)(lambda damage, defense: TokenDescription(size=(damage, defense)))
rule("feature", "(that | which | and) <says_cannot:_> <statements:abilities>", penalty=1)(
    TokenDescription
)
lookahead("says_cannot", lambda source, at: source.word(at) == "cannot")
rule("features", "<feature:first> (, | ; | /) [and] [with] <features:second>")(merged)
alias("features", "<feature>")


@rule(
    "token",
    "[<plain_pair:size>] [<yield_badges:leading>] <token_name:name> [animalia] [token] [animalia] "
    "[, [each] [with | that have | which have | that is] <features>]",
    "<token_name:name> [animalia] token , <plain_pair:size> [, [with] <features>]",
    "<plain_pair:size> [<yield_list:leading>] [animalia] token (named | called) <token_name:name> "
    "[with <features>]",
)
def _token(
    name: str,
    size: Draft = None,
    leading: tuple[str, ...] = (),
    features: TokenDescription = _NO_FEATURES,
) -> Draft:
    if size and not all(isinstance(number, int) for number in size):
        return None
    return replace(
        features, name=name, size=size or features.size, yields=(*leading, *features.yields)
    )


@rule("made", "(<number:count> [x] | another) [exhausted {exhausted=true}] <token>")
def _made(token: Draft, count: Draft = 1, exhausted: bool = False) -> Fields:
    return (("tokens", (token,)), ("count", count), ("exhausted", exhausted))


record("tokens", "<made:*>")
rule("tokens", "[a number of] <token> equal to <amount>")(
    lambda token, amount: _made(token, amount)
)


@rule("tokens", "<made:first> , [and] <tokens:rest>", penalty=1)
def _several_kinds(first: Fields, rest: Fields) -> Fields | None:
    (_, one), *how = first
    (_, others), *others_how = rest
    return (("tokens", one + others), *how) if how == others_how else None


alias(
    "trophy",
    "[additional] [corpse] (trophy [token] | token | entry) [worth | [with | "
    "of] [a] [corpse] value [of]] "
    "<size>",
    "(value <integer> | <integer> value|point) [corpse] (token | trophy | entry)",
    "(<integer> corpse value | corpse value <integer>) [corpse] (trophy [token] | token)",
    "[corpse] (trophy [token] | token | entry) (worth | with | of) <integer> "
    "(corpse value | point)",
    "corpse (worth | with [a] [corpse] value [of]) <size>",
)


rule(
    "action",
    "create|make <tokens:*> , (of | with) (that species | <possessor:_> species | "
    "the same species [as (<reference:_> | (either | 1) (parent | of them))]) "
    "{inherits_species=true}",
)(Create)
