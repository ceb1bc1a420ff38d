"""Shows reports on the page, in the terminal and as CSV."""
