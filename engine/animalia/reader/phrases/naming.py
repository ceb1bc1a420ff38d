"""Words for what a player has named, as in "of that family", and for granted families."""

import re
from collections.abc import Iterator

from engine.animalia.cards.conditions import Fits
from engine.animalia.cards.filters import Filter
from engine.animalia.cards.statics import Static
from engine.animalia.reader.drafts import IT, Draft, Pronoun
from engine.animalia.reader.grammar import Source, alias, record, rule, scanner

_KINDS = {"family": "family", "card type": "type", "yield": "yield"}
_KINDS |= {"resource type": "resource_type", "card name": "name", "card": "name"}
_NAMING = re.compile(
    rf"\b(?:name|choose(?! an? card\b(?! name| type))) an? ({'|'.join(_KINDS)})\b", re.IGNORECASE
)


@scanner("named", takes_words=False)
def _named(source: Source, at: int) -> Iterator[tuple[int, str]]:
    """Yield what the card's text has a player name, if that is one kind of thing."""
    kinds = {_KINDS[words.casefold()] for words in _NAMING.findall(source.text)}
    yield from ((at, kind) for kind in kinds if len(kinds) == 1)


alias("that_named", "that | =the (chosen | named)")
record(
    "name_kind",
    "family {kind=family} | [card] type {kind=type} | yield {kind=yield} | name {kind=name}",
    "resource type {kind=resource_type}",
)


@rule("chosen", "<named> (<that_named:_> <name_kind:*> | =the <name_kind:*> you named|chose)")
def _chosen(named: str, kind: Draft) -> Filter | None:
    return Filter(chosen=kind) if named == kind else None


alias("clause", "(of | with | in | from | that have) <chosen>")
alias("having", "<chosen>")
rule("clause", "(of | with) =the chosen <name_kind:*>", penalty=1)(lambda kind: Filter(chosen=kind))
rule("granted_family", "the (<family:name> | <new_name:name>) family")(lambda name: (name,))
rule("description", "[of] <chosen>")(lambda chosen: Filter(type="card", chosen=chosen.chosen))
rule("clause", "(of | in | from) that family", penalty=2)(lambda: Filter(family_of=IT))


@rule(
    "fact",
    "<named> you (was right|correct | (named | guessed) [it] (right | correctly))",
    "<named> you (was wrong | guessed wrong) {negated=true}",
)
def _guessed(named: Draft, negated: bool = False) -> Fits:
    shown: Draft = Pronoun("that", Filter(type="card"), "revealed")
    return Fits(target=shown, card=Filter(type="card", chosen=named), negated=negated)


alias("beside_its_own", "in addition [to its|their (own | [own | other] family)] | as well | too")


@rule(
    "statement",
    "(count as | is) [also] [a] <family> <beside_its_own:_>",
    "(count as | is also) [a] <family>",
    "(belong to | is [also] (in | part of | a member of)) the <family> family [<beside_its_own:_>]",
    penalty=1,
)
def _of_a_family(family: str) -> Draft:
    return (Static(affects="self", families=(family,)),)


@rule("statement", "(belong to | is [also] (in | of | a member of)) <chosen> [<beside_its_own:_>]")
def _of_the_chosen_family(chosen: Filter) -> Draft:
    return (Static(affects="self", chosen_family=True),) if chosen.chosen == "family" else None
