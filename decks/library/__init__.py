"""Saved decks and starters: loading, saving, listing and sharing them, and their pages."""
