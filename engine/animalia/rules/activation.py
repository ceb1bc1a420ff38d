"""Re-exports names of `plays.py` until their importers have moved."""

from engine.animalia.rules.plays import activation_options as activation_options
from engine.animalia.rules.plays import allows_use as allows_use
from engine.animalia.rules.plays import begin_activation as begin_activation
from engine.animalia.rules.plays import bill_to_use as bill_to_use
from engine.animalia.rules.plays import is_usable as is_usable
from engine.animalia.rules.plays import why_not_use as why_not_use
