"""A database engine, which Django finds by the name `base`."""
