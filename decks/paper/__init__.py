"""Games that people played at a real table, and their notes on cards."""
