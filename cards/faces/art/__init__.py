"""What stands on a card that has no artwork. It is decoration, and says nothing of the rules."""
