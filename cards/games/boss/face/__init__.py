"""The Boss game's card faces and backs."""

from cards.games.boss.face.design import COLOUR, FACE

__all__ = ["COLOUR", "FACE"]
