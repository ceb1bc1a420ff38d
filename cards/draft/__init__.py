"""Changing the draft: the Design pages, their API, and the log."""
