"""Re-exports names of `abilities.py` until their importers have moved."""

from engine.animalia.cards.abilities import SINGLE_USE_TYPES as SINGLE_USE_TYPES
from engine.animalia.cards.abilities import check_placement as check_placement
from engine.animalia.cards.abilities import references_of as references_of
from engine.animalia.cards.abilities import stays_in_play as stays_in_play
