"""Search over a release's pool, in memory, so that it answers alike on every database."""
