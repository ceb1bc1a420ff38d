"""A card in plain text, for a program's tooltip or side panel."""

from collections.abc import Iterable

from cards.catalog.fields import FieldValue, field_values, paragraphs
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.sources import PARTIAL, PROPOSAL, UNKNOWN
from decks.lists.reading import one_line
from decks.online.interface import ONLINE_TABLES
from engine.core.schema import PROPOSAL_MARK


def card_text(card: PoolCard, pool: ResolvedPool) -> str:
    """Its values, its rules, and which of them are proposed or not known."""
    lines = [*ONLINE_TABLES.of(card.game).values(card, pool)]
    lines += [rule.text + PROPOSAL_MARK * rule.proposed for rule in paragraphs(card)]
    if card.definition.retired:
        lines.append("Retired: not legal in a deck.")
    if unknown := _labels(card, card.unknown_fields):
        lines.append(f"Unknown, wholly or in part: {unknown}.")
    lines.append(_legend(card, is_marked=PROPOSAL_MARK in "".join(lines)))
    return "\n".join(one_line(line) for line in lines if line)


def labelled(card: PoolCard, names: Iterable[str]) -> list[str]:
    """A line for each of these fields that the card has."""
    fields = field_values(card)
    return [f"{fields[name].label}: {marked(fields[name])}" for name in names if name in fields]


def marked(value: FieldValue) -> str:
    if value.source == UNKNOWN:
        return "?"
    ending = {PROPOSAL: PROPOSAL_MARK, PARTIAL: " (in part)"}.get(value.source, "")
    return (value.text or "none") + ending


def _legend(card: PoolCard, is_marked: bool) -> str:
    if card.is_invented:
        return f"{PROPOSAL_MARK} A proposed card: model-made, not the game's own."
    if proposed := _labels(card, card.proposed_fields):
        return f"{PROPOSAL_MARK} Model-made proposals, not the game's own: {proposed}."
    return f"{PROPOSAL_MARK} A model-made proposal, not the game's own." if is_marked else ""


def _labels(card: PoolCard, fields: list[str]) -> str:
    applies = ONLINE_TABLES.of(card.game).applies
    return ", ".join(card.game.field_labels[field] for field in fields if applies(field, card))
