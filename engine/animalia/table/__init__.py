"""Animalia at a table: what its players are shown and asked, and the record of their answers."""
