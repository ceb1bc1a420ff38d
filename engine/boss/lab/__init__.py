"""Plays and measures the Boss game for the lab."""
