"""Live play: the command path, undo, screens, sockets and the JSON API."""
