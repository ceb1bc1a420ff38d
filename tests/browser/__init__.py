"""A package, so that its modules can share one browser and one site."""
