"""Games that people play: kept, answered one step at a time, and replayed."""
