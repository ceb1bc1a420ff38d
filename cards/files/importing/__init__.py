"""Works out what files would change in the draft, and applies it."""
