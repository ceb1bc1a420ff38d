"""Game rules in plain Python: no Django, database, clock or global state."""
