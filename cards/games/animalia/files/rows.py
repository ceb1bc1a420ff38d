"""Animalia's card files: their columns, and how a row's cells become a card's values."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from cards.files.reading.cells import as_json, split_stats
from cards.files.reading.dialect import CardFiles
from cards.files.reading.identity import Naming, Subject
from cards.files.reading.rows import CardFile, CardRow
from cards.files.reading.values import Row, ValueReader
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.files.card_types import TypeLine, is_heading, read_type
from cards.games.animalia.files.fields import COST_FIELDS, FieldReader
from cards.games.animalia.files.keywords import Keywords
from cards.games.animalia.files.values import ValueBuilder, stated_flags
from cards.plugins.fields import Special
from cards.plugins.game import Values
from cards.pools.resolved import ResolvedPool
from cards.tabular.spreadsheets import NONE_MARKS, UNKNOWN_MARK, CellError

_DIET_ALONE = (
    "The Diet was read as the whole cost, so {} no longer costs Resources. "
    "If it should, give those too."
)
_BUBBLE = re.compile(r"\[(.*?)\]")
_BLANKS = ("", UNKNOWN_MARK, *NONE_MARKS)


class AnimaliaRows(ValueReader):
    def __init__(self, pool: ResolvedPool) -> None:
        self._format = ANIMALIA.format_of(pool)
        self._fields = FieldReader(self._format)
        self._builder = ValueBuilder(pool, self._fields)
        super().__init__(self._fields)

    def column_field(self, field: str, filled: Iterator[Any], meant: Collection[str]) -> str:
        if field != "abilities":
            return field
        return _abilities_field(list(filled), self._fields.keywords)

    def split(self, field: str, raw: Any) -> Sequence[Any]:
        is_pair = isinstance(raw, str | list | int | float) and raw not in _BLANKS
        return split_stats(raw) if is_pair else [raw] * 2

    def naming(self, row: Row, said: Naming) -> Naming:
        return said._replace(token=stated_flags(row.cells, _heading(row)).get("token"))

    def values(self, row: Row, subject: Subject) -> Values:
        values = self._builder.values(row.cells, _heading(row), subject, _cost_fields(row))
        if not row.is_ours:
            self._builder.respell(values, subject)
        if cost_field := next((field for field in COST_FIELDS if field in row.headers), None):
            row.headers.setdefault("cost", row.headers[cost_field])
        return values

    def surprises(self, row: Row, values: Values, subject: Subject) -> Iterator[tuple[str, str]]:
        if subject.card and _cost_fields(row) == ["diet"] and values.get("cost") is not None:
            had, has = (self._builder.kinds_in(v["cost"]) for v in (subject.values, values))
            if "resource" in had - has:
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


def _heading(row: Row) -> TypeLine | None:
    return read_type(row.record.heading) if row.record.heading else None


def _cost_fields(row: Row) -> list[str]:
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
    },
    labels={"abilities": "Abilities, as JSON"},
    last_columns=("free_text", "text", "abilities"),
    is_heading=is_heading,
    pairs={"stats": ("damage", "defense")},
    repeatable=(*COST_FIELDS, "yield"),
    numbers=frozenset({"damage", "defense", "corpse_value", "stats"}),
    telling=frozenset({*COST_FIELDS, "yield", "keywords"}),
    objects=frozenset({*COST_FIELDS, "yield", "keywords", "abilities"}),
)
