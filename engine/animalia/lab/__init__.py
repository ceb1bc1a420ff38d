"""Plays and measures Animalia for the lab."""
