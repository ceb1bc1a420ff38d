"""The game itself: a state, and the rules that take it from one decision to the next."""
