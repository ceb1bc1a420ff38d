"""A resolved pool in memory: what pages, search, decks, prints and games all read."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from operator import attrgetter
from typing import TypeVar
from weakref import WeakKeyDictionary

import msgspec
from django.utils.functional import cached_property

from cards.names import NameIndex, name_key
from cards.plugins.game import Coverage, Definition, Format, Game, Values
from cards.sources import PARTIAL, PROPOSAL, RESERVED_SOURCES, RULEBOOK, UNKNOWN
from engine.core.errors import NotFoundError

T = TypeVar("T")

SCHEMA_VERSION = 1
# Layers set it like a field, but it is no part of the engine's definition.
ARTWORK = "artwork"


def content_hash(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()


class Printing(msgspec.Struct, frozen=True, order=True):
    set_code: str
    number: str
    name: str = ""


class OtherName(msgspec.Struct, frozen=True, order=True):
    name: str
    # A tag such as "de" or "pt-BR" for a translation, "" for a former or short name.
    language: str = ""


class CardRecord(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """All that a pool keeps of a card. Defaults are not encoded, so members can be added."""

    values: Values
    text: str
    sources: dict[str, str]
    other_names: tuple[str, ...] = ()
    printings: tuple[Printing, ...] = ()
    lines: tuple[int, ...] = ()
    # By layer: why it changed this card.
    reasons: dict[str, str] = {}
    # By field: the part that the rulebook shows, where a proposal completes it.
    known_parts: Values = {}
    translations: tuple[OtherName, ...] = ()
    # The hash of the card's picture.
    artwork: str = ""
    # What the engine plays, if a wording prints in its place and it names other cards.
    played_text: str = ""


def format_hash(game: Game, format_values: Values) -> str:
    """Return a format's hash, which a new setting does not change while it holds its default."""
    return content_hash(_without_defaults(format_values, game.added_setting_defaults))


def _without_defaults(values: Values, defaults: Values) -> Values:
    return {k: value for k, value in values.items() if k not in defaults or value != defaults[k]}


def _card_digest(game: Game, record: CardRecord) -> str:
    """Hash a card without its nulls, and without the added fields that hold their defaults."""
    added = game.added_field_defaults
    values = {name: value for name, value in record.values.items() if value != added.get(name)}
    sources = _without_defaults(record.sources, dict.fromkeys(added, UNKNOWN))
    return content_hash(msgspec.structs.replace(record, values=values, sources=sources))


def _with_added_fields(game: Game, record: CardRecord) -> CardRecord:
    """Return a record with the fields that the game has gained since it was stored."""
    defaults = game.added_field_defaults
    if defaults.keys() <= record.values.keys():
        return record
    lacking = {name: defaults[name] for name in defaults if name not in record.values}
    unknown = {name: UNKNOWN for name in game.sourced_fields(record.values) if name in lacking}
    return msgspec.structs.replace(
        record, values=record.values | lacking, sources=record.sources | unknown
    )


class PoolCard:
    """One card of a pool. The engine's definition is parsed only when somebody asks for it."""

    def __init__(self, record: CardRecord, game: Game, card_format: Format) -> None:
        self.record = record = _with_added_fields(game, record)
        self.game = game
        self._format = card_format
        self.slug: str = record.values["slug"]
        self.name: str = record.values["name"]
        self.name_key = name_key(self.name)
        self.text = record.text
        self.sources: Mapping[str, str] = record.sources
        self.other_names = record.other_names

    def __repr__(self) -> str:
        return f"<PoolCard {self.slug}>"

    @cached_property
    def digest(self) -> str:
        return _card_digest(self.game, self.record)

    @cached_property
    def definition(self) -> Definition:
        definition: Definition = self.game.stored_definition(self.record.values, self._format)
        return definition

    @cached_property
    def coverage(self) -> Coverage | None:
        return self.game.coverage(self)

    @property
    def values(self) -> Values:
        return self.record.values

    @property
    def is_token(self) -> bool:
        return bool(self.record.values.get("token"))

    @property
    def is_invented(self) -> bool:
        """Whether the card exists only as a proposal, and not in the game."""
        return self.sources["name"] == PROPOSAL

    @property
    def type_line(self) -> str:
        return self.game.type_line(self.record.values, self.proposed_fields)

    @property
    def proposed_fields(self) -> list[str]:
        return self._fields_from(PROPOSAL)

    @property
    def unknown_fields(self) -> list[str]:
        """The fields that are unknown, wholly or in part."""
        omitted = self.omitted_fields
        return [field for field in self._fields_from(UNKNOWN, PARTIAL) if field not in omitted]

    @property
    def omitted_fields(self) -> tuple[str, ...]:
        """The fields that a designer's own card leaves empty, and that play does without.

        They are no gaps: unlike a card of the rulebook, it has no original that could fill them.
        """
        if self.is_invented or not {RULEBOOK, PARTIAL}.isdisjoint(self.sources.values()):
            return ()
        dispensable = self.game.dispensable_fields(self.record.values)
        return tuple(field for field in dispensable if self.sources.get(field) == UNKNOWN)

    @property
    def has_unchecked_abilities(self) -> bool:
        """Whether it prints a designer's wording but plays abilities not checked against it."""
        return self.game.unchecked_field(self) is not None

    def in_format(self, card_format: Format) -> "PoolCard":
        if card_format == self._format:
            return self
        card = PoolCard(self.record, self.game, card_format)
        card.digest = self.digest
        return card

    def _fields_from(self, *sources: str) -> list[str]:
        return [field for field in self.game.field_labels if self.sources.get(field) in sources]


class ResolvedPool:
    """An immutable set of cards, in order of name, with the format's numbers.

    Pools of one format can share cards: give those of another pool in place of their records.
    """

    def __init__(
        self,
        game: Game,
        format_values: Values,
        records: Iterable[CardRecord | PoolCard],
        known_hash: str | None = None,
    ) -> None:
        self.game = game
        self.format: Format = game.parse_format(format_values)
        self.format_values = game.format_to_json(self.format)
        cards = [self._card(record) for record in records]
        cards.sort(key=attrgetter("name_key", "slug"))
        self.cards: Mapping[str, PoolCard] = {card.slug: card for card in cards}
        self.hash = known_hash or self._content_hash()

    def __repr__(self) -> str:
        return f"<ResolvedPool {self.hash[:12]} of {len(self.cards)} cards>"

    @cached_property
    def engine_pool(self) -> object:
        return self.game.engine_pool([card.definition for card in self.cards.values()], self.format)

    def find(self, name: str) -> PoolCard | None:
        """Return the card that has this whole name, now or as another name."""
        return self._names.find(name)

    def suggest(self, name: str) -> list[PoolCard]:
        """Return the few cards that a misspelt or partial name may mean, best first."""
        return [card for card, _ in self._names.near(name)]

    def clear_match(self, name: str) -> PoolCard | None:
        """Return the one near match that stands clear of the rest, if there is one."""
        return self._names.clear_match(name)

    def no_such_card(self, name: str) -> NotFoundError:
        suggestions = [card.name for card in self.suggest(name)]
        hint = f" Did you mean {' or '.join(suggestions)}?" if suggestions else ""
        message = f"No card is named “{name}”.{hint}"
        return NotFoundError("unknown_card", message, suggestions=suggestions)

    def _card(self, given: CardRecord | PoolCard) -> PoolCard:
        if isinstance(given, CardRecord):
            return PoolCard(given, self.game, self.format)
        return given.in_format(self.format)

    def _content_hash(self) -> str:
        return content_hash(
            {
                "schema": SCHEMA_VERSION,
                "game": self.game.slug,
                "format": _without_defaults(self.format_values, self.game.added_setting_defaults),
                "cards": sorted(card.digest for card in self.cards.values()),
            }
        )

    @cached_property
    def _names(self) -> NameIndex[PoolCard]:
        return NameIndex(self._names_by_precedence())

    def _names_by_precedence(self) -> Iterator[tuple[str, PoolCard]]:
        """Yield names: cards before tokens, present before former, designers' before shipped."""
        ranked = sorted(self.cards.values(), key=lambda c: c.sources["name"] in RESERVED_SOURCES)
        for tokens in (False, True):
            group = [card for card in ranked if card.is_token == tokens]
            yield from ((card.name, card) for card in group)
            yield from ((name, card) for card in group for name in card.other_names)
        yield from ((card.slug, card) for card in ranked)


def cached_per_pool(build: Callable[[ResolvedPool], T]) -> Callable[[ResolvedPool], T]:
    """Cache a function of a pool while the pool lives. Its result must not refer to the pool."""
    results: WeakKeyDictionary[ResolvedPool, T] = WeakKeyDictionary()

    def cached(pool: ResolvedPool) -> T:
        if pool not in results:
            results[pool] = build(pool)
        return results[pool]

    return cached
