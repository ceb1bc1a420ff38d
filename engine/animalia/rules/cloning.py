"""Re-exports names of `state.py` until their importers have moved."""

from engine.animalia.rules.state import clone as clone
