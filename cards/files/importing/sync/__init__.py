"""Living sheets: files that are remembered by name, and merged with the draft at each import."""
