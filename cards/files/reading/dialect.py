"""The columns of a game's card files, and which field a header means."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from cards.plugins.fields import FieldSpec, Text, Wording, Words
from cards.plugins.game import Game, Values
from cards.plugins.registry import CARD_PLUGINS, GameFeature
from cards.tabular.markup import without_markup
from cards.tabular.sheets import LONGEST_HEADER, bare_header_key, header_key
from engine.core.errors import InputError

if TYPE_CHECKING:
    from cards.files.reading.values import ValueReader
    from cards.pools.resolved import PoolCard, ResolvedPool

IGNORE = "ignore"
# In an export, the digest of each card as it was then.
EXPORTED_FROM = "exported_from"
_NAMING = {"name": "Name", "slug": "Slug", "id": "Your own id"}
_CLOSING = {"sources": "Sources", EXPORTED_FROM: "Exported from", IGNORE: "Ignore"}
_SYNONYMS = {
    "name": "card title displayname nameen",
    "id": "key code uid uuid identifier ref definitionid",
    "type": "kind category typeline",
    "free_text": "text wording effect effects effecttext rules rule rulestext ruletext ability "
    "abilitytext oracletext texten",
    "retired": "isretired",
}


@dataclass(frozen=True, kw_only=True)
class CardFiles:
    """What a game's card files hold besides a column for each field of its table."""

    game: Game
    reader: Callable[["ResolvedPool"], "ValueReader"]
    # Other columns that an import understands, under the field that the menu lists them after.
    extra_columns: Mapping[str, Sequence[FieldSpec]] = field(default_factory=dict)
    # Where the menu of columns words a field otherwise than the table does.
    labels: Mapping[str, str] = field(default_factory=dict)
    # The long columns, which an export puts last. `text` is what prints.
    last_columns: Sequence[str] = ()
    # Whether a key, a sheet's name or a lone cell says what type the cards below it have.
    is_heading: Callable[[str], bool] = lambda text: False
    # Whether a word is one of the game's keywords, which a glossary lists.
    is_keyword: Callable[[str], bool] = lambda text: False
    # Cells that give several fields at once.
    pairs: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # The fields, besides lists of words, that may be spread over numbered columns.
    repeatable: Collection[str] = ()
    # The fields whose columns add up to one value, which is wrong if one of them is left out.
    addends: Collection[str] = ()
    # By type: what a row that gives the type means by a blank, where the card has no value.
    blanks: Mapping[str, Values] = field(default_factory=dict)
    # By each part of a card's text that is not played: a rewording that would be.
    rewordings: Callable[["PoolCard"], Mapping[str, str]] = lambda card: {}
    # In JSON: what makes an object a card, what does so beside a name, and what takes an object.
    numbers: frozenset[str]
    telling: frozenset[str] = frozenset()
    objects: frozenset[str] = frozenset()

    @cached_property
    def choices(self) -> dict[str, str]:
        """What a column may be read as, with its label."""
        own = {column.name: column.label for column in self._columns}
        return {**_NAMING, **own, **self.labels, **_CLOSING}

    @cached_property
    def meanings(self) -> dict[str, str]:
        """The field that each header key means. A game's own words win."""
        own = {column.name: column.columns for column in self._columns}
        return {
            word: name
            for synonyms in (_SYNONYMS, own)
            for name in self.choices
            for word in [name.replace("_", ""), *synonyms.get(name, "").split()]
        }

    @cached_property
    def exported(self) -> list[str]:
        """An export's columns between the name and the sources, in the definition's order."""
        stored = self.game.definition_to_json(self.game.blank_card())
        elsewhere = ("slug", "name", *self.last_columns)
        return [*(name for name in stored if name not in elsewhere), *self.last_columns]

    @cached_property
    def texts(self) -> set[str]:
        """The fields of text, which our own export gives exactly as they are stored."""
        return {spec.name for spec in self.game.field_table if isinstance(spec, Text | Wording)}

    @cached_property
    def lists(self) -> set[str]:
        """The lists of words, which our own JSON export also gives exactly."""
        return {spec.name for spec in self.game.field_table if isinstance(spec, Words)}

    @cached_property
    def several(self) -> set[str]:
        """The fields that may be spread over numbered columns."""
        return {*self.lists, *self.repeatable}

    @cached_property
    def needed_for_play(self) -> set[str]:
        """The fields that some type of card cannot be played without."""
        blanks = map(self.game.blank_card, [None, *self.game.type_labels])
        return {name for card in blanks for name in self.game.missing_values(card)}

    def fields_given_by(self, columns: Collection[str]) -> frozenset[str]:
        """Return the card's fields that some columns speak of, as Diet does of the cost."""
        given = {part for column in columns for part in self.pairs.get(column, [column])}
        parts = given - {*self.game.computed_fields}
        wholes = (f for f, extra in self.extra_columns.items() if parts & {c.name for c in extra})
        return frozenset({*given, *wholes})

    @property
    def _columns(self) -> list[FieldSpec]:
        groups = ([spec, *self.extra_columns.get(spec.name, ())] for spec in self.game.field_table)
        return [column for group in groups for column in group]


CARD_FILES = GameFeature(CARD_PLUGINS, lambda plugin: plugin.files, lacking="has no card files.")


IDENTITY_FIELDS = frozenset({"name", "slug", "id"})
# What our exports and the API add for people to read.
READ_ONLY = frozenset(
    {"text", "game", "url", "imageurl", "rulings", "errata", "othernames", "printings"}
    | {"plays", "playedtext", "unread"}
)

# Objects whose fields are the card's own. Those of any other, such as `token.attack`, are not.
_SECTIONS = re.compile(
    "stats|statistics|combat|printed|base|card|definition|data|fields|values|properties"
    "|attributes|overrides?|patch|changes|set|rules"
)
_PREFIX = re.compile("^(card|printed|base)")


class Headers:
    """Looks up the field that a header means, with the caller's mapping on top."""

    def __init__(self, dialect: CardFiles, mapping: Mapping[str, str]) -> None:
        self.dialect = dialect
        self._mapping = {header_key(h): _choice(field, dialect) for h, field in mapping.items()}
        self._fields: dict[str, str | None] = {}

    def is_mapped(self, header: str) -> bool:
        return header_key(header) in self._mapping

    def field(self, header: str) -> str | None:
        if header not in self._fields:
            field = self._mapping.get(header_key(header)) or _meaning(header, self.dialect.meanings)
            self._fields[header] = None if field == IGNORE else field
        return self._fields[header]


def _meaning(header: str, meanings: Mapping[str, str]) -> str | None:
    key = bare_header_key(without_markup(header[:LONGEST_HEADER]))
    if field := meanings.get(key) or meanings.get(_PREFIX.sub("", key)):
        return field
    section, dot, rest = header[:LONGEST_HEADER].partition(".")
    if not dot or not _SECTIONS.fullmatch(header_key(section)):
        return None
    field = _meaning(rest, meanings)
    # `set.name` is as likely the name of the card's set.
    return None if header_key(section) == "set" and field in IDENTITY_FIELDS else field


def _choice(field: str, dialect: CardFiles) -> str:
    if not field or field in dialect.choices:
        return field or IGNORE
    if meant := dialect.meanings.get(header_key(field)):
        return meant
    message = f"A column cannot be mapped to “{field}”. Choose from: {', '.join(dialect.choices)}."
    raise InputError("unknown_field", message, choices=list(dialect.choices))
