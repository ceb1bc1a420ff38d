"""Many seeded games, counted into one report."""

# Raise it whenever a seed would give another game: tests/engine/test_lab.py notices when.
ENGINE_VERSION = 1
