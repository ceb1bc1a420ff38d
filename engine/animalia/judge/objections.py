"""Re-exports names of `game.py` until their importers have moved."""

from engine.animalia.judge.game import objection as objection
