"""Animalia's print-and-play kits."""
