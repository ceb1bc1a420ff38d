"""The rules of play. Unfinished work is a stack of plain tasks, so a game copies at any point."""
