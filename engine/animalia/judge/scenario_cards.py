"""Re-exports names of `cards.py` until their importers have moved."""

from engine.animalia.judge.cards import BLANK as BLANK
from engine.animalia.judge.cards import MADE_UP as MADE_UP
from engine.animalia.judge.cards import Lookup as Lookup
from engine.animalia.judge.cards import ScenarioCards as ScenarioCards
