"""Proxy sheets: a deck's faces, nine to a page."""
