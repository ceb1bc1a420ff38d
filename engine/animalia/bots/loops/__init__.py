"""Finds the cycles that a player can repeat for free, and has a bot play them."""
