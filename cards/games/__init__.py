"""One package for each game. Its `plugin.py` lists what the game gives the features."""
