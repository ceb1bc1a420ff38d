"""Sets the database up, and keeps processes out of each other's way meanwhile."""
