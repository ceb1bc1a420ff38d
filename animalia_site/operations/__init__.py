"""Running a site: the server and workers, the database, backups, health and pruning."""
