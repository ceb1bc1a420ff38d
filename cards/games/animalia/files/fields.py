"""Reads the cells of Animalia's special fields, among them type lines and keywords."""

import json
from typing import Any

from cards.files.reading import cells
from cards.files.reading.fields import MAY_NOT_APPLY, Cell, CellReader, list_cell
from cards.files.reading.records import Exact, quoted
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.files.card_types import TypeLine, read_type
from cards.games.animalia.files.keywords import Keywords
from cards.games.animalia.files.symbols import Symbols
from cards.tabular.spreadsheets import CellError
from engine.animalia.cards.format import Format
from engine.core.schema import DefinitionError

COST_FIELDS = ("resource_cost", "cost", "diet")


class FieldReader(CellReader):
    """Reads a cell of any of Animalia's fields. A cost is read as a list of columns."""

    def __init__(self, card_format: Format) -> None:
        self.symbols = Symbols(card_format)
        self.keywords = Keywords(card_format)
        self._format = card_format
        cost = list_cell(lambda raw: self.symbols.cost(cells.as_json(raw)))
        own = {
            **dict.fromkeys(COST_FIELDS, cost),
            "copy_limit": Cell(cells.read_number, lambda: None),
            "type": Cell(_read_type),
            "yield": Cell(self._yields, dict, True, MAY_NOT_APPLY, remembered=True),
            "keywords": list_cell(self.keywords.read),
            "resource_types": list_cell(self.resource_types, remembered=False),
            "abilities": list_cell(_read_abilities, remembered=False),
        }
        super().__init__(ANIMALIA, own)

    def resource_types(self, raw: Any) -> list[str]:
        words = cells.read_words(raw)
        if not set(words) <= set(self._format.resource_types):
            words = list(self.symbols.yields(words))
        try:
            return [self._format.resource_type_named(word, "") for word in words]
        except DefinitionError as error:
            raise CellError(error.reason) from None

    def _yields(self, raw: Any) -> dict[str, int]:
        return self.symbols.yields(cells.as_json(raw))


def _read_type(raw: Any) -> TypeLine:
    return read_type(cells.read_label(" ".join(map(str, raw)) if isinstance(raw, list) else raw))


def _read_abilities(raw: Any) -> list[Any]:
    value = cells.as_json(raw)
    if not (isinstance(value, list) and all(isinstance(v, dict) and "kind" in v for v in value)):
        raise CellError(
            f"{quoted(raw)} is not a JSON list of abilities from the vocabulary. "
            "Map the column to free_text, to keywords or to ignore."
        )
    cells.read_text(Exact(json.dumps(value, ensure_ascii=False).replace("\\u0000", "\0")))
    return list(value)
