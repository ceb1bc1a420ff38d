"""The fields that every game's table has."""

from collections.abc import Callable, Iterator

from cards.releases.resolved import PoolCard, ResolvedPool
from cards.search.fields import Flag, FlagField, NameField, TextField, WordsField, flag
from cards.search.relations import ChangedField, DeckField, cards_with_rulings
from cards.sources import PARTIAL, PROPOSAL, RESERVED_SOURCES, UNKNOWN


def _fields_from(*sources: str) -> Callable[[PoolCard], Iterator[str]]:
    def read(card: PoolCard) -> Iterator[str]:
        labels = card.game.field_labels
        return (label for field, label in labels.items() if card.sources.get(field) in sources)

    return read


def _field_labels(pool: ResolvedPool) -> list[str]:
    return list(pool.game.field_labels.values())


def _text_and_kind(card: PoolCard) -> list[str]:
    return [*card.game.searchable_text(card.record.values), *card.text.splitlines()]


# Where a bare word is looked for, besides the names. No query can name it.
ANYWHERE = TextField(("",), "", "", "", read=_text_and_kind)

NAME = NameField(
    ("name", "n"), "Name", "Part of any of the card's names. With =, a whole name.", "name:krill"
)
TEXT = TextField(
    ("o", "oracle", "text"),
    "Text",
    "Part of a line of the printed text.",
    'o:"draw a card"',
    read=lambda card: card.text.splitlines(),
)
STATES = {
    "token": flag("made by other cards, never put in a deck", lambda card: card.is_token),
    "proposal": flag("has a proposed value", lambda card: PROPOSAL in card.sources.values()),
    "invented": flag("the whole card is a proposal", lambda card: card.is_invented),
    "incomplete": flag("a value is unknown, wholly or in part", lambda card: card.unknown_fields),
    "edited": flag(
        "a designer set a value", lambda card: set(card.sources.values()) - set(RESERVED_SOURCES)
    ),
    "retired": flag("no longer legal in decks", lambda card: card.record.values.get("retired")),
}
HAS = FlagField(
    ("has",),
    "Has",
    "What comes with the card.",
    "has:ruling",
    flags={
        "ruling": Flag("a clarification or erratum", cards_with_rulings),
        "artwork": flag("a picture", lambda card: card.record.artwork),
        "wording": flag("a designer's own text", lambda card: card.record.values.get("free_text")),
        "printing": flag("a place in a set", lambda card: card.record.printings),
    },
)
CATALOG_FIELDS = (
    DeckField(
        ("in", "deck"),
        "In deck",
        "In a deck that you may see, named by the last part of its address.",
        "in:whales",
    ),
    ChangedField(
        ("changed",),
        "Changed since",
        "New or different, compared with that release.",
        "changed:0.56",
    ),
    WordsField(
        ("proposed",),
        "Proposed field",
        "That field's value is a proposal.",
        "proposed:damage",
        read=_fields_from(PROPOSAL),
        known=_field_labels,
    ),
    WordsField(
        ("unknown",),
        "Unknown field",
        "That field's value is unknown, wholly or in part.",
        "unknown:cost",
        read=_fields_from(UNKNOWN, PARTIAL),
        known=_field_labels,
    ),
    WordsField(
        ("source", "layer"),
        "Source",
        "Some value comes from that source or layer.",
        "source:rulebook",
        read=lambda card: set(card.sources.values()),
        known=lambda pool: RESERVED_SOURCES,
    ),
    WordsField(
        ("set",),
        "Set",
        "Printed in the set with that code.",
        "set:anm",
        read=lambda card: {printing.set_code for printing in card.record.printings},
    ),
)
