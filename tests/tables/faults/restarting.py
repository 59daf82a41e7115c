"""`manage.py` for a server that starts many times: it keeps its compiled templates in the folder that it runs in."""

from jinja2 import FileSystemBytecodeCache

from tables.server import jinja
from tables.server.cli import main

if __name__ == "__main__":
    plain = jinja.environment
    jinja.environment = lambda **options: plain(**options, bytecode_cache=FileSystemBytecodeCache("."))
    main()
