"""A whole site in one file, for either database. docs/backups.md describes the format."""
