"""Compiles the games' rules and bots with mypyc, and imports them in place of their source."""
