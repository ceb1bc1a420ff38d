"""The Animalia rules engine. The names below are its public API, and all else is private."""

from engine.animalia.cards.decklist import Decklist
from engine.animalia.game import Game, Option, Pending
from engine.animalia.loading import load_pool
from engine.animalia.rules.decisions import Outcome
from engine.errors import InputError

__all__ = ["Decklist", "Game", "InputError", "Option", "Outcome", "Pending", "load_pool"]
