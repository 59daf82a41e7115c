"""`silvertable serve`."""

import gc
import logging
import sys
import threading
import time
from contextlib import suppress

import segno
from django.conf import settings
from django.db import connection

from campaigns.sweeping import sweep
from tables.reach import Who, lan_address, reach_from
from tables.server import options
from tables.server.asgi import application
from tables.server.listening import TableServer

logger = logging.getLogger(__name__)


def serve() -> None:
    _allow_many_sockets()
    _collect_garbage_seldom()
    threading.Thread(target=_sweep_hourly, daemon=True).start()
    server = TableServer(application, "0.0.0.0" if settings.LAN else "127.0.0.1", options.port(), _say_where)
    server.run()
    if server.failure:
        raise SystemExit(f"Port {options.port()} cannot be used, so choose another with --port. ({server.failure})")


def _say_where(port: int) -> None:
    print(f"\nSilver Table is open. Its data is in {settings.DATA_FOLDER}\n")
    print(f"  On this computer:  http://localhost:{port}")
    if settings.PUBLIC_URL and reach_from(settings.PUBLIC_URL).who is not Who.ANYONE:
        print(f"  Through a proxy:   {settings.PUBLIC_URL}")
    elif settings.PUBLIC_URL:
        print(f"  From anywhere:     {settings.PUBLIC_URL}")
        if not settings.HOST_PASSWORD:
            print("\nAnyone who finds that address can start a campaign. SILVERTABLE_HOST_PASSWORD stops that.")
    if settings.LAN and (address := lan_address()):
        print(f"  On this Wi-Fi:     http://{address}:{port}\n")
        if sys.stdout.encoding.lower() == "utf-8":
            segno.make_qr(f"http://{address}:{port}").terminal(compact=True, border=2)
    elif settings.LAN:
        print("\nThis computer is on no network, so only it can open the table.")
    elif not settings.PUBLIC_URL:
        print("\nOnly this computer can open it. Add --lan for phones on your Wi-Fi, or --url for a tunnel.")
    print("\nPress Ctrl+C to stop.", flush=True)


def _sweep_hourly() -> None:
    while True:
        try:
            sweep()
        except Exception:
            logger.exception("The hourly sweep failed.")
        connection.close()
        time.sleep(3600)


def _collect_garbage_seldom() -> None:
    """A full collection walks every socket and cached table, and every table waits for it."""
    gc.freeze()
    gc.set_threshold(20_000)


def _allow_many_sockets() -> None:
    """Each open page holds a file descriptor, and many systems start a program with only 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 10_240)), hard))
