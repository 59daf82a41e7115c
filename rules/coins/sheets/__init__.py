"""Character sheets as plain text: as people type them, and as the table copies them out."""
