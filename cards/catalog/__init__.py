"""The list of cards, a card's page, and cards as JSON."""
