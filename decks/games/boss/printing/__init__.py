"""The Boss game's print-and-play kits."""

from decks.games.boss.printing.kit import PRINTING

__all__ = ["PRINTING"]
