"""Re-exports names of `library.py` until their importers have moved."""

from engine.animalia.rules.library import Card as Card
