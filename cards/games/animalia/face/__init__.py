"""Animalia's card faces and backs."""

from cards.games.animalia.face.design import FACE

__all__ = ["FACE"]
