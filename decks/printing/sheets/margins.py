"""What surrounds the cards."""
