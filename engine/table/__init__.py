"""What all games share at a table: who is asked, what is shown, and what is stored."""
