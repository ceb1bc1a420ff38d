"""Re-exports names of `narration.py` until their importers have moved."""

from engine.animalia.rules.narration import tell as tell
