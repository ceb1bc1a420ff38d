"""The Boss game's card faces and backs."""
