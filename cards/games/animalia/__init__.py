"""Animalia in the catalog."""
