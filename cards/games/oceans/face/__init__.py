"""Oceans' card faces: a plain design of our own, for reference."""

from cards.games.oceans.face.design import FACE

__all__ = ["FACE"]
