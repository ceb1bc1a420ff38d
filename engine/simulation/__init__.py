"""Plays many seeded games and counts them into one report, for any game that has an adapter."""
