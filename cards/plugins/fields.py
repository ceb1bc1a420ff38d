"""The kinds of card field that a game's field table, `cards/games/SLUG/fields.py`, is made of.

The table is plain data. Each feature gives a field the default for its kind: `control_kinds` in
the editor, `CellReader` in card files and `field_filters` in search. A `Special` field has no
defaults, so its game must supply all three.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple


class Search(NamedTuple):
    """How a field is written in a query, and what the help page says of it."""

    # With spaces between them. The filter panel writes the first.
    keys: str
    # A whole term that finds some of the game's cards.
    example: str
    # Where the default, "The card's LABEL.", or the field's own label does not read well.
    meaning: str = ""
    label: str = ""


@dataclass(frozen=True)
class FieldSpec:
    """One field of a game's cards. `name` is its key in JSON, in fixtures and in exports."""

    name: str
    label: str
    _: KW_ONLY
    # The card types that have it, if not all do. None among them is a card of unknown type.
    types: Collection[str | None] | None = None
    # A card may leave it unset. Any other field that a card lacks counts as unknown.
    optional: bool = False
    # It has a column in lists of cards.
    listed: bool = False
    # It has a row in the table on a card's page.
    on_page: bool = True
    # Without this, no query can name the field.
    search: Search | None = None
    # Other headers of its column in a card file: lower-case letters only, with spaces between.
    columns: str = ""
    # Shown under its control in the editor.
    hint: str = ""
    # Its description in the OpenAPI schema.
    api_note: str = ""
    # Its type in that schema, where the definition's own would be too detailed.
    api_type: Any = None

    def applies_to(self, card_type: str | None) -> bool:
        return self.types is None or card_type in self.types

    def describe(self, value: Any) -> str:
        """Return a known value as people read it."""
        return str(value)


class Number(FieldSpec):
    """A whole number."""


class Text(FieldSpec):
    """A few words on one line."""


class Wording(FieldSpec):
    """Paragraphs of text."""


class Words(FieldSpec):
    """A list of words."""

    def describe(self, value: Any) -> str:
        return ", ".join(value)


class Flag(FieldSpec):
    """Yes or no. An optional flag is a tick, and any other can also be unknown."""

    def describe(self, value: Any) -> str:
        return "Yes" if value else "No"


@dataclass(frozen=True)
class Choice(FieldSpec):
    """One of a few values. `choices` gives the label of each."""

    choices: Mapping[str, str]

    def describe(self, value: Any) -> str:
        return self.choices[value]


@dataclass(frozen=True)
class Special(FieldSpec):
    """A value with a notation of its own, such as a cost."""

    to_text: Callable[[Any], str] = str

    def describe(self, value: Any) -> str:
        return self.to_text(value)


# Every game's table has these.
NAME = Text("name", "Name")
FREE_TEXT = Wording("free_text", "Wording", optional=True, api_note="A designer's own wording.")
RETIRED = Flag("retired", "Retired", optional=True, hint="Stays readable, but is legal in no deck.")
