"""Re-exports names of `turn.py` until their importers have moved."""

from engine.animalia.rules.turn import TO_COMBAT as TO_COMBAT
from engine.animalia.rules.turn import OpenDecision as OpenDecision
