"""One file of everything that a server stores."""
