"""The Design pages."""
