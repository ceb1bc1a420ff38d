"""A change in a few words: "Blue Whale needs 12 Plankton", "Orca: damage = 6", "victory at 30".

Only the sentence is read here. Its value goes to the importer's readers, like a cell.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial

from cards.games.animalia.catalog import ANIMALIA
from cards.games.animalia.files import FILES
from cards.games.animalia.files.fields import COST_FIELDS, FieldReader
from cards.games.animalia.files.symbols import cost_text
from cards.games.base import Values
from cards.importing.files.cells import read_number, split_stats
from cards.importing.files.fields import Blank
from cards.importing.files.headers import Headers, header_key
from cards.importing.files.records import CellError
from cards.releases.lookup import OpenRelease
from cards.releases.resolved import PoolCard, ResolvedPool
from decks.whatif.tweaks import Tweak
from engine.animalia.cards.costs import Column, parse_cost
from engine.errors import InputError

EXAMPLES = ("Blue Whale needs 12 Plankton", "Orca: damage = 6", "victory at 30")

_RULES = {
    "victory_target": "victory victoryscore victorypoints win target",
    "hand_size": "hand openinghand startinghand",
    "draws": "draw drawsaturn drawsperturn",
    "first_turn_draws": "firstturndraw",
    "resource_plays": "resourcesaturn resourcesperturn",
    "main_size": "maindeck maindecksize decksize",
    "alien_size": "aliendeck aliendecksize",
    "copy_limit": "copies maxcopies",
}
_RULE_NAMED = {
    word: rule for rule, words in _RULES.items() for word in (header_key(rule), *words.split())
}
_LINK = r"(?:\s*(?:[=:→]|->)\s*|\s+(?:(?:at|is|of|to|becomes)\s+)?)"
_RULE = re.compile(rf"(?:the\s+)?(?P<rule>[a-z_ -]+?){_LINK}(?P<value>[-+]?\d\S*)", re.IGNORECASE)
_AFTER_A_FIELD = re.compile(_LINK, re.IGNORECASE)
_AFTER_A_NAME = re.compile(r"(?:['’]s)?(?:\s*:\s*|\s+)")
_VERB = re.compile(
    r"(?P<verb>also needs|needs|costs|gains|loses|has|is)\s+(?P<rest>.+)", re.IGNORECASE | re.DOTALL
)
_NONE_OF = re.compile(r"(?:no|0) (\D+)", re.IGNORECASE)
_BETWEEN_PARTS = re.compile(r" ?[,;] ?(?:and )?| and ", re.IGNORECASE)
_NOT_TRIED = ("name", "slug", "id", "sources", "type", "token")
_LONGEST_NAME = 200
_LONGEST_FIELD = 30

Predicate = Callable[["_Card"], Values]


def read_change(sentence: str, release: OpenRelease) -> Tweak:
    text = " ".join(sentence.split()).removesuffix(".")
    said = _RULE.fullmatch(text) if len(text) <= _LONGEST_NAME else None
    if said and (rule := _RULE_NAMED.get(header_key(said["rule"]))):
        return Tweak(None, {rule: read_number(_absolute(said["value"]))})
    readings = list(_readings(text))
    # The longest name first, since a name may end in a word like "Power".
    for name, predicate in reversed(readings):
        if card := release.pool.find(name):
            return Tweak(card.slug, predicate(_Card(card, release.pool)))
    if readings:
        raise release.no_such_card(readings[0][0])
    examples = ", ".join(f"“{example}”" for example in EXAMPLES)
    raise InputError("unreadable_change", f"This is no change that can be read. Try {examples}.")


def _readings(text: str) -> Iterator[tuple[str, Predicate]]:
    for gap in _AFTER_A_NAME.finditer(text, 1, _LONGEST_NAME):
        if predicate := _predicate(text[gap.end() :]):
            yield text[: gap.start()], predicate


def _predicate(text: str) -> Predicate | None:
    if said := _VERB.fullmatch(text):
        return partial(_VERBS[said["verb"].lower()], text=said["rest"])
    for gap in reversed(list(_AFTER_A_FIELD.finditer(text, 1, _LONGEST_FIELD))):
        if (field := _field_named(text[: gap.start()])) and text[gap.end() :]:
            return partial(_Card.set, field=field, text=text[gap.end() :])
    return None


def _field_named(words: str) -> str | None:
    return Headers(FILES, {}).field(words) if re.fullmatch(r"[A-Za-z_ /-]+", words) else None


class _Card:
    """Each verb gives the values that it changes."""

    def __init__(self, card: PoolCard, pool: ResolvedPool) -> None:
        self.name, self.values, self.format = (
            card.name,
            card.record.values,
            ANIMALIA.format_of(pool),
        )
        self.fields = FieldReader(ANIMALIA.format_of(pool))

    def set(self, field: str, text: str) -> Values:
        if field in _NOT_TRIED:
            raise CellError(f"A card's {field} cannot be tried here.")
        if field == "stats":
            damage, defense = split_stats(text)
            return self.set("damage", damage) | self.set("defense", defense)
        value = self.fields.read(field, _absolute(text))
        if value is None or isinstance(value, Blank):
            raise CellError("Games need a known value.")
        if field in COST_FIELDS:
            return {"cost": cost_text(self._with_part(field, value))}
        return {field: value}

    def costs(self, text: str) -> Values:
        return self.set("cost", text)

    def needs(self, text: str) -> Values:
        """New counts for the columns that it names. The others stay."""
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

    def gains(self, text: str) -> Values:
        return {"keywords": [*(self.values["keywords"] or ()), *self._keywords(text)]}

    def loses(self, text: str) -> Values:
        present, lost = self.values["keywords"] or [], self._keywords(text)
        if lacking := [keyword for keyword in lost if keyword not in present]:
            raise CellError(f"{self.name} has no keyword {lacking[0]}.")
        return {"keywords": [keyword for keyword in present if keyword not in lost]}

    def has(self, text: str) -> Values:
        """As in "has 6 damage and 4 defense"."""
        values: Values = {}
        for part in _BETWEEN_PARTS.split(text):
            said = re.fullmatch(r"(\d+)\s+(.+)|(.+?)(?:\s+of)?\s+(\d+)", part)
            field = said and _field_named(said[2] or said[3])
            if not (said and field):
                raise CellError("Write it like “has 6 damage”, or “gains Hunt” for a keyword.")
            values |= self.set(field, said[1] or said[4])
        return values

    def is_(self, text: str) -> Values:
        if text.lower() == "retired":
            return {"retired": True}
        return self.set("stats", text.removeprefix("a "))

    def _keywords(self, text: str) -> list[str]:
        return self.fields.keywords.read(text)

    def _cost(self) -> tuple[Column, ...]:
        if self.values["cost"] is None:
            raise CellError(f"The cost of {self.name} is unknown. Give all of it with “costs”.")
        return parse_cost(self.values["cost"], self.format)

    def _counts(self, text: str) -> list[Column]:
        """Unlike a cost, these can be 0, as in "no Kelp and 2 Plankton"."""
        parts = _BETWEEN_PARTS.split(text)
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
        """A Diet leaves the Resources as they are, and the other way round."""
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


def _absolute(text: str) -> str:
    """In a cell, +1 is 1. In a sentence it would mean one more."""
    if re.match(r"\s*[-+−]\s*\d", text):
        raise CellError("Give the new value itself, not how much it moves.", "ambiguous_value")
    return text


_VERBS: dict[str, Callable[..., Values]] = {
    "needs": _Card.needs,
    "also needs": _Card.also_needs,
    "costs": _Card.costs,
    "gains": _Card.gains,
    "loses": _Card.loses,
    "has": _Card.has,
    "is": _Card.is_,
}
