"""Animalia's card faces and backs."""
