"""What an earlier version stored still opens whole.

Each folder under stored/ is one version's database in mid-check, with what each token saw of it. Never change one:
when the stored format changes, add a migration and a new folder.
"""

import json
import sqlite3
import urllib.request
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.seats import Seat, over_http
from tests.support.server import Server


def assert_holds(now, then, base):
    """A later version may add fields, and nothing else."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_holds(now[key], base + value if key == "share_url" else value, base)
    elif isinstance(then, list):
        for each_now, each_then in zip(now, then, strict=True):
            assert_holds(each_now, each_then, base)
    else:
        assert now == then


@pytest.mark.parametrize("version", sorted((Path(__file__).parent / "stored").iterdir()), ids=lambda path: path.name)
def test_a_stored_campaign_opens_and_plays_on(version, tmp_path):
    server = Server(tmp_path)
    server.data.mkdir()
    with closing(sqlite3.connect(server.data / "silvertable.sqlite3")) as database:
        database.executescript((version / "database.sql").read_text(encoding="utf-8"))
    views = json.loads((version / "views.json").read_text(encoding="utf-8"))
    with server:
        seats = {then["me"]["role"]: Seat(over_http(server.url), token) for token, then in views.items()}
        for seat in seats.values():
            assert_holds(seat.view(), views[seat.token], server.url)

        sheet = seats["player"].view()["characters"][0]
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(sheet["share_url"]) as page:
            assert sheet["name"] in page.read().decode()
        check = seats["player"].view()["checks"][0]["id"]
        seats["qm"].do("flip", check=check, faces="H")
        assert seats["player"].do("accept_check", check=check) == "strong"
