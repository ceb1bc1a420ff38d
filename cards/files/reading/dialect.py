"""What one game's card files hold: the part `cards/games/<slug>/files`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from cards.plugins.registry import CARD_PLUGINS, GameFeature

if TYPE_CHECKING:
    from cards.files.reading.values import ValueReader
    from cards.pools.resolved import ResolvedPool

IGNORE = "ignore"
# In an export, the digest of each card as it was then.
EXPORTED_FROM = "exported_from"
_NAMING = {"name": "Name", "slug": "Slug", "id": "Your own id"}
_CLOSING = {
    "retired": "Retired",
    "sources": "Sources",
    EXPORTED_FROM: "Exported from",
    IGNORE: "Ignore",
}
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
    # What a column may be read as, with its label, besides the fields that every game has.
    fields: Mapping[str, str]
    # By field, its other headers: their keys, with spaces between them.
    synonyms: Mapping[str, str]
    reader: Callable[["ResolvedPool"], "ValueReader"]
    # An export's columns, between the name and the sources.
    exported: Sequence[str]
    # Whether a key, a sheet's name or a lone cell says what type the cards below it have.
    is_heading: Callable[[str], bool] = lambda text: False
    # Cells that give several fields at once.
    pairs: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # Fields that may be spread over numbered columns.
    several: Collection[str] = ()
    # Texts and lists of words, which our own export gives exactly as they are stored.
    texts: Collection[str] = ("name", "free_text")
    lists: Collection[str] = ()
    # In JSON: what makes an object a card, what does so beside a name, and what takes an object.
    numbers: frozenset[str]
    telling: frozenset[str] = frozenset()
    objects: frozenset[str] = frozenset()
    # A card that has all of these needs no closer look to tell that it can be played.
    needed_for_play: Collection[str] = ()

    @cached_property
    def choices(self) -> dict[str, str]:
        return {**_NAMING, **self.fields, **_CLOSING}

    @cached_property
    def meanings(self) -> dict[str, str]:
        """By a header's key, its field. A game's own words win."""
        return {
            word: name
            for synonyms in (_SYNONYMS, self.synonyms)
            for name in self.choices
            for word in [name.replace("_", ""), *synonyms.get(name, "").split()]
        }


CARD_FILES = GameFeature(CARD_PLUGINS, lambda plugin: plugin.files, lacking="has no card files.")
