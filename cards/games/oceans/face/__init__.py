"""Oceans' card faces: a plain design of our own, for reference."""
