"""Reads Animalia's card files."""
