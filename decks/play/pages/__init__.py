"""The play pages. They send a browser the same JSON as the API."""
