"""Animalia's card files: their columns, and how a row's cells become a card's values."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from cards.files.reading.cells import as_json, read_words, split_stats
from cards.files.reading.dialect import CardFiles
from cards.files.reading.identity import ImportedCard, RowIdentity
from cards.files.reading.rows import CardFile, CardRow
from cards.files.reading.spellings import Spellings
from cards.files.reading.values import FieldError, ReadRow, ValueReader, settle_not_applicable
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.files.cells import (
    COST_FIELDS,
    AnimaliaCells,
    Keywords,
    TypeLine,
    is_heading,
    is_keyword,
    read_type,
)
from cards.games.animalia.files.symbols import cost_text
from cards.plugins.fields import Flag, Special
from cards.plugins.game import Values
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.tabular.cells import MARKS, CellError
from engine.animalia.cards.costs import CostColumn
from engine.animalia.cards.reading import unread_wording

_OPTIONAL = [f.name for f in ANIMALIA.field_table if f.optional and not isinstance(f, Flag)]
_ALWAYS_TOKENS = ("deckend", "trophy")
_DIET_ALONE = (
    "The Diet was read as the whole cost, so {} no longer costs Resources. "
    "If it should, give those too."
)
_BUBBLE = re.compile(r"\[(.*?)\]")


def _stated_flags(row: ReadRow) -> dict[str, bool]:
    """Return whether a card is basic or a token, by its own columns, its type or its heading."""
    cells, heading = row.cells, _heading(row)
    line: TypeLine | None = cells.get("type")
    flags = (heading.flags if heading else {}) | (line.flags if line else {})
    for flag, value in flags.items():
        if cells.get(flag) not in (None, value):
            raise FieldError(flag, f"This contradicts the type, as to {flag}.", "ambiguous_value")
    return flags | {flag: cells[flag] for flag in ("basic", "token") if cells.get(flag) is not None}


class AnimaliaRows(ValueReader):
    """Combines a row's cells, each read alone, into the card's values."""

    def __init__(self, pool: ResolvedPool) -> None:
        self._format = ANIMALIA.format_of(pool)
        self._spellings = Spellings(pool, "family", "species", "traits")
        self._fields = AnimaliaCells(self._format)
        super().__init__(self._fields)
        # By card and field, where a file gave the cost in parts.
        self._cost_parts: dict[ImportedCard, dict[str, list[CostColumn]]] = {}

    def column_field(self, field: str, filled: Iterator[Any], meant: Collection[str]) -> str:
        if field != "abilities":
            return field
        return _abilities_field(list(filled), self._fields.keywords)

    def split(self, field: str, raw: Any) -> Sequence[Any]:
        is_pair = isinstance(raw, str | list | int | float) and raw not in ("", *MARKS)
        return split_stats(raw) if is_pair else [raw] * 2

    def naming(self, row: ReadRow, said: RowIdentity) -> RowIdentity:
        return said._replace(token=_stated_flags(row).get("token"))

    def values(self, row: ReadRow, subject: ImportedCard) -> Values:
        values = {field: value for field, value in row.cells.items() if field not in COST_FIELDS}
        values |= _stated_flags(row)
        self._set_type(values, _heading(row), subject)
        if given := {field: row.cells[field] for field in COST_FIELDS if field in row.cells}:
            values["cost"] = self._cost(given, subject, _cost_fields(row))
            row.headers.setdefault("cost", row.headers[next(iter(given))])
        card_type = values.get("type", subject.values.get("type"))
        settle_not_applicable(ANIMALIA, values, subject)
        self._check_yield(values, card_type)
        _drop_blanks_that_do_not_apply(values, card_type, subject)
        if not row.is_ours:
            self._respell(values, subject)
        return values

    def surprises(
        self, row: ReadRow, values: Values, subject: ImportedCard
    ) -> Iterator[tuple[str, str]]:
        if subject.card and _cost_fields(row) == ["diet"] and values.get("cost") is not None:
            dropped = self._kinds_in(subject.values) - self._kinds_in(values)
            if "resource" in dropped:
                yield _DIET_ALONE, _DIET_ALONE.format(subject.name)

    def note_unknown_words(self, row: CardRow, file: CardFile) -> None:
        fields, known = self._fields, self._format.yields
        in_cost = "+".join(_BUBBLE.findall(row.values.get("cost") or "")).split("+")
        for field, symbols in (("cost", in_cost), ("yield", row.values.get("yield") or ())):
            for symbol in symbols:
                if symbol and symbol not in known and fields.symbols.is_yield(symbol):
                    file.unknown_yields.setdefault(symbol, row.place_of(field))
        for keyword in row.values.get("keywords") or ():
            if not fields.keywords.is_known(keyword):
                file.unknown_keywords.setdefault(keyword, row.place_of("keywords"))

    def _respell(self, values: Values, subject: ImportedCard) -> None:
        """Keep the pool's spelling, since letter case and the order of a list are no change."""
        for field in ("family", "species"):
            if values.get(field):
                values[field] = self._spellings.of(values[field])
        if values.get("traits"):
            values["traits"] = list(dict.fromkeys(map(self._spellings.of, values["traits"])))
        for field in ("cost", "keywords", "traits", "resource_types"):
            new, old = values.get(field), subject.values.get(field)
            if new and old and new != old and _unordered(new) == _unordered(old):
                values[field] = old

    def _kinds_in(self, card: Values) -> set[str]:
        """Return which of "resource", "food" and the special symbols a card's cost asks for."""
        return set(map(self._kind, self._fields.read("cost", card.get("cost") or "-")))

    def _set_type(self, values: Values, heading: TypeLine | None, subject: ImportedCard) -> None:
        line: TypeLine | None = values.get("type")
        if "type" in values and line is None:
            return
        values.pop("type", None)
        current = subject.values.get("type")
        own, headed = (each.type_for(current) if each else None for each in (line, heading))
        # Under "Aliens", an Impulse is an Alien all the same.
        if card_type := "alien" if headed == "alien" and own != "deckend" else own or headed:
            values["type"] = card_type
        if card_type in _ALWAYS_TOKENS and (subject.card is None or subject.card.is_token):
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

    def _cost(self, given: Values, subject: ImportedCard, cost_fields: list[str]) -> str | None:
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
        elif cost_fields == ["resource_cost"] and "food" in self._kinds_in(subject.values):
            cause = (
                f"{subject.name} also has a Diet. Add a Diet column, or map this one to cost "
                "if it is the whole cost."
            )
            raise FieldError("resource_cost", cause, "ambiguous_value")
        try:
            return cost_text([column for field in COST_FIELDS for column in parts.get(field, ())])
        except CellError as error:
            raise FieldError(next(iter(given)), error.cause) from None

    def _overlap(self, parts: dict[str, list[CostColumn]]) -> bool:
        if len(parts) < 2:
            return False
        kinds = [kind for columns in parts.values() for kind in set(map(self._kind, columns))]
        return len(kinds) > len(set(kinds))

    def _kind(self, column: CostColumn) -> str:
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


def _drop_blanks_that_do_not_apply(
    values: Values, card_type: str | None, subject: ImportedCard
) -> None:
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


def _heading(row: ReadRow) -> TypeLine | None:
    return read_type(row.record.heading) if row.record.heading else None


def _cost_fields(row: ReadRow) -> list[str]:
    return [field for field in COST_FIELDS if field in row.columns]


def _abilities_field(cells: list[Any], keywords: Keywords) -> str:
    """Return the field of an "Abilities" column, which may hold keywords or wording instead."""
    try:
        values = [as_json(cell) for cell in cells]
        parts = (part for v in values for part in (v if isinstance(v, list) else [v]))
        if not values or not all(isinstance(part, str) for part in parts):
            return "abilities"
    except CellError:
        return "abilities"
    try:
        words = [word for value in values for word in keywords.read(value)]
    except CellError:
        return "free_text"
    # A few short new ones are asked about later. As wording, the known ones would not play.
    new = [word for word in words if not keywords.is_known(word)]
    are_few = not new or 2 * len(new) < len(words)
    return "keywords" if are_few and all(len(word.split()) <= 2 for word in new) else "free_text"


def _rewordings(card: PoolCard) -> dict[str, str]:
    return {part.text: part.suggestion for part in unread_wording(ANIMALIA.definition_of(card))}


FILES = CardFiles(
    game=ANIMALIA,
    reader=AnimaliaRows,
    extra_columns={
        "cost": [
            Special(
                "resource_cost",
                "Cost: the Resources",
                columns="resourcecosts resources resourcerequirements",
            ),
            Special(
                "diet",
                "Cost: the Diet",
                columns="food foodcost dietcost dietrequirements dietcolumns",
            ),
        ],
        "defense": [
            Special(
                "stats",
                "Damage/Defense, as in 3/4",
                columns="statistics pt ad attackdefense attackdefence damagedefense damagedefence "
                "atkdef dmgdef powertoughness",
            )
        ],
        "abilities": [Special("reading", "An export's reading, as JSON")],
    },
    labels={"abilities": "Abilities, as JSON"},
    last_columns=("free_text", "text", "abilities", "reading"),
    is_heading=is_heading,
    is_keyword=is_keyword,
    pairs={"stats": ("damage", "defense")},
    repeatable=(*COST_FIELDS, "yield"),
    addends=COST_FIELDS,
    blanks={"resource": {"cost": "", "basic": False}},
    rewordings=_rewordings,
    numbers=frozenset({"damage", "defense", "corpse_value", "stats"}),
    telling=frozenset({*COST_FIELDS, "yield", "keywords"}),
    objects=frozenset({*COST_FIELDS, "yield", "keywords", "abilities", "reading"}),
)
