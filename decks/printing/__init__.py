"""Print-and-play kits: what to print is decided here, and `sheets` puts it on paper."""
