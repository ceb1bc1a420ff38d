"""The Boss game's decks."""
