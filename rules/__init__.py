"""The games, as plain Python: no Django, no clock and no randomness of their own."""
