"""A card as pages, commands and the API show it: fields, JSON, history and overrides."""
