"""The Boss game's card files: their columns, and how a row's cells become a card's values."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from cards.files.reading.dialect import CardFiles
from cards.files.reading.identity import ImportedCard, RowIdentity
from cards.files.reading.rows import CardFile, RawTable, quoted
from cards.files.reading.spellings import Spellings
from cards.files.reading.values import (
    EMPTY,
    HAS_NONE,
    MAY_NOT_APPLY,
    TICK,
    CellReader,
    CellRule,
    FieldError,
    ReadRow,
    ValueReader,
    list_cell,
    settle_not_applicable,
    without_blanks,
)
from cards.games.boss.catalog import BOSS
from cards.games.boss.files import cells
from cards.plugins.fields import Flag
from cards.plugins.game import Values
from cards.pools.resolved import ResolvedPool
from cards.tabular.cells import CellError
from engine.boss.cards import KEYWORDS

# Some lists tick off each ability in a column of its own.
TICKED = {ability.lower(): ability for ability in KEYWORDS}

_CELLS = {
    "type": CellRule(cells.read_type),
    "boss": CellRule(cells.read_is_boss, bool, unknown=EMPTY),
    "habitat": CellRule(cells.read_habitat, words=HAS_NONE),
    "power": CellRule(cells.read_power, int),
    "endanger_level": CellRule(cells.read_level, int, words={**MAY_NOT_APPLY, "boss": "boss"}),
    "hp": CellRule(cells.read_hp, lambda: None, words=HAS_NONE),
    "keywords": list_cell(cells.read_abilities),
    **dict.fromkeys(TICKED, TICK),
}
_COPIED = [field for field in BOSS.fields if field not in ("name", "keywords")]
_UNNAMED_SHEET = re.compile(r"(sheet|table|tabelle|feuil|hoja|set|cards?)[\s_]*\d*", re.IGNORECASE)
_MARKED_NAME = re.compile(r"(.+?)\s*(?:[(\[]boss[)\]]|\s[-–—]\s*boss)", re.IGNORECASE)
_SMALL_POWER = 100
_MOST_HABITATS_NOTED = 12


class BossRows(ValueReader):
    def __init__(self, pool: ResolvedPool) -> None:
        super().__init__(CellReader(BOSS, _CELLS))
        self._format = BOSS.format_of(pool)
        self._habitats = Spellings(pool, "habitat")
        self._new_habitats: dict[str, str | None] = {}
        self._has_several_sheets = False

    def begin_file(self, tables: Sequence[RawTable], file: CardFile) -> None:
        _settle_headings(tables, file)
        self._has_several_sheets = len(tables) > 1

    def column_field(self, field: str, filled: Iterator[Any], meant: Collection[str]) -> str:
        """Read an Effect column that holds nothing but the names of abilities as those."""
        texts = list(filled) if field == "free_text" and "keywords" not in meant else []
        return "keywords" if texts and all(map(_only_names_abilities, texts)) else field

    def naming(self, row: ReadRow, said: RowIdentity) -> RowIdentity:
        if not row.is_ours and (marked := _MARKED_NAME.fullmatch(said.name)):
            row.cells["type"] = "boss"
            return said._replace(name=marked[1])
        return said

    def values(self, row: ReadRow, subject: ImportedCard) -> Values:
        _check_power_is_whole(row)
        values = {field: row.cells[field] for field in _COPIED if field in row.cells}
        is_unknown = row.cells.get("type", "") is None
        implied = None if is_unknown else _implied_type(row, subject)
        if card_type := _stated_type(row) or implied:
            values["type"] = card_type
        _fit_to_type(values, subject)
        values |= _abilities(row, subject) | self._habitat(row, subject)
        return without_blanks(values, ["hp", "free_text"], subject)

    def surprises(
        self, row: ReadRow, values: Values, subject: ImportedCard
    ) -> Iterator[tuple[str, str]]:
        if not row.is_ours:
            yield from self._assumptions(row, values, subject)
            yield from self._doubtful_values(values, subject)

    def _habitat(self, row: ReadRow, subject: ImportedCard) -> Values:
        habitat = row.cells.get("habitat") or self._habitat_of_sheet(row, subject)
        if not habitat or row.is_ours:
            return {}
        parts = re.split(r"\s*(?:[,;/+&]|\band\b)\s*", habitat)
        if habitat not in self._habitats and all(part in self._habitats for part in parts):
            raise FieldError("habitat", f"A card has one Habitat, unlike {quoted(habitat)}.")
        if habitat not in self._habitats and len(self._new_habitats) < _MOST_HABITATS_NOTED:
            self._new_habitats[habitat] = self._habitats.near(habitat)
        return {"habitat": self._habitats.of(habitat)}

    def _habitat_of_sheet(self, row: ReadRow, subject: ImportedCard) -> str:
        title = " ".join(row.record.place.sheet.split())
        if "habitat" in row.columns or not title:
            return ""
        is_named = not (is_heading(title) or _UNNAMED_SHEET.fullmatch(title))
        may_be_new = self._has_several_sheets and is_named and not subject.values.get("habitat")
        return title if may_be_new or title in self._habitats else ""

    def _assumptions(
        self, row: ReadRow, values: Values, subject: ImportedCard
    ) -> Iterator[tuple[str, str]]:
        name, is_new = subject.name, "type" not in subject.values
        if is_new and values.get("hp") and not _stated_type(row):
            yield "hp", f"A new card with HP, such as {name}, was read as a Boss."
        elif is_new and row.columns.isdisjoint({"type", "boss"}) and not row.record.heading:
            yield "type", "No column gives the type, so a new card is an animal unless marked Boss."
        if "habitat" in values and "habitat" not in row.cells:
            yield "sheet", "No column gives the Habitat, so each sheet's name was read as one."
        if subject.card and subject.card.is_invented:
            kept = [f for f in subject.card.proposed_fields if f not in (*values, "name", "type")]
            if kept and len(values) > 2:
                labels = ", ".join(BOSS.field_labels[field] for field in kept)
                told = f"{name} is also a demonstration card, and keeps our proposal for: {labels}."
                yield f"demonstration {name}", f"{told} Declare the list complete to drop those."

    def _doubtful_values(self, values: Values, subject: ImportedCard) -> Iterator[tuple[str, str]]:
        name, card, cap = subject.name, subject.values | values, self._format.endanger_cap
        if (habitat := values.get("habitat")) in self._new_habitats:
            hint = f" Did you mean {near}?" if (near := self._new_habitats[habitat]) else ""
            yield f"habitat {habitat}", f"{quoted(habitat)} is a new Habitat.{hint}"
        if not card.get("habitat"):
            yield "homeless", f"A card with no Habitat, such as {name}, fits no deck."
        if 0 < (power := values.get("power") or 0) < _SMALL_POWER:
            yield "power", f"{name} has power {power}, where the rules count in thousands."
        if card.get("type") == "animal" and (values.get("endanger_level") or 0) > cap:
            yield "cap", f"An Endanger Level over {cap}, as on {name}, can never be placed."
        named = cells.abilities_named_in(values.get("free_text") or "")
        if lacking := [word for word in named if word not in (card.get("keywords") or ())]:
            told = f"The wording of {name} names {lacking[0]}, which is not among its abilities."
            yield "wording", f"{told} Wording only prints."


def _only_names_abilities(raw: Any) -> bool:
    try:
        named = cells.read_abilities(raw)
    except CellError:
        return False
    words = set(re.findall(r"\w+", str(raw).casefold())) - {"and", "none"}
    return len(words) == len(named)


def _check_power_is_whole(row: ReadRow) -> None:
    """Refuse a bare 3,000 in a CSV file, which is two cells and shifts all that follow it."""
    if not 0 < (row.cells.get("power") or 0) < _SMALL_POWER or row.record.place.sheet:
        return
    headers = list(row.record.cells)
    following = headers[headers.index(row.headers["power"]) + 1 :]
    rest = row.record.cells[following[0]] if following else None
    if isinstance(rest, str) and re.fullmatch("[0-9]{2}0", rest):
        power = f"{row.cells['power']},{rest}"
        cause = f"{power} was split at its comma. Leave that out, or put it in quotation marks."
        raise FieldError("power", cause, "ambiguous_value")


def _fit_to_type(values: Values, subject: ImportedCard) -> None:
    card_type, level = values.get("type", subject.values.get("type")), values.get("endanger_level")
    if card_type == "boss" and "endanger_level" in values and not (type(level) is int and level):
        values["endanger_level"] = None
    settle_not_applicable(BOSS, values, subject)
    if card_type == "animal":
        if values.get("hp"):
            cause = "Only a Boss has HP. Mark the card as one, or empty this cell."
            raise FieldError("hp", cause, "ambiguous_value")
        if subject.values.get("hp"):
            values["hp"] = None


def _abilities(row: ReadRow, subject: ImportedCard) -> Values:
    """Return the abilities that a row gives. A new card with an empty cell has none."""
    ticks = {ability: row.cells[field] for field, ability in TICKED.items() if field in row.cells}
    is_listed = not row.columns.isdisjoint({"keywords", *TICKED})
    if not (ticks or "keywords" in row.cells or (is_listed and "type" not in subject.values)):
        return {}
    # Ticks build on a designer's abilities, never on our proposed ones.
    is_proposed = subject.card is not None and "keywords" in subject.card.proposed_fields
    present = subject.values.get("keywords") or []
    listed = row.cells.get("keywords", [] if is_proposed else present)
    if listed is None and not ticks:
        return {"keywords": None}
    words = dict.fromkeys([*(listed or ()), *ticks])
    abilities = [word for word in words if word != cells.BOSS_WORD and ticks.get(word, True)]
    is_reordered = not row.is_ours and sorted(abilities) == sorted(present)
    return {"keywords": present if is_reordered else abilities}


def is_heading(text: str) -> bool:
    return cells.type_named(text) is not None


def _settle_headings(tables: Sequence[RawTable], file: CardFile) -> None:
    """Take keys such as `{"boss": {...}}` as headings. One over a whole file is the game's name."""
    records = [record for table in tables for record in table.records]
    for record in records:
        if record.key and is_heading(record.key):
            record.heading, record.key = record.key, ""
    titles = {record.heading for record in records}
    if len(records) > 1 and all(map(_may_be_the_games_name, titles)):
        title = quoted(records[0].heading)
        file.notices.append(f"{title} was read as the game's name, not as every card's type.")
        for record in records:
            record.heading = ""


def _stated_type(row: ReadRow) -> str | None:
    """Return the type that any cell states. "Animal" beside the mark of a Boss is a Boss Animal."""
    said = row.cells
    marks = (said.get("type") == "boss", said.get("boss"), said.get("endanger_level") == "boss")
    is_marked = any(marks) or cells.BOSS_WORD in (said.get("keywords") or ())
    if said.get("boss") is not False:
        return "boss" if is_marked else said.get("type")
    if is_marked:
        cause = "This says that the card is no Boss, but another cell says that it is."
        raise FieldError("boss", cause, "ambiguous_value")
    return "animal"


def _implied_type(row: ReadRow, subject: ImportedCard) -> str | None:
    """Return the type of a row that states none. HP never turns a known animal into a Boss."""
    is_new = "type" not in subject.values
    if is_new and row.cells.get("hp"):
        return "boss"
    if card_type := cells.type_named(row.record.heading) or ("animal" if is_new else None):
        return card_type
    # A real card with a demonstration card's name must have a type when our proposals go.
    is_whole = not row.is_ours and row.cells.keys() >= {"habitat", "power"}
    is_proposed = subject.card is not None and "type" in subject.card.proposed_fields
    return subject.values["type"] if is_whole and is_proposed else None


def _may_be_the_games_name(heading: str) -> bool:
    return cells.type_named(heading) == "boss" and not re.search("(?i)bosses|animal", heading)


FILES = CardFiles(
    game=BOSS,
    reader=BossRows,
    extra_columns={
        "type": [Flag("boss", "Boss, as yes or no", columns="isboss bosscard bossanimal bossyn")],
        "keywords": [Flag(field, f"{ability}, as yes or no") for field, ability in TICKED.items()],
    },
    last_columns=("free_text", "text"),
    is_heading=is_heading,
    is_keyword=lambda text: text.title() in KEYWORDS,
    numbers=frozenset({"power", "endanger_level", "hp"}),
    telling=frozenset({"habitat", "keywords"}),
    objects=frozenset({"keywords"}),
)
