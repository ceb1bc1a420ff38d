"""What differs by game in decks, the lab, tables and prints: see `cards.games.parts`."""
