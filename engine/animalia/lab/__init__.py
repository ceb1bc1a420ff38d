"""What the lab plays and measures in Animalia."""
