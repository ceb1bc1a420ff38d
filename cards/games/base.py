"""What the catalog needs to know of a game."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from engine.animalia.cards import definition, pool
from engine.animalia.cards import format as card_format

# A card's or a format's fields, as JSON. Layers are merged and pools are stored in this form.
Values: TypeAlias = dict[str, Any]

Definition: TypeAlias = definition.CardDefinition
Format: TypeAlias = card_format.Format
EnginePool: TypeAlias = pool.CardPool


class Game(Protocol):
    slug: str
    # Every field that a person reads on a card's page, in order, with its label.
    field_labels: Mapping[str, str]
    # The few that a line in a list of cards has room for.
    list_fields: Sequence[str]
    type_labels: Mapping[str, str]
    # Former game terms and what they are called now, in lower case.
    old_words: Mapping[str, str]

    def parse_format(self, values: Values) -> Format: ...

    def format_to_json(self, card_format: Format) -> Values: ...

    def check_format(self, card_format: Format) -> None:
        """Refuses a designer's numbers and words that cards or games could not work with."""

    def check_values(self, slug: str, values: Values) -> None:
        """Refuses a field that no card has, and a value of the wrong shape."""

    def confirmed(self, field: str, values: Values) -> Any:
        """A resolved card's value as a designer would state it, or None if there is none."""

    def references(self, values: Values) -> list[str]:
        """The slugs of the cards that a valid card's text depends on."""

    def names_asked_for(self, values: Values) -> set[str]:
        """The card names that a valid card's abilities look for in play."""

    def can_be_referred_to(self, values: Values) -> bool: ...

    def check_references(self, card: Definition, others: Sequence[Definition]) -> None:
        """Refuses the card unless `others` holds all that it refers to."""

    def parse_definition(self, values: Values, card_format: Format) -> Definition: ...

    def definition_to_json(self, card: Definition) -> Values: ...

    def engine_pool(self, cards: Sequence[Definition], card_format: Format) -> EnginePool:
        """What the engine plays with. It refuses a card that refers to a missing one."""

    def wording(self, card: Definition, cards: Mapping[str, Definition]) -> str:
        """The text that prints."""

    def sourced_fields(self, values: Values) -> Sequence[str]:
        """The fields that apply to this card, and so count as unknown when it lacks them."""

    def usable_proposals(self, actual: Values, assumed: Values) -> set[str]:
        """Which fields of the card that a proposal `assumed` still suit the `actual` one."""

    def proposal_fault(self, known: Values, proposed: Values, card_format: Format) -> str:
        """How a proposal contradicts what is known or passes for it, or "" if it does not."""

    def type_line(self, values: Values, proposed: Collection[str] = ()) -> str:
        """The card's kind in a few words, with a mark on those from `proposed` fields."""

    def searchable_text(self, values: Values) -> list[str]:
        """What a bare word is looked for in, besides names and text."""

    def describe(self, field: str, value: Any) -> str:
        """A known value as people read it; "" for none."""
