"""Animalia's decks."""
