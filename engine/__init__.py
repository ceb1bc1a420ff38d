"""Game rules in plain Python: no Django, database, clock or global state."""

from engine.compiled.loading import prefer_compiled

prefer_compiled()
