"""Writes decks as files."""
