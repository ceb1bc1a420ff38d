"""A card in plain text, for a program's tooltip or side panel."""

from cards.games.animalia.catalog import ANIMALIA
from cards.presenting import FieldValue, field_values, paragraphs
from cards.releases.resolved import PoolCard
from cards.sources import PARTIAL, PROPOSAL, UNKNOWN
from decks.lists.reading import one_line
from engine.schema import PROPOSAL_MARK

_VALUES = ("cost", "damage", "defense", "corpse_value", "yield")


def card_text(card: PoolCard) -> str:
    """Its values, its rules, and which of them are proposed or not known."""
    fields = field_values(card)
    shown = [fields[name] for name in _VALUES if name in fields and _applies(name, card)]
    lines = [f"{value.label}: {marked(value)}" for value in shown]
    lines += [rule.text + PROPOSAL_MARK * rule.proposed for rule in paragraphs(card)]
    if card.definition.retired:
        lines.append("Retired: not legal in a deck.")
    if unknown := _labels(card, card.unknown_fields):
        lines.append(f"Unknown, wholly or in part: {unknown}.")
    lines.append(_legend(card, is_marked=PROPOSAL_MARK in "".join(lines)))
    return "\n".join(one_line(line) for line in lines if line)


def marked(value: FieldValue) -> str:
    if value.source == UNKNOWN:
        return "?"
    ending = {PROPOSAL: PROPOSAL_MARK, PARTIAL: " (in part)"}.get(value.source, "")
    return (value.text or "none") + ending


def _applies(field: str, card: PoolCard) -> bool:
    """Tokens are created, not paid for."""
    return field != "cost" or not card.is_token or bool(ANIMALIA.definition_of(card).cost)


def _legend(card: PoolCard, is_marked: bool) -> str:
    if card.is_invented:
        return f"{PROPOSAL_MARK} A proposed card: model-made, not the game's own."
    if proposed := _labels(card, card.proposed_fields):
        return f"{PROPOSAL_MARK} Model-made proposals, not the game's own: {proposed}."
    return f"{PROPOSAL_MARK} A model-made proposal, not the game's own." if is_marked else ""


def _labels(card: PoolCard, fields: list[str]) -> str:
    return ", ".join(card.game.field_labels[field] for field in fields if _applies(field, card))
