"""What the online tables need to know of a game, and the tooltip text that the games share."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from cards.catalog.display import FieldValue, field_values, paragraphs
from cards.plugins.registry import GameFeature
from cards.pools.resolved import PoolCard, ResolvedPool
from cards.sources import PARTIAL, PROPOSAL, UNKNOWN
from decks.library.loading import LoadedDeck
from decks.lists.recorder import one_line
from decks.plugins import DECK_PLUGINS
from engine.core.schema import PROPOSAL_MARK


@dataclass(frozen=True)
class Pile:
    name: str
    copies: Counter[str]
    is_face_up: bool = True

    @property
    def size(self) -> int:
        return self.copies.total()


class Online(Protocol):
    # Cockatrice's name for the set. It is the same in every release, so it is enabled only once.
    set_code: str
    # For the pages' steps: what the database holds, what a sideboard is, and how to begin.
    contents: str
    sideboard_step: str
    cockatrice_step: str
    tabletop_step: str

    def piles(self, deck: LoadedDeck, listed: Mapping[str, Counter[str]]) -> list[Pile]:
        """Return the piles to lay out.

        `listed` holds the list's cards by zone, and its tokens under "token".
        """

    def values(self, card: PoolCard, pool: ResolvedPool) -> Sequence[str]:
        """Return the lines that a tooltip has before the card's rules."""

    def applies(self, field: str, card: PoolCard) -> bool:
        """Return whether a tooltip should say so if the field is unknown or proposed."""
        return True

    def properties(self, card: PoolCard, pool: ResolvedPool) -> dict[str, str]:
        """Return the card's properties in Cockatrice, besides the type."""

    def related(self, card: PoolCard, pool: ResolvedPool) -> Iterable[tuple[str, dict[str, str]]]:
        """Return what Cockatrice offers to make from the card, as slugs with their attributes."""
        return ()

    def table_row(self, card: PoolCard) -> int:
        """Return the card's row in Cockatrice: lands, permanents, creatures or one-shot spells."""


ONLINE_TABLES = GameFeature(
    DECK_PLUGINS,
    lambda plugin: plugin.online,
    lacking="has no decks to play in Cockatrice or Tabletop Simulator.",
)


def card_text(card: PoolCard, pool: ResolvedPool) -> str:
    """Return a card's tooltip: its values and rules, and which are proposed or not known."""
    lines = [*ONLINE_TABLES.of(card.game).values(card, pool)]
    lines += [rule.text + PROPOSAL_MARK * rule.proposed for rule in paragraphs(card)]
    if card.definition.retired:
        lines.append("Retired: not legal in a deck.")
    if unknown := _labels(card, card.unknown_fields):
        lines.append(f"Unknown, wholly or in part: {unknown}.")
    lines.append(_legend(card, is_marked=PROPOSAL_MARK in "".join(lines)))
    return "\n".join(one_line(line) for line in lines if line)


def labelled(card: PoolCard, names: Iterable[str]) -> list[str]:
    """Return a line for each of these fields that the card has."""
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
