"""A deck in figures: what it holds, needs and exposes, its odds and its sample hands."""
