"""Players that see a `SeatView`, and never the state."""
