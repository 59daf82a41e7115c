"""Rules that every game at this table has."""
