"""Re-exports names of `affordability.py` until their importers have moved."""

from engine.animalia.rules.affordability import NO_HOST_LEFT as NO_HOST_LEFT
from engine.animalia.rules.affordability import Bill as Bill
from engine.animalia.rules.affordability import Offers as Offers
from engine.animalia.rules.affordability import Picks as Picks
from engine.animalia.rules.affordability import Purse as Purse
from engine.animalia.rules.affordability import Worth as Worth
from engine.animalia.rules.affordability import assign as assign
from engine.animalia.rules.affordability import brings as brings
from engine.animalia.rules.affordability import complete as complete
from engine.animalia.rules.affordability import fate as fate
from engine.animalia.rules.affordability import is_edible as is_edible
from engine.animalia.rules.affordability import is_payment as is_payment
from engine.animalia.rules.affordability import unavailable as unavailable
