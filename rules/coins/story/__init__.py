"""The shape of an evening: turns, scenes and sessions."""
