"""What a game with people seated is in any game: who is asked, what is shown, what is kept."""
