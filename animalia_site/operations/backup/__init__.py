"""A whole site in one file, for either database. docs/hosts/hosting.md describes the format."""
