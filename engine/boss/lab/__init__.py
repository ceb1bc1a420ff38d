"""What the lab plays and measures in the Boss game."""
