"""A whole campaign as one file. `layout` says what the file holds, and the other modules each do one job with it."""
