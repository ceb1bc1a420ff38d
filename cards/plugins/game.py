"""What the catalog needs to know of a game. The defaults suit cards that are plain fields."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeAlias, TypeVar, cast

import msgspec

from engine.core.errors import InputError
from engine.core.schema import DefinitionError, convert, known_word

if TYPE_CHECKING:
    from cards.pools.resolved import PoolCard, ResolvedPool

# A card's or a format's fields, as JSON. Layers are merged and pools are stored in this form.
Values: TypeAlias = dict[str, Any]
Format: TypeAlias = msgspec.Struct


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
    # Every field that a person reads on a card's page, in order, with its label.
    field_labels: Mapping[str, str]
    # The few that a line in a list of cards has room for.
    list_fields: Sequence[str]
    # Few cards have these, so they get no column, and are told only of a card that has them.
    optional_list_fields: tuple[str, ...] = ()
    type_labels: Mapping[str, str]
    # The format's settings whose names do not read well.
    format_labels: Mapping[str, str] = {}
    # What a shipped starter is, since none is the game's own list.
    stand_in_deck = "reconstruction"
    # Former game terms and what they are called now, in lower case.
    old_words: Mapping[str, str] = {}
    # The slugs of the three on its home page.
    cover_cards: Sequence[str] = ()

    def refusal(self, predicate: str) -> InputError:
        return InputError("not_for_this_game", f"{self.subject} {predicate}", game=self.slug)

    def require(self, game: "Game") -> None:
        """For what this game alone has."""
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

    @abstractmethod
    def engine_pool(self, cards: Sequence[D], card_format: F) -> P:
        """What the engine plays with. It refuses a card that refers to a missing one."""

    @abstractmethod
    def wording(self, card: D, cards: Mapping[str, D]) -> str:
        """The text that prints."""

    @abstractmethod
    def sourced_fields(self, values: Values) -> Sequence[str]:
        """The fields that apply to this card, and so count as unknown when it lacks them."""

    @abstractmethod
    def type_line(self, values: Values, proposed: Collection[str] = ()) -> str:
        """The card's kind in a few words, with a mark on those from `proposed` fields."""

    def parse_format(self, values: Values) -> F:
        return convert(values, self.format_type, "format")

    def format_to_json(self, card_format: F) -> Values:
        return _every_field(card_format)

    def format_label(self, setting: str) -> str:
        return self.format_labels.get(setting) or setting.replace("_", " ").capitalize()

    def check_format(self, card_format: F) -> None:
        """Refuses a designer's numbers and words that cards or games could not work with."""
        return

    def definition_to_json(self, card: D) -> Values:
        return _every_field(card)

    def check_values(self, slug: str, values: Values) -> None:
        """Refuses a field that no card has, and a value of the wrong shape."""
        names = cast("type[msgspec.Struct]", self.definition_type).__struct_encode_fields__
        editable = [name for name in names if name != "slug"]
        for field in sorted(values.keys() - editable):
            known = known_word(field, editable, "field", f"{slug}.{field}")
            raise DefinitionError(f"{slug}.{field}", f"the field is spelt “{known}”.")
        stated = {field: value for field, value in values.items() if value is not None}
        convert({"slug": slug, "name": slug} | stated, self.definition_type, slug)

    def confirmed(self, field: str, values: Values) -> Any:
        """A resolved card's value as a designer would state it, or None if there is none."""
        return values.get(field)

    def missing_values(self, card: D) -> list[str]:
        """The fields that must be known, and are not, before the card can be played."""
        return []

    def references(self, values: Values) -> list[str]:
        """The slugs of the cards that a valid card's text depends on."""
        return []

    def names_asked_for(self, values: Values) -> set[str]:
        """The card names that a valid card's abilities look for in play."""
        return set()

    def with_present_names(self, card: D, present_name: Callable[[str], str]) -> D:
        """The card, asking for each of those names as it is now."""
        return card

    def can_be_referred_to(self, values: Values) -> bool:
        return False

    def check_references(self, card: D, others: Sequence[D]) -> None:
        """Refuses the card unless `others` holds all that it refers to."""
        return

    def tied_fields(self, changed: Collection[str], before: Values, after: Values) -> set[str]:
        """Name the fields whose values are chosen to suit those that changed on a card.

        A wording and what the card does say the same thing, and a type decides which fields apply.
        """
        played = "abilities" if "abilities" in self.field_labels else "keywords"
        tied = {played} if "free_text" in changed else set()
        if played in changed:
            tied.add("free_text")
        if before.get("type") != after.get("type"):
            tied |= {played, *set(self.sourced_fields(before)) ^ set(self.sourced_fields(after))}
        return tied

    def usable_proposals(self, actual: Values, assumed: Values) -> set[str]:
        """Which fields of the card that a proposal `assumed` still suit the `actual` one."""
        return set(assumed)

    def proposal_fault(self, known: Values, proposed: Values, card_format: F) -> str:
        """How a proposal contradicts what is known or passes for it, or "" if it does not."""
        return ""

    def searchable_text(self, values: Values) -> list[str]:
        """What a bare word is looked for in, besides names and text."""
        return [self.type_line(values)]

    def describe(self, field: str, value: Any) -> str:
        """A known value as people read it; "" for none."""
        if isinstance(value, bool):
            return "Yes" if value else "No"
        if field == "type":
            return self.type_labels[value]
        return ", ".join(value) if isinstance(value, list) else str(value)

    def describe_in_full(self, field: str, value: Any, pool: "ResolvedPool") -> str:
        """Like `describe`, for a place that does not show the card's text beside it."""
        return self.describe(field, value)


Game: TypeAlias = GameOf[Any, Any, Any]


def _every_field(record: Any) -> Values:
    """Defaults too, which a record leaves out when it is encoded whole."""
    pairs = zip(record.__struct_encode_fields__, msgspec.structs.astuple(record), strict=True)
    return msgspec.json.decode(msgspec.json.encode(dict(pairs)), type=Values)
