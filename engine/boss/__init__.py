"""The Boss game's rules engine. The names below are its public API, and all else is private."""

from engine.boss.cards import Decklist
from engine.boss.game import Game, load_pool
from engine.core.errors import InputError
from engine.core.protocol import Option, Outcome, Pending

__all__ = ["Decklist", "Game", "InputError", "Option", "Outcome", "Pending", "load_pool"]
