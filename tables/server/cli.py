"""The `silvertable` command, which is also `manage.py`."""

import argparse
import io
import os
import sys

import django
from django.core import management
from django.core.management import call_command, execute_from_command_line, find_commands
from django.db import DatabaseError

from tables.server import options


def _parser() -> argparse.ArgumentParser:
    where = argparse.ArgumentParser(add_help=False)
    where.add_argument("--port", help="the port to listen on (default: 8000)")
    where.add_argument("--data", metavar="DIR", help="the folder that holds every campaign")
    where.add_argument("--lan", action="store_const", const="1", help="let other devices on this network in")
    where.add_argument("--url", metavar="PUBLIC_URL", help="the address of a tunnel or proxy that leads here")
    parser = argparse.ArgumentParser(prog="silvertable", epilog="Each flag is also a SILVERTABLE_* variable.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("serve", parents=[where], help="open the table")
    campaigns = commands.add_parser("campaigns", parents=[where], help="list campaigns, or make a new QM link")
    campaigns.add_argument("code", nargs="?", help="the code of the campaign to make a QM link for")
    return parser


def _is_djangos(command: str) -> bool:
    """Anything else, a slip included, is answered with our own commands rather than Django's."""
    return command in find_commands(management.__path__[0])


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tables.server.settings"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    if sys.argv[1:] and _is_djangos(sys.argv[1]):
        options.make_data_folder()
        execute_from_command_line(sys.argv)
        return
    arguments = _parser().parse_args()
    for name in ("port", "data", "lan", "url"):
        if (value := getattr(arguments, name)) is not None:
            os.environ[f"SILVERTABLE_{name.upper()}"] = value
    options.port()
    options.make_data_folder()
    django.setup()
    try:
        call_command("migrate", verbosity=0, skip_checks=True)
    except DatabaseError as error:
        raise SystemExit(f"The database in {options.data_folder()} cannot be used ({error}).") from None
    # These import models, so they wait until the flags have become settings.
    from tables.server import listing, serve

    if arguments.command == "serve":
        serve.serve()
    elif arguments.code:
        listing.print_qm_link(arguments.code)
    else:
        listing.list_campaigns()
