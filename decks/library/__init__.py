"""Saved decks and starters: loading, saving, listing and their history."""
