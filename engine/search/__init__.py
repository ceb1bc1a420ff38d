"""The search that every game's expert uses. It stays interpreted, so other threads get turns."""
