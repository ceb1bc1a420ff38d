"""Changes to Animalia's cards in words: "Blue Whale needs 12 Plankton", "Orca is 6/5"."""

import re

from cards.files.reading.cells import split_stats
from cards.files.reading.fields import Blank
from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.files.fields import COST_FIELDS, FieldReader
from cards.games.animalia.files.symbols import cost_text
from cards.plugins.game import Values
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.tabular.spreadsheets import CellError
from decks.lab.whatif.verbs import BETWEEN_PARTS, Verbs
from engine.animalia.cards.costs import Column, parse_cost

_NONE_OF = re.compile(r"(?:no|0) (\D+)", re.IGNORECASE)


class AnimaliaVerbs(Verbs):
    """Reads changes to Animalia's cards: "Blue Whale needs 12 Plankton", "Orca is 6/5"."""

    examples = ("Blue Whale needs 12 Plankton", "Orca: damage = 6", "victory at 30")
    help_template = "games/animalia/report/changes.html"
    has_example = "“has 6 damage”, or “gains Hunt” for a keyword"
    words = (*Verbs.words, "also needs", "needs", "costs")
    rules = {
        "victory_target": "victory victoryscore victorypoints win target",
        "hand_size": "hand openinghand startinghand",
        "draws": "draw drawsaturn drawsperturn",
        "first_turn_draws": "firstturndraw",
        "resource_plays": "resourcesaturn resourcesperturn",
        "main_size": "maindeck maindecksize decksize",
        "alien_size": "aliendeck aliendecksize",
        "copy_limit": "copies maxcopies",
    }

    def __init__(self, card: PoolCard, pool: ResolvedPool) -> None:
        super().__init__(card, pool)
        self.format = ANIMALIA.format_of(pool)
        self.fields = FieldReader(self.format)

    @classmethod
    def optional_fields(cls, values: Values) -> list[str]:
        return ["copy_limit"]

    def read(self, field: str, text: str) -> Values:
        if field == "stats":
            damage, defense = split_stats(text)
            return self.set("damage", damage) | self.set("defense", defense)
        value = self.fields.read(field, text)
        if value is None or isinstance(value, Blank):
            raise CellError("Games need a known value.")
        if field in COST_FIELDS:
            return {"cost": cost_text(self._with_part(field, value))}
        return {field: value}

    def keywords(self, text: str) -> list[str]:
        return self.fields.keywords.read(text)

    def described_as(self, text: str) -> Values:
        return self.set("stats", text.removeprefix("a "))

    def costs(self, text: str) -> Values:
        return self.set("cost", text)

    def needs(self, text: str) -> Values:
        """Set new counts for the columns that it names. The others stay."""
        columns = {_key(column): column for column in self._cost()}
        for column in self._counts(text):
            if _key(column) not in columns:
                raise CellError(
                    f"{self.name} costs {self.values['cost'] or 'nothing'}, with no "
                    f"[{'+'.join(column.symbols)}]. Write “also needs” to add to that, "
                    "or “costs” to replace it all.",
                    "ambiguous_value",
                )
            columns[_key(column)] = columns[_key(column)]._replace(count=column.count)
        return {"cost": cost_text(list(columns.values()))}

    def also_needs(self, text: str) -> Values:
        return {"cost": cost_text([*self._cost(), *self._columns(text)])}

    def _cost(self) -> tuple[Column, ...]:
        if self.values["cost"] is None:
            raise CellError(f"The cost of {self.name} is unknown. Give all of it with “costs”.")
        return parse_cost(self.values["cost"], self.format)

    def _counts(self, text: str) -> list[Column]:
        """Read counts that, unlike a cost's, can be 0, as in "no Kelp and 2 Plankton"."""
        parts = BETWEEN_PARTS.split(text)
        dropped = [self._columns(said[1]) for said in map(_NONE_OF.fullmatch, parts) if said]
        rest = ", ".join(part for part in parts if not _NONE_OF.fullmatch(part))
        if re.search(r"(?<!\d)0", rest) or any(len(columns) > 1 for columns in dropped):
            raise CellError("Write it like “needs no Kelp, 2 Plankton”.", "ambiguous_value")
        zeros = [columns[0]._replace(count=0) for columns in dropped]
        return [*zeros, *(self._columns(rest) if rest else ())]

    def _columns(self, text: str) -> tuple[Column, ...]:
        if not (columns := parse_cost(cost_text(self.fields.symbols.cost(text)), self.format)):
            raise CellError("Say of what, as in “needs 2 Kelp”, or write “costs nothing”.")
        return columns

    def _with_part(self, field: str, columns: list[Column]) -> list[Column]:
        """Replace the cost's Diet or its Resources, and leave the other as it is."""
        if field == "cost":
            return columns
        part = self.format.yields if field == "diet" else self.format.resource_types
        if any(column.symbols[0] not in part for column in columns):
            raise CellError(
                "That is not all in this part of the cost. Give the whole with “costs”."
            )
        kept = [column for column in self._cost() if column.symbols[0] not in part]
        return [*kept, *columns] if field == "diet" else [*columns, *kept]


def _key(column: Column) -> tuple[str, ...]:
    return tuple(sorted(column.symbols))
