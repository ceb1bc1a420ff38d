"""The site around the features: settings, accounts, the `animalia` command and operations."""
