"""The Animalia rules engine. The names below are its public API, and all else is private."""

from engine.animalia.cards.pool import Decklist
from engine.animalia.game import Game, load_pool
from engine.core.errors import InputError
from engine.core.protocol import Option, Outcome, Pending

__all__ = ["Decklist", "Game", "InputError", "Option", "Outcome", "Pending", "load_pool"]
