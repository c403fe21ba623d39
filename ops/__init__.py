"""Running the service: its processes, database backends, monitoring and backups."""
