"""Re-exports names of `view.py` until their importers have moved."""

from engine.animalia.rules.view import card_to_json as card_to_json
from engine.animalia.rules.view import snapshot as snapshot
