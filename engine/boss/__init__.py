"""The Boss game's rules engine."""
