"""Importing and exporting card files."""
