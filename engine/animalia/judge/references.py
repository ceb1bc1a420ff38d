"""Re-exports names of `cards.py` until their importers have moved."""

from engine.animalia.judge.cards import TROPHY as TROPHY
from engine.animalia.judge.cards import Naming as Naming
from engine.animalia.judge.cards import Place as Place
from engine.animalia.judge.cards import is_plain_name as is_plain_name
from engine.animalia.judge.cards import places as places
