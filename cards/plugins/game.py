"""What the catalog needs to know of a game. The defaults suit cards that are plain fields."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import (
    TYPE_CHECKING,
    Any,
    Generic,
    Literal,
    NamedTuple,
    Protocol,
    TypeAlias,
    TypeVar,
    cast,
)

import msgspec

from cards.plugins.fields import Choice, FieldSpec
from cards.sources import PROPOSAL
from engine.core.errors import InputError
from engine.core.schema import DefinitionError, convert, known_word

if TYPE_CHECKING:
    from cards.pools.layering import FlatCard, PresentNames
    from cards.pools.resolved import PoolCard, ResolvedPool

# A card's or a format's fields, as JSON. Layers are merged and pools are stored in this form.
Values: TypeAlias = dict[str, Any]
Format: TypeAlias = msgspec.Struct
# True in a layer that holds a token only because a wording describes it. No card has this field.
DESCRIBED = "described"


class Definition(Protocol):
    """What a card of any game has."""

    @property
    def slug(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def free_text(self) -> str | None: ...
    @property
    def retired(self) -> bool: ...


class UnreadText(msgspec.Struct, frozen=True):
    """Text that prints on a card and that games do not play."""

    text: str
    reason: str


class Coverage(NamedTuple):
    """How much of what a card says the engine plays."""

    plays: Literal["all", "part", "none"] = "all"
    unread: Sequence[UnreadText] = ()


D = TypeVar("D", bound=Definition)
F = TypeVar("F", bound=Format)
P = TypeVar("P")


class GameOf(ABC, Generic[D, F, P]):
    """A game whose cards are `D`, whose format is `F` and whose engine plays with a `P`."""

    slug: str
    # As a heading, and as the subject of a sentence.
    name: str
    subject: str
    # msgspec structs.
    definition_type: type[D]
    format_type: type[F]
    # The game's field table.
    field_table: Sequence[FieldSpec]
    # Fields of the definition that saving a card works out, and which the table leaves out.
    computed_fields: tuple[str, ...] = ()
    # The fields that a card's text is generated from. A designer's wording stands for the first.
    text_fields: tuple[str, ...] = ()
    # The card fields and format settings that the game's first release was hashed with. Never add
    # to these: any other stays out of a pool's hash while it holds its default, so that published
    # releases keep their hashes. For the same reason, never change the default of such a field.
    original_fields: Collection[str] = ()
    original_settings: Collection[str] = ()
    # The format's settings whose names do not read well.
    format_labels: Mapping[str, str] = {}
    # What a shipped starter is, since none is the game's own list.
    stand_in_deck = "reconstruction"
    # Former game terms and what they are called now, in lower case.
    old_words: Mapping[str, str] = {}
    # The slugs of the three on its home page.
    cover_cards: Sequence[str] = ()

    @cached_property
    def fields(self) -> dict[str, FieldSpec]:
        return {field.name: field for field in self.field_table}

    @cached_property
    def field_labels(self) -> dict[str, str]:
        """The label of each field on a card's page, in order."""
        return {field.name: field.label for field in self.field_table if field.on_page}

    @cached_property
    def list_fields(self) -> list[str]:
        """The fields that a line in a list of cards shows, with the optional ones last."""
        listed = (field for field in self.field_table if field.listed)
        return [field.name for field in sorted(listed, key=lambda field: field.optional)]

    @cached_property
    def type_labels(self) -> Mapping[str, str]:
        return cast(Choice, self.fields["type"]).choices

    @cached_property
    def added_field_defaults(self) -> Values:
        """The default of each card field that is not among `original_fields`."""
        defaults = self.definition_to_json(self.blank_card())
        return _without(defaults, {"slug", "name", *self.original_fields})

    @cached_property
    def added_setting_defaults(self) -> Values:
        """The default of each format setting that is not among `original_settings`."""
        return _without(self.whole_format({}), self.original_settings)

    def fields_in_order(self, first: Sequence[str]) -> list[FieldSpec]:
        """Return the named fields, and then the rest of the table."""
        return [self.fields[name] for name in dict.fromkeys([*first, *self.fields])]

    def label_of(self, field: str) -> str:
        """Return the label of a field, or of something that layers set like one."""
        return self.field_labels.get(field) or field.capitalize()

    def blank_card(self, card_type: str | None = None) -> D:
        """Return an unchecked card that has nothing but a name and a type."""
        return convert(
            {"slug": "card", "name": "Card", "type": card_type}, self.definition_type, ""
        )

    def refusal(self, predicate: str) -> InputError:
        return InputError("not_for_this_game", f"{self.subject} {predicate}", game=self.slug)

    def require(self, game: "Game") -> None:
        """Refuse any other game, for a feature that only this one has."""
        if game is not self:
            raise game.refusal(f"does not have this: it is for {self.name} only.")

    def definition_of(self, card: "PoolCard") -> D:
        self.require(card.game)
        return cast(D, card.definition)

    def format_of(self, pool: "ResolvedPool") -> F:
        self.require(pool.game)
        return cast(F, pool.format)

    def engine_pool_of(self, pool: "ResolvedPool") -> P:
        self.require(pool.game)
        return cast(P, pool.engine_pool)

    @abstractmethod
    def parse_definition(self, values: Values, card_format: F) -> D: ...

    def stored_definition(self, values: Values, card_format: F) -> D:
        """Return the definition of a pool's card. It was checked when it was resolved."""
        return self.parse_definition(values, card_format)

    @abstractmethod
    def engine_pool(self, cards: Sequence[D], card_format: F) -> P:
        """Return what the engine plays with, or refuse a card that refers to a missing one."""

    @abstractmethod
    def wording(self, card: D, cards: Mapping[str, D]) -> str:
        """Return the text that prints."""

    @abstractmethod
    def type_line(self, values: Values, proposed: Collection[str] = ()) -> str:
        """Return the card's kind in a few words, with a mark on those from `proposed` fields."""

    def coverage(self, card: "PoolCard") -> Coverage | None:
        """Return how much of a card is played, or None for a game that has no engine."""
        return None

    def played_text(self, card: "PoolCard") -> str:
        """Return what the engine plays, in its own words."""
        return ""

    def played_text_to_store(self, card: D, cards: Mapping[str, D]) -> str:
        """Return the played text where neither the card nor its printed text is enough to tell."""
        return ""

    def sourced_fields(self, values: Values) -> Sequence[str]:
        """Return the fields that apply to this card, and so count as unknown when it lacks them."""
        card_type = values.get("type")
        return [f.name for f in self.field_table if not f.optional and f.applies_to(card_type)]

    def parse_format(self, values: Values) -> F:
        return convert(values, self.format_type, "format")

    def format_to_json(self, card_format: F) -> Values:
        return _every_field(card_format)

    def whole_format(self, values: Values) -> Values:
        """Check a format's values, and return them with the default of each one left out."""
        return self.format_to_json(self.parse_format(values))

    def format_label(self, setting: str) -> str:
        return self.format_labels.get(setting) or setting.replace("_", " ").capitalize()

    def check_format(self, card_format: F) -> None:
        """Refuse a designer's numbers and words that cards or games could not work with."""
        return

    def definition_to_json(self, card: D) -> Values:
        return _every_field(card)

    def check_values(self, slug: str, values: Values) -> None:
        """Refuse a field that no card has, and a value of the wrong shape."""
        names = cast("type[msgspec.Struct]", self.definition_type).__struct_encode_fields__
        editable = [name for name in names if name != "slug"]
        for field in sorted(values.keys() - editable):
            known = known_word(field, editable, "field", f"{slug}.{field}")
            raise DefinitionError(f"{slug}.{field}", f"the field is spelt “{known}”.")
        stated = {field: value for field, value in values.items() if value is not None}
        convert({"slug": slug, "name": slug} | stated, self.definition_type, slug)

    def check_optional_fields(self, values: Values) -> None:
        """Refuse an optional value on a type of card that the field table does not give it."""
        card_type = values.get("type")
        for field in self.field_table if card_type else ():
            if field.optional and not field.applies_to(card_type):
                value = values.get(field.name)
                if value or type(value) is int:
                    reason = f"a card of type {card_type} has no {field.name}."
                    raise DefinitionError(f"{values['slug']}.{field.name}", reason)

    def confirmed(self, field: str, values: Values) -> Any:
        """Return a resolved card's value as a designer would state it, or None if it has none."""
        return values.get(field)

    def missing_values(self, card: D) -> list[str]:
        """Return the fields that must be known, and are not, before the card can be played."""
        return []

    def dispensable_fields(self, values: Values) -> Sequence[str]:
        """Return the fields that a designer may leave empty to say that this card has none."""
        return ()

    def references(self, values: Values) -> list[str]:
        """Return the slugs of the cards that a valid card's text depends on."""
        return []

    def names_asked_for(self, values: Values) -> set[str]:
        """Return the card names that a valid card's abilities look for in play."""
        return set()

    def kinship(self, values: Values) -> object:
        """Return what, besides its names, decides whether a word in an ability means this card."""
        return None

    def group_names(self, values: Values) -> Collection[str]:
        """Return the words of `kinship`: those by which an ability finds a card, but its names."""
        return ()

    def words_that_may_be_names(self, values: Values) -> Iterable[str]:
        """Return at least the words of a valid card that `with_present_names` may replace."""
        return ()

    def follows_renames(self, values: Values) -> bool:
        """Return whether a valid card holds a word that may be another card's name."""
        return False

    def with_present_names(self, card: D, names: "PresentNames") -> D:
        """Return the card with each name that it looks for as that name is now."""
        return card

    def missing_groups(self, pool: "ResolvedPool") -> Iterable[tuple["PoolCard", str]]:
        """Return each family or the like that a designer's card looks for, and no card is of."""
        return ()

    def loop_warnings(self, pool: "ResolvedPool") -> Iterable[str]:
        """Return a sentence for each set of cards that a player could repeat for free."""
        return ()

    def can_be_referred_to(self, values: Values) -> bool:
        return False

    def check_references(self, card: D, others: Sequence[D]) -> None:
        """Refuse the card unless `others` holds all that it refers to."""
        return

    def tied_fields(self, changed: Collection[str], before: Values, after: Values) -> set[str]:
        """Name the fields whose values are chosen to suit those that changed on a card.

        A wording and what the card does say the same thing, and a type decides which fields apply.
        """
        played = set(self.text_fields[:1])
        tied = set(played) if "free_text" in changed else set()
        if played.intersection(changed):
            tied.add("free_text")
        if before.get("type") != after.get("type"):
            tied |= played | set(self.sourced_fields(before)) ^ set(self.sourced_fields(after))
        return tied

    def apply_computed(self, card: "FlatCard") -> None:
        """Complete a card from what saving it worked out, before proposals fill its gaps."""
        return

    def is_automatic(self, field: str, value: Any) -> bool:
        """Return whether saving gives a layer this value with no word from a designer."""
        return False

    def describe_computed(self, value: Any, layer: str, pool: "ResolvedPool") -> str:
        """Return how the log tells that a layer got a computed value, after the author's name."""
        return f"saved it in {layer}"

    def name_group(self, values: Values) -> Hashable:
        """Return what must differ between two cards of one name."""
        return bool(values.get("token")), values.get("version") or 1

    def usable_proposals(self, actual: Values, assumed: Values) -> set[str]:
        """Return the fields of the card that a proposal `assumed` which suit the `actual` one."""
        card_type = actual.get("type") or assumed.get("type")
        return assumed.keys() - self.fields_of_other_types(card_type)

    def fields_of_other_types(self, card_type: str | None) -> set[str]:
        return {field.name for field in self.field_table if not field.applies_to(card_type)}

    def proposal_fault(self, known: Values, proposed: Values, card_format: F) -> str:
        """Return how a proposal contradicts what is known or passes for it, or else ""."""
        return ""

    def searchable_text(self, values: Values) -> list[str]:
        """Return what a bare word is looked for in, besides names and text."""
        return [self.type_line(values)]

    def describe(self, field: str, value: Any) -> str:
        """Return a known value as people read it, or "" for none."""
        return self.fields[field].describe(value) if field in self.fields else str(value)

    def describe_change(self, field: str, card: "PoolCard") -> str:
        """Return a card's known value as a list of changes shows it."""
        return self.describe(field, card.record.values[field])

    def is_proposed_line(self, card: "PoolCard", line: str) -> bool:
        """Return whether a line of a card's generated text rests on a proposal."""
        return any(card.sources.get(field) == PROPOSAL for field in self.text_fields)

    def is_wording_unknown(self, card: "PoolCard") -> bool:
        """Return whether a card's generated text only stands in for a wording that nobody gave."""
        return False

    def unchecked_field(self, card: "PoolCard") -> str | None:
        """Return the field that games play but nobody has checked against the card's wording."""
        return None

    def describe_in_full(self, field: str, value: Any, pool: "ResolvedPool") -> str:
        """Describe a value for a place that does not show the card's text beside it."""
        return self.describe(field, value)


Game: TypeAlias = GameOf[Any, Any, Any]


def _without(values: Values, names: Collection[str]) -> Values:
    return {name: value for name, value in values.items() if name not in names}


def _every_field(record: Any) -> Values:
    """Return a record as JSON with its defaults, which encoding it whole would leave out."""
    pairs = zip(record.__struct_encode_fields__, msgspec.structs.astuple(record), strict=True)
    return msgspec.json.decode(msgspec.json.encode(dict(pairs)), type=Values)
