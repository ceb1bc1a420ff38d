"""The playtest lab: simulations that bots play, and their reports."""
