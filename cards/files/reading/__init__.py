"""Reads card files into typed rows. `reader.read_card_files` is the entry point."""
