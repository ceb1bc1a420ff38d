"""Many seeded games, counted into one report."""
