"""Players that answer decisions from a seat's view. They read definitions, never names."""
