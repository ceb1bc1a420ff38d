"""Animalia's print-and-play kits."""

from decks.games.animalia.printing.kit import PRINTING

__all__ = ["PRINTING"]
