"""The action check, from the proposal to the result."""
