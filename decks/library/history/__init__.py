"""What a saved deck was, where it came from, and what has changed since."""
