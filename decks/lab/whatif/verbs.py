"""The verbs of a change in words, such as "gains" and "has". Each game's lab names a subclass."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from cards.files.reading.dialect import CARD_FILES, Headers
from cards.plugins.game import Game, Values
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.tabular.cells import CellError

# Not at the comma of 3,000.
BETWEEN_PARTS = re.compile(r"(?!(?<=\d),\d{3}) ?[,;] ?(?:and )?| and ", re.IGNORECASE)
_NUMBER = r"\d[\d,.]*k?"
_NUMBER_AND_FIELD = re.compile(rf"({_NUMBER})\s+(.+)|(.+?)(?:\s+of)?\s+({_NUMBER})")
_NOT_TRIED = ("name", "slug", "id", "sources", "type", "token")


class Verbs(ABC):
    """Reads what a sentence says of one card. Each verb is a method that returns the new values."""

    words: ClassVar[Sequence[str]] = ("gains", "loses", "has", "is")
    # By a field of the format, its other names: their keys, with spaces between them.
    rules: ClassVar[Mapping[str, str]]
    # The last changes a rule.
    examples: ClassVar[Sequence[str]]
    has_example: ClassVar[str]
    # The rows of "What you can write".
    help_template: ClassVar[str]

    def __init__(self, card: PoolCard, pool: ResolvedPool) -> None:
        self.name, self.values, self.game = card.name, card.record.values, pool.game

    @classmethod
    def optional_fields(cls, values: Values) -> Sequence[str]:
        """Return the fields that the form offers for this card, besides those that it must have."""
        return ()

    @abstractmethod
    def read(self, field: str, text: str) -> Values:
        """Read a field's value as a card file's cell would be read."""

    @abstractmethod
    def keywords(self, text: str) -> list[str]: ...

    @abstractmethod
    def described_as(self, text: str) -> Values:
        """Read what follows "is"."""

    def say(self, verb: str, text: str) -> Values:
        values: Values = getattr(self, "is_" if verb == "is" else verb.replace(" ", "_"))(text)
        return values

    def set(self, field: str, text: str) -> Values:
        if field in _NOT_TRIED:
            raise CellError(f"A card's {field} cannot be tried here.")
        return self.read(field, text if field == "free_text" else absolute(text))

    def gains(self, text: str) -> Values:
        return {"keywords": [*(self.values["keywords"] or ()), *self.keywords(text)]}

    def loses(self, text: str) -> Values:
        present, lost = self.values["keywords"] or [], self.keywords(text)
        if lacking := [keyword for keyword in lost if keyword not in present]:
            raise CellError(f"{self.name} has no keyword {lacking[0]}.")
        return {"keywords": [keyword for keyword in present if keyword not in lost]}

    def has(self, text: str) -> Values:
        """Read numbers and their fields, as in "has 6 damage and 4 defense"."""
        values: Values = {}
        for part in BETWEEN_PARTS.split(text):
            said = _NUMBER_AND_FIELD.fullmatch(part)
            field = said and field_named(said[2] or said[3], self.game)
            if not (said and field):
                raise CellError(f"Write it like {self.has_example}.")
            values |= self.set(field, said[1] or said[4])
        return values

    def is_(self, text: str) -> Values:
        return {"retired": True} if text.lower() == "retired" else self.described_as(text)


def field_named(words: str, game: Game) -> str | None:
    if not re.fullmatch(r"[A-Za-z_ /-]+", words):
        return None
    return Headers(CARD_FILES.of(game), {}).field(words)


def absolute(text: str) -> str:
    """Refuse a signed number. In a cell +1 is 1, but in a sentence it would mean one more."""
    if re.match(r"\s*[-+−]\s*\d", text):
        raise CellError("Give the new value itself, not how much it moves.", "ambiguous_value")
    return text
