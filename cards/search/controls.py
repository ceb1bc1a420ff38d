"""The filter panel and autocomplete. Both write the query, so the search box always tells all."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from cards.names import fold, name_key
from cards.plugins.game import Game
from cards.search.fields import (
    COMPARISONS,
    ChoiceField,
    Field,
    FlagField,
    NameField,
    NamingField,
    NumberField,
)
from cards.search.matching import Results
from cards.search.scope import SearchScope
from cards.search.syntax import AllOf, Node, Term, check_length, parse_query, plain_marks, quoted
from cards.search.table import ASCENDING, BY_NAME, DESCENDING, NAME, SortField, search_table
from engine.core.errors import InputError

# A field's further values are left to autocomplete.
MOST_CHOICES = 24
OFFERED_COMPARISONS = {">=": "at least", "<=": "at most", "=": "exactly"}
MOST_COMPLETIONS = 8
_SHORTEST_NAME = 2
_OPEN_VALUE = re.compile(r'(?P<field>\w+)[:=](?P<value>"[^"]*|[^\s"()]*)\Z')
_OPEN_PHRASE = re.compile(r'!?"([^"]*)\Z')
_WORD_START = re.compile(r"(?:^|(?<=[\s(]))-?(?=[!\w])")


@dataclass(frozen=True)
class QueryLink:
    label: str
    # What the query becomes.
    query: str
    chosen: bool = False
    count: int | None = None


@dataclass(frozen=True)
class FilterControl:
    field: Field
    choices: list[QueryLink]
    takes_number: bool
    takes_text: bool
    in_use: bool


class QueryEditor:
    """A query as the list of its parts that must all hold."""

    def __init__(self, query: str, game: Game) -> None:
        self._game = game
        self.table = search_table(game)
        tree = parse_query(query)
        nodes = tree.parts if isinstance(tree, AllOf) else (tree,)
        self._parts = [(node, query[node.span.start : node.span.end]) for node in nodes]
        self._is_alternatives = not isinstance(tree, AllOf)

    def adding(self, term: str) -> str:
        texts = [f"({text})" if self._is_alternatives else text for _, text in self._parts]
        return " ".join([*texts, term])

    def without(self, *nodes: Node) -> str:
        return " ".join(text for node, text in self._parts if node not in nodes)

    def terms_of(self, field: Field) -> list[Term]:
        return [n for n, _ in self._parts if isinstance(n, Term) and n.field in field.names]

    def removable(self) -> list[QueryLink]:
        return [QueryLink(text, self.without(node)) for node, text in self._parts]

    def sorted_by(self, field: SortField, value: str) -> str:
        others = self.without(*self.terms_of(field))
        return QueryEditor(others, self._game).adding(f"{field.key}:{value}")


def with_filter(query: str, game: Game, key: str, comparison: str, value: str) -> str:
    """Return the query after somebody has filled in a number or text control."""
    editor = QueryEditor(query, game)
    if key not in editor.table.by_name or comparison not in COMPARISONS:
        raise InputError("invalid_request", f"There is no filter “{key}{comparison}”.")
    return editor.adding(f"{key}{comparison}{quoted(value)}") if fold(value) else query


def filter_controls(editor: QueryEditor, results: Results) -> Iterator[FilterControl]:
    for field in editor.table.fields:
        choices = _choices(field, editor, results) if isinstance(field, ChoiceField) else []
        takes_number, takes_text = isinstance(field, NumberField), field.control == "text"
        if choices or takes_number or takes_text:
            in_use = bool(editor.terms_of(field))
            yield FilterControl(field, choices, takes_number, takes_text, in_use)


def sort_controls(editor: QueryEditor) -> tuple[list[QueryLink], list[QueryLink]]:
    table = editor.table
    orders = {BY_NAME: "Name"} | {field.key: field.label for field in table.numbers.values()}
    directions = {ASCENDING: "Upwards", DESCENDING: "Downwards"}
    order_choices = _sort_choices(editor, table.order, orders)
    return order_choices, _sort_choices(editor, table.direction, directions)


def _sort_choices(editor: QueryEditor, field: SortField, labels: dict[str, str]) -> list[QueryLink]:
    written = {field.spellings.get(name_key(term.value)) for term in editor.terms_of(field)}
    return [
        QueryLink(label, editor.sorted_by(field, value), value in written)
        for value, label in labels.items()
    ]


def _choices(field: ChoiceField, editor: QueryEditor, results: Results) -> list[QueryLink]:
    """Return the values that are in the query, to take out, or that some result has, to add."""
    written = {name_key(term.value): term for term in editor.terms_of(field)}
    choices = []
    for value in field.values(results.scope)[:MOST_CHOICES]:
        count = len(results.within(field.having(value, results.scope)))
        if term := written.get(name_key(value)):
            choices.append(QueryLink(value, editor.without(term), True, count))
        elif count:
            query = editor.adding(f"{field.key}:{quoted(value.lower())}")
            choices.append(QueryLink(value, query, False, count))
    return choices


class Completion(NamedTuple):
    label: str
    hint: str
    # All that was typed, completed.
    text: str


def complete(scope: SearchScope, typed: str) -> list[Completion]:
    """Return the completions of `typed`, which is the query up to the caret."""
    check_length(typed)
    return list(islice(_completions(scope, plain_marks(typed)), MOST_COMPLETIONS))


def _completions(scope: SearchScope, typed: str) -> Iterator[Completion]:
    in_quotes = typed.count('"') % 2 == 1
    term = _OPEN_VALUE.search(typed)
    if term and term["value"].startswith('"') == in_quotes:
        if field := search_table(scope.pool.game).by_name.get(fold(term["field"])):
            for value, hint in _field_values(field, term["value"], scope):
                yield Completion(value, hint, f"{typed[: term.start('value')]}{quoted(value)} ")
    elif in_quotes and (phrase := _OPEN_PHRASE.search(typed)):
        yield from _card_names(scope, typed[: phrase.start()], phrase[1])
    else:
        yield from _after_words(scope, typed)


def _after_words(scope: SearchScope, typed: str) -> Iterator[Completion]:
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


def _field_names(scope: SearchScope, before: str, word: str) -> Iterator[Completion]:
    wanted = fold(word) if word.isalpha() else ""
    for field in search_table(scope.pool.game).fields if wanted else ():
        if name := next((name for name in field.names if name.startswith(wanted)), None):
            sign = ">=" if field.control == "number" else ":"
            yield Completion(name + sign, field.label, before + name + sign)


def _field_values(field: Field, typed: str, scope: SearchScope) -> Iterator[tuple[str, str]]:
    if isinstance(field, NamingField | NameField):
        return iter(_names(scope, typed))
    wanted = name_key(typed)
    values = (value for value in field.values(scope) if f" {wanted}" in f" {name_key(value)}")
    flags = field.flags if isinstance(field, FlagField) else {}
    return ((value, flags[value].meaning if flags else "") for value in values)


def _card_names(scope: SearchScope, before: str, words: str) -> Iterator[Completion]:
    if len(name_key(words)) >= _SHORTEST_NAME:
        for name, hint in _names(scope, words):
            yield Completion(name, hint, f"{before}!{quoted(name)} ")


def _names(scope: SearchScope, typed: str) -> list[tuple[str, str]]:
    """Return matching names with their type lines. Those where a word starts so come first."""
    found = NAME.containing(typed, scope) if name_key(typed) else scope.everything
    first = NAME.containing(typed, scope, at_word_start=True)
    cards = Results(scope, found, [first, scope.everything ^ first])[:MOST_COMPLETIONS]
    return [(card.name, card.type_line) for card in cards]
