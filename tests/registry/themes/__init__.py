"""One module for each part of a game. tests/registry/theme.py says what it may hold."""
