"""Many seeded games, counted into one report. A game joins in with a `bench.Bench`."""
