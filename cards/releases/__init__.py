"""Publishing, comparing and installing releases."""
