"""Characters, their skills and what they carry."""
