"""Works out what a change to a list, a card, a rule or the release does to decks."""
