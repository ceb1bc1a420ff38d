"""Re-exports names of `context.py` until their importers have moved."""

from engine.animalia.bots.context import DAMAGE_WORTH as DAMAGE_WORTH
from engine.animalia.bots.context import DEFENSE_WORTH as DEFENSE_WORTH
from engine.animalia.bots.context import EVASIONS as EVASIONS
from engine.animalia.bots.context import PARAGON_WORTH as PARAGON_WORTH
from engine.animalia.bots.context import Appraisals as Appraisals
from engine.animalia.bots.context import diet_units as diet_units
from engine.animalia.bots.context import stats_worth as stats_worth
from engine.animalia.bots.context import unit_points as unit_points
