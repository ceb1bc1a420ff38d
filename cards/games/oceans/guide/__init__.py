"""Reads the text of the Oceans reference guide, by its shape and never by a card's name."""

from cards.games.oceans.guide.reader import is_guide, read_guide
from cards.pools.guides import GuideReader

GUIDE: GuideReader = GuideReader(is_guide, read_guide)
