"""What the features need to know of a game, and the registry that games join."""
