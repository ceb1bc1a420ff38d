"""The Boss game in the catalog."""
