"""Oceans: The Deep. A card reference, with no engine and no construction rules."""
