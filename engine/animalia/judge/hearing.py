"""Re-exports names of `runner.py` until their importers have moved."""

from engine.animalia.judge.runner import Finding as Finding
from engine.animalia.judge.runner import Script as Script
from engine.animalia.judge.runner import hear as hear
from engine.animalia.judge.runner import judge as judge
