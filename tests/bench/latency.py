"""Rows with one command in flight. What is compared takes turns, so that a noisy moment falls on both sides."""

import asyncio
import http.client
import time
from contextlib import closing
from statistics import median

from tests.bench.figures import median_ms, p99_ms, ratio
from tests.bench.hall import cookie_of, flips_of
from tests.bench.laying import PLAYERS, lay_long_table, lay_table
from tests.bench.sockets import PATIENCE
from tests.support.seats import Seat, over_http

TURN = 10
"""Tables played before it is the floor's turn."""
LONG_LOG, SHORT_LOG = 100_000, 100
ROUNDS = 60


async def flip(hall):
    """A flip to the last socket, against the floor; and the bytes that it pushes to each."""
    flips, echoes = [], []
    for _ in range(1 if hall.is_quick else PLAYERS):
        for first in range(0, len(hall.tables), 2 * TURN if hall.is_quick else TURN):
            for timed, tables in (flips, hall.tables), (echoes, hall.echoes):
                for table in tables[first : first + TURN]:
                    timed += flips_of(await table.play_check())
    ours, floor = [each.seconds for each in flips], [each.seconds for each in echoes]
    sizes = [size for each in flips for size in each.sizes]
    return {
        "flips": len(ours),
        "flip_median_ms": median_ms(ours),
        "flip_p99_ms": p99_ms(ours),
        "floor_median_ms": median_ms(floor),
        "push_median_bytes": round(median(sizes)),
        "push_largest_bytes": max(sizes),
        "latency_ratio": ratio(ours, floor),
    }


async def crowd(hall):
    """A flip with ten times the usual characters, foes and bars."""
    flips = {await hall.add(lay_table, times): [] for times in (10, 1)}
    for _ in range(ROUNDS):
        for table, seconds in flips.items():
            seconds += [each.seconds for each in flips_of(await table.play_check())]
    for table in flips:
        table.sockets.drop()
    crowded, usual = flips.values()
    return {"crowded_flip_ms": median_ms(crowded), "crowded_ratio": ratio(crowded, usual)}


async def log(hall):
    """A command, a page load, and an undo, which loads the table afresh, with a long log against a short one."""
    tables = [await hall.add(lay_long_table, entries) for entries in (LONG_LOG, SHORT_LOG)]
    timings = {name: ([], []) for name in ("command", "page", "undo")}
    for _ in range(ROUNDS):
        for at, table in enumerate(tables):
            timings["command"][at].extend(each.seconds for each in await table.play_check())
            timings["page"][at].append(await asyncio.to_thread(_load_page, table))
            timings["undo"][at].append(await _undo_a_result(table))
    figures = {}
    for table in tables:
        table.sockets.drop()
    for name, (long, short) in timings.items():
        figures |= {f"long_log_{name}_ms": median_ms(long), f"long_log_{name}_ratio": ratio(long, short)}
    return figures


def _load_page(table):
    """The QM's, which has the most in it."""
    qm = table.laid.seats[0]
    with closing(http.client.HTTPConnection(table.origins[0].removeprefix("http://"), timeout=PATIENCE)) as connection:
        start = time.perf_counter()
        connection.request("GET", f"/t/{qm.seat.key}", headers=cookie_of(qm))
        response = connection.getresponse()
        page, seconds = response.read(), time.perf_counter() - start
    if b'id="felt"' not in page:
        raise RuntimeError(f"The page did not load: {response.status}")
    return seconds


async def _undo_a_result(table):
    """The check is then accepted again."""
    view = await asyncio.to_thread(Seat(over_http(table.origins[0]), table.laid.seats[0].token).view)
    undone = await table.sockets.command(0, "undo", entry=view["undoable"])
    await table.sockets.command(0, "accept_check", check=view["checks"][-1]["id"])
    return undone.seconds
