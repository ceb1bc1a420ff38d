"""Re-exports names of `state.py` until their importers have moved."""

from engine.animalia.rules.state import CANCEL as CANCEL
from engine.animalia.rules.state import DONE as DONE
from engine.animalia.rules.state import END_TURN as END_TURN
from engine.animalia.rules.state import NO as NO
from engine.animalia.rules.state import YES as YES
from engine.animalia.rules.state import Decision as Decision
from engine.animalia.rules.state import Option as Option
from engine.animalia.rules.state import choices as choices
