"""Re-exports names of `affordability.py` until their importers have moved."""

from engine.animalia.rules.affordability import FOOD_ROLES as FOOD_ROLES
from engine.animalia.rules.affordability import purse_of as purse_of
from engine.animalia.rules.affordability import units as units
from engine.animalia.rules.affordability import ways_to_pay as ways_to_pay
