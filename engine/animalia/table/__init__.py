"""A game as people play it: what they are shown and asked, and the record that replays it."""
