"""The Boss game's print-and-play kits."""
