"""The Boss game's bots. They see a `SeatView`, and never the state."""
