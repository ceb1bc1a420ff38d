"""Reads the text of the Oceans reference guide, by its shape and never by a card's name."""
