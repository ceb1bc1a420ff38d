"""A saved deck's revisions, and comparisons of decks. The rest of the library never imports it."""
