"""From a row's cells, each read alone, to the card's values."""

from functools import cached_property
from typing import Any

from cards.files.reading.cells import read_words
from cards.files.reading.identity import Subject
from cards.files.reading.values import FieldError, settle_not_applicable
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.files.card_types import TypeLine
from cards.games.animalia.files.fields import COST_FIELDS, FieldReader
from cards.games.animalia.files.symbols import cost_text
from cards.plugins.fields import Flag
from cards.plugins.game import Values
from cards.pools.resolved import ResolvedPool
from cards.tabular.spreadsheets import CellError
from engine.animalia.cards.costs import Column

_OPTIONAL = [f.name for f in ANIMALIA.field_table if f.optional and not isinstance(f, Flag)]
_ALWAYS_TOKENS = ("deckend", "trophy")


def stated_flags(cells: Values, heading: TypeLine | None) -> dict[str, bool]:
    """Return whether a card is basic or a token, by its own columns, its type or its heading."""
    line: TypeLine | None = cells.get("type")
    flags = (heading.flags if heading else {}) | (line.flags if line else {})
    for flag, value in flags.items():
        if cells.get(flag) not in (None, value):
            raise FieldError(flag, f"This contradicts the type, as to {flag}.", "ambiguous_value")
    return flags | {flag: cells[flag] for flag in ("basic", "token") if cells.get(flag) is not None}


class ValueBuilder:
    """Combines a row's cells, each read alone, into the card's values."""

    def __init__(self, pool: ResolvedPool, fields: FieldReader) -> None:
        self._pool = pool
        self._fields = fields
        self._format = ANIMALIA.format_of(pool)
        # By card and field, where a file gave the cost in parts.
        self._cost_parts: dict[Subject, dict[str, list[Column]]] = {}

    def values(
        self, cells: Values, heading: TypeLine | None, subject: Subject, cost_fields: list[str]
    ) -> Values:
        """Return the card's values. `cost_fields` are those that the table has columns for."""
        values = {field: value for field, value in cells.items() if field not in COST_FIELDS}
        values |= stated_flags(cells, heading)
        self._set_type(values, heading, subject)
        if given := {field: cells[field] for field in COST_FIELDS if field in cells}:
            values["cost"] = self._cost(given, subject, cost_fields)
        card_type = values.get("type", subject.values.get("type"))
        settle_not_applicable(ANIMALIA, values, subject)
        self._check_yield(values, card_type)
        _drop_blanks_that_do_not_apply(values, card_type, subject)
        return values

    def respell(self, values: Values, subject: Subject) -> None:
        """Keep the pool's spelling, since letter case and the order of a list are no change."""
        for field in ("family", "species"):
            if values.get(field):
                values[field] = self._spelling(values[field])
        if values.get("traits"):
            values["traits"] = list(dict.fromkeys(map(self._spelling, values["traits"])))
        for field in ("cost", "keywords", "traits", "resource_types"):
            new, old = values.get(field), subject.values.get(field)
            if new and old and new != old and _unordered(new) == _unordered(old):
                values[field] = old

    def kinds_in(self, cost: str | None) -> set[str]:
        """Return which of "resource", "food" and the special symbols a cost asks for."""
        return set(map(self._kind, self._fields.read("cost", cost or "-")))

    def _set_type(self, values: Values, heading: TypeLine | None, subject: Subject) -> None:
        line: TypeLine | None = values.get("type")
        if "type" in values and line is None:
            return
        values.pop("type", None)
        current = subject.values.get("type")
        own, headed = (each.type_for(current) if each else None for each in (line, heading))
        # Under "Aliens", an Impulse is an Alien all the same.
        if card_type := "alien" if headed == "alien" and own != "deckend" else own or headed:
            values["type"] = card_type
        if card_type in _ALWAYS_TOKENS and subject.card is None:
            values.setdefault("token", True)
        if line and line.subtypes:
            self._set_subtypes(values, read_words(line.subtypes))

    def _set_subtypes(self, values: Values, words: list[str]) -> None:
        resource_types = {name.casefold(): name for name in self._format.resource_types}
        if values.get("type") != "resource":
            resource_types = {}
        if named := [resource_types[w.casefold()] for w in words if w.casefold() in resource_types]:
            values.setdefault("resource_types", named)
        if traits := [word for word in words if word.casefold() not in resource_types]:
            values["traits"] = list(dict.fromkeys([*traits, *(values.get("traits") or ())]))

    def _cost(self, given: Values, subject: Subject, cost_fields: list[str]) -> str | None:
        """Add up the parts of a cost. A later file that gives one part keeps the other."""
        earlier = self._cost_parts.pop(subject, {})
        if None in given.values():
            if any(given.values()):
                unknown = next(field for field in given if given[field] is None)
                raise FieldError(unknown, "Only a whole cost can be unknown, not one part of it.")
            return None
        if self._overlap(given):
            cause = "Two columns give the same part of the cost. Map one of them to ignore."
            raise FieldError(list(given)[-1], cause, "duplicate_column")
        parts = given if self._overlap(earlier | given) else earlier | given
        if earlier or len(cost_fields) > 1:
            self._cost_parts[subject] = parts
        elif cost_fields == ["resource_cost"] and "food" in self.kinds_in(
            subject.values.get("cost")
        ):
            cause = (
                f"{subject.name} also has a Diet. Add a Diet column, or map this one to cost "
                "if it is the whole cost."
            )
            raise FieldError("resource_cost", cause, "ambiguous_value")
        try:
            return cost_text([column for field in COST_FIELDS for column in parts.get(field, ())])
        except CellError as error:
            raise FieldError(next(iter(given)), error.cause) from None

    def _overlap(self, parts: dict[str, list[Column]]) -> bool:
        if len(parts) < 2:
            return False
        kinds = [kind for columns in parts.values() for kind in set(map(self._kind, columns))]
        return len(kinds) > len(set(kinds))

    def _kind(self, column: Column) -> str:
        symbol = column.symbols[0]
        if symbol in self._format.resource_types:
            return "resource"
        return "food" if self._fields.symbols.is_yield(symbol) else symbol

    def _check_yield(self, values: Values, card_type: str | None) -> None:
        """Refuse a cost symbol as a Yield, or read a Resource's Yield as its Resource types."""
        symbols = list(values.get("yield") or ())
        others = [symbol for symbol in symbols if not self._fields.symbols.is_yield(symbol)]
        if not others:
            return
        if card_type != "resource" or not set(symbols) <= set(self._format.resource_types):
            raise FieldError("yield", f"{others[0]} is a cost symbol, not a Yield.")
        del values["yield"]
        values.setdefault("resource_types", symbols)

    def _spelling(self, word: str) -> str:
        return self._spellings.setdefault(word.casefold(), word)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        cards = (card.record.values for card in self._pool.cards.values())
        words = (w for v in cards for w in (v["family"], v["species"], *(v["traits"] or ())) if w)
        return {word.casefold(): word for word in words}


def _drop_blanks_that_do_not_apply(values: Values, card_type: str | None, subject: Subject) -> None:
    """Drop blanks such as an Event's Damage of 0, unless one clears a former type's value."""
    foreign = ANIMALIA.fields_of_other_types(card_type) if card_type else set()
    for field in values.keys() & {*foreign, *_OPTIONAL}:
        if values[field] or (values[field] == 0 and field not in foreign):
            continue
        present = subject.values.get(field)
        if present is None:
            del values[field]
        elif field in foreign and (present != values[field] or type(present) is int):
            values[field] = None


def _unordered(value: Any) -> list[Any]:
    if isinstance(value, list):
        return sorted(value)
    bubbles = (bubble.strip().partition("[") for bubble in value.split("]"))
    return sorted((count, sorted(symbols.split("+"))) for count, _, symbols in bubbles)
