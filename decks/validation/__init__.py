"""Checks a list against its game's construction rules."""
