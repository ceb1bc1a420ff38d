"""From card versions and layers to immutable pools and their named releases."""
