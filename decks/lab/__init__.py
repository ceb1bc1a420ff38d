"""Simulations and their reports."""
