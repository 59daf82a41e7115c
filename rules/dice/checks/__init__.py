"""A check, from building its pool to what its result does."""
