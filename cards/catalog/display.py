"""A card's values as pages and the terminal show them, each with its source."""

from dataclasses import dataclass

from cards.plugins.game import Game, Values
from cards.pools.resolved import PoolCard
from cards.search.fields import NumberField
from cards.search.scope import SearchScope
from cards.search.table import search_table
from cards.sources import PROPOSAL
from engine.core.schema import PROPOSAL_MARK


@dataclass(frozen=True)
class FieldValue:
    label: str
    # "" when the value is unknown, or known to be none: `source` tells which.
    text: str
    source: str
    known_part: str


@dataclass(frozen=True)
class TextParagraph:
    text: str
    proposed: bool


def field_values(card: PoolCard) -> dict[str, FieldValue]:
    """Return the fields that apply to a card, by their JSON names."""
    omitted = card.omitted_fields
    return {
        field: FieldValue(
            label,
            _describe(card, field, card.record.values),
            card.sources[field],
            _describe(card, field, card.record.known_parts),
        )
        for field, label in card.game.field_labels.items()
        if field in card.sources and field not in omitted
    }


def paragraphs(card: PoolCard) -> list[TextParagraph]:
    """Return the paragraphs of a card's text, and whether each is a proposal."""
    lines = [line for line in card.text.splitlines() if line.strip()]
    if card.record.values.get("free_text"):
        return [TextParagraph(line, card.sources["free_text"] == PROPOSAL) for line in lines]
    is_proposed = card.game.is_proposed_line
    return [
        TextParagraph(line.removesuffix(PROPOSAL_MARK), is_proposed(card, line)) for line in lines
    ]


def column_labels(game: Game) -> list[str]:
    """Return the headings of a list of cards, after Name and Type."""
    return [game.label_of(field) for field in game.list_fields]


def row_values(card: PoolCard, scope: SearchScope) -> list[FieldValue | None]:
    """Return a card's value under each of `column_labels`, or None where it has no such field."""
    game = card.game
    values: dict[str, FieldValue | None] = dict(field_values(card))
    for field in game.list_fields:
        # The format may supply an optional number, so the list shows what a search would find.
        if game.fields[field].optional and (number := search_table(game).numbers.get(field)):
            values[field] = _found_number(number, card, scope)
    return [values.get(field) for field in game.list_fields]


def _found_number(field: NumberField, card: PoolCard, scope: SearchScope) -> FieldValue | None:
    if (number := field.number(card, scope)) is None:
        return None
    return FieldValue(field.label, str(number), card.sources.get(field.key, ""), "")


def _describe(card: PoolCard, field: str, values: Values) -> str:
    return "" if values.get(field) is None else card.game.describe(field, values[field])
