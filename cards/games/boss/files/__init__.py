"""Reads the Boss game's card files."""
