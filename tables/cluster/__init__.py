"""Several processes on PostgreSQL and Redis. This needs the `cluster` extra, so it is imported only when asked for."""
