"""The filter panel. Every control writes the query, so the search box always tells all."""

from collections.abc import Iterator
from dataclasses import dataclass

from cards.names import fold, name_key
from cards.plugins.game import Game
from cards.search.fields import COMPARISONS, ChoiceField, Field, NumberField
from cards.search.matching import Results
from cards.search.syntax import AllOf, Node, Term, parse_query, quoted
from cards.search.table import ASCENDING, BY_NAME, DESCENDING, SearchTable, SortField, table_of
from engine.core.errors import InputError

# A field's further values are left to autocomplete.
MOST_CHOICES = 24
OFFERED_COMPARISONS = {">=": "at least", "<=": "at most", "=": "exactly"}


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
        self.table: SearchTable = table_of(game)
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
            yield FilterControl(
                field, choices, takes_number, takes_text, bool(editor.terms_of(field))
            )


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
