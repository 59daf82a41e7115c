"""The server is killed with no warning, again and again, while every seat has commands on the way."""

import sqlite3
from contextlib import closing
from random import Random

from tests.support.server import ROOMY
from tests.support.waiting import until
from tests.tables.faults.crowd import Crowd

KILLS = 6


def test_a_server_killed_many_times_loses_no_answered_command_and_repeats_none(start_server):
    server, random = start_server(**ROOMY), Random(0)
    with Crowd(server) as crowd:
        for _ in range(KILLS):
            crowd.play(random.randint(1, 3))
            server.stop()
            until(lambda: all(page.state == "offline" for page in crowd.pages))
            assert any(page.waiting for page in crowd.pages)
            server.start()
        crowd.play(2)
        crowd.settle()
    assert "Traceback" not in server.output
    with closing(sqlite3.connect(server.data / "silvertable.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
