"""Re-exports names of `pool.py` until their importers have moved."""

from engine.animalia.cards.pool import Decklist as Decklist
