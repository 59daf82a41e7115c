#!/usr/bin/env python
"""Takes the same commands as `silvertable`, and Django's own."""

from tables.server.cli import main

if __name__ == "__main__":
    main()
