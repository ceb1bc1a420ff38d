"""The `animalia` command."""
