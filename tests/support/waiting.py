"""Waiting for what another thread or process does in its own time."""

import time

from tests.support.sockets import PATIENCE


def until(condition):
    """It looks often at first and then less, since looking may itself load the server."""
    deadline, pause = time.monotonic() + PATIENCE, 0.005
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(pause)
        pause = min(0.05, pause * 1.1)
