"""Re-exports names of `players.py` until their importers have moved."""

from engine.animalia.bots.players import _SMALL_CHOICES as _SMALL_CHOICES
from engine.animalia.bots.players import BOTS as BOTS
from engine.animalia.bots.players import Bot as Bot
from engine.animalia.bots.players import DefaultBot as DefaultBot
from engine.animalia.bots.players import RandomBot as RandomBot
