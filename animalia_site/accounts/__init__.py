"""Users, guests' sessions, API tokens and the owner's settings."""
