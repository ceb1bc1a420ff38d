"""Suggests how a half-typed query may go on: a field, one of its values or a card's name."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cards.names import fold, name_key
from cards.search.fields import Field, FlagField, NameField
from cards.search.matching import Results
from cards.search.relations import NamingField
from cards.search.scope import Scope
from cards.search.syntax import check_length, plain_marks, quoted
from cards.search.table import NAME, table_of

MOST_COMPLETIONS = 8
_SHORTEST_NAME = 2
_OPEN_VALUE = re.compile(r'(?P<field>\w+)[:=](?P<value>"[^"]*|[^\s"()]*)\Z')
_OPEN_PHRASE = re.compile(r'!?"([^"]*)\Z')
_WORD_START = re.compile(r"(?:^|(?<=[\s(]))-?(?=[!\w])")


class Completion(NamedTuple):
    label: str
    hint: str
    # All that was typed, completed.
    text: str


def complete(scope: Scope, typed: str) -> list[Completion]:
    """Return the completions of `typed`, which is the query up to the caret."""
    check_length(typed)
    return list(islice(_completions(scope, plain_marks(typed)), MOST_COMPLETIONS))


def _completions(scope: Scope, typed: str) -> Iterator[Completion]:
    in_quotes = typed.count('"') % 2 == 1
    term = _OPEN_VALUE.search(typed)
    if term and term["value"].startswith('"') == in_quotes:
        if field := table_of(scope.pool.game).by_name.get(fold(term["field"])):
            for value, hint in _field_values(field, term["value"], scope):
                yield Completion(value, hint, f"{typed[: term.start('value')]}{quoted(value)} ")
    elif in_quotes and (phrase := _OPEN_PHRASE.search(typed)):
        yield from _card_names(scope, typed[: phrase.start()], phrase[1])
    else:
        yield from _after_words(scope, typed)


def _after_words(scope: Scope, typed: str) -> Iterator[Completion]:
    starts = [word.end() for word in _WORD_START.finditer(typed)][-4:]
    if starts:
        yield from _field_names(scope, typed[: starts[-1]], typed[starts[-1] :])
    # A name has several words, so the longest run of them that is part of one is tried first.
    for start in starts:
        words = typed[start:]
        if not re.search('[:<>="()]', words) and (
            cards := [*_card_names(scope, typed[:start], words)]
        ):
            yield from cards
            return


def _field_names(scope: Scope, before: str, word: str) -> Iterator[Completion]:
    wanted = fold(word) if word.isalpha() else ""
    for field in table_of(scope.pool.game).fields if wanted else ():
        if name := next((name for name in field.names if name.startswith(wanted)), None):
            sign = ">=" if field.control == "number" else ":"
            yield Completion(name + sign, field.label, before + name + sign)


def _field_values(field: Field, typed: str, scope: Scope) -> Iterator[tuple[str, str]]:
    if isinstance(field, NamingField | NameField):
        return iter(_names(scope, typed))
    wanted = name_key(typed)
    values = (value for value in field.values(scope) if f" {wanted}" in f" {name_key(value)}")
    flags = field.flags if isinstance(field, FlagField) else {}
    return ((value, flags[value].meaning if flags else "") for value in values)


def _card_names(scope: Scope, before: str, words: str) -> Iterator[Completion]:
    if len(name_key(words)) >= _SHORTEST_NAME:
        for name, hint in _names(scope, words):
            yield Completion(name, hint, f"{before}!{quoted(name)} ")


def _names(scope: Scope, typed: str) -> list[tuple[str, str]]:
    """Return matching names with their type lines. Those where a word starts so come first."""
    found = NAME.containing(typed, scope) if name_key(typed) else scope.everything
    first = NAME.containing(typed, scope, at_word_start=True)
    cards = Results(scope, found, [first, scope.everything ^ first])[:MOST_COMPLETIONS]
    return [(card.name, card.type_line) for card in cards]
