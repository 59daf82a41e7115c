"""What answers over HTTP: the lobby, the table's pages, shared sheets and the JSON API."""
