"""Imports and exports card files."""
