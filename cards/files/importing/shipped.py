"""Looks up what the program ships for a card: the rulebook's facts, and our stand-ins."""

from functools import partial
from typing import Any

from cards.files.reading.rows import CardRow
from cards.plugins.game import Format, Values
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.pools.shipped import shipped_data
from cards.sources import GAPS, PARTIAL, PROPOSAL, RULEBOOK, UNKNOWN
from engine.core.errors import InputError


def is_same(field: str, one: Any, other: Any) -> bool:
    return bool(one == other or (field == "abilities" and unmarked(one) == unmarked(other)))


def unmarked(abilities: Any) -> Any:
    """Return abilities without their mark as proposals. Other values are left for the check."""
    if not (isinstance(abilities, list) and all(isinstance(one, dict) for one in abilities)):
        return abilities
    return [{key: value for key, value in one.items() if key != "proposed"} for one in abilities]


class ShippedValues:
    def __init__(self, draft: ResolvedPool) -> None:
        self._shipped = shipped_data(draft.game.slug).pool
        self._draft = draft

    def has_proposals(self, slug: str) -> bool:
        card = self._shipped.cards.get(slug)
        return card is not None and PROPOSAL in card.sources.values()

    def fact(self, slug: str, field: str) -> Any:
        """Return what the rulebook states in full, or None."""
        return _value(self._shipped.cards.get(slug), field, RULEBOOK)

    def value(self, slug: str, field: str) -> Any:
        """Return what the card would have without any designer's layer."""
        card = self._shipped.cards.get(slug)
        return card.record.values.get(field) if card else None

    def proposal(self, slug: str, field: str) -> Any:
        return _value(self._shipped.cards.get(slug), field, PROPOSAL)

    def known_part(self, slug: str, field: str) -> Any:
        card = self._shipped.cards.get(slug)
        part = card.record.known_parts.get(field) if card else None
        return _value(card, field, PARTIAL) if part is None else part

    def is_untouched_gap(self, slug: str, row: CardRow, field: str) -> bool:
        """Return whether a cell is a stand-in as we exported it, even if the draft moved on."""
        source, value = row.sources.get(field), row.values[field]
        if source == UNKNOWN:
            return value is None
        if source not in GAPS:
            return False
        ours = self.proposal(slug, field) if source == PROPOSAL else self.known_part(slug, field)
        return value in (ours, _value(self._draft.cards.get(slug), field, source))

    def left_undescribed(self, slug: str, row: CardRow) -> set[str]:
        """Return the cells of an exported token that are none only as its wording says nothing.

        No other card has proposals without being shipped.
        """
        if slug in self._shipped.cards or not row.values.get("token"):
            return set()
        return {
            f for f, value in row.values.items() if not value and row.sources.get(f) == PROPOSAL
        }

    def contradicted(self, card: PoolCard, field: str, card_format: Format) -> Any:
        """Return what the rulebook says if the card's value goes against it, or else None."""
        value = card.record.values.get(field)
        if card.slug not in self._shipped.cards or field == "name" or value is None:
            return None
        holds = partial(_holds, card, field, card_format)
        if (fact := self.fact(card.slug, field)) is not None:
            agrees = is_same(field, fact, value) or (holds(value, fact) and holds(fact, value))
            return None if agrees else fact
        part = self.known_part(card.slug, field)
        if part is None or field == "abilities":
            return None
        return None if holds(value, part) else part


def _holds(card: PoolCard, field: str, card_format: Format, whole: Any, part: Any) -> bool:
    """Return whether `whole` includes `part`, in whatever order either lists its items."""
    known: Values = card.record.values | {field: part}
    try:
        return not card.game.proposal_fault(known, {field: whole}, card_format)
    except InputError:
        return False


def _value(card: PoolCard | None, field: str, source: str) -> Any:
    return card.record.values.get(field) if card and card.sources.get(field) == source else None
