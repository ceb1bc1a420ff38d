"""What an Animalia deck can never do, worked out from its cards alone. See `advisor`."""
