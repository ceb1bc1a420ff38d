"""What a change does to decks: two lists, two releases, or cards and rules that nobody saved."""
