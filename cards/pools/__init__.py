"""Resolves, stores and opens the cards of a release or of the draft."""
