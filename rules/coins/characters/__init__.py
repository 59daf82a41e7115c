"""Characters, their Facets, and what happens to their Energy."""
