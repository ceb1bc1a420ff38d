"""The bots, by name."""

from collections.abc import Callable
from typing import Final

from engine.animalia.bots.context import CardProfiles
from engine.animalia.bots.expert import ExpertBot
from engine.animalia.bots.players import Bot, DefaultBot, RandomBot
from engine.animalia.rules.view import SeatView

BOTS: Final[dict[str, Callable[[SeatView, CardProfiles, int], Bot]]] = {
    "default": DefaultBot,
    "expert": ExpertBot,
    "random": RandomBot,
}
