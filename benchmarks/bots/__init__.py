"""Fits the bots by self-play, and measures them."""
