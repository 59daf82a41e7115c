"""What the other tables feel while one does long work."""

import asyncio
import http.client
import time
from collections import deque
from contextlib import closing

from tests.bench.battle import war_table
from tests.bench.figures import p99_ms
from tests.bench.latency import LONG_LOG
from tests.bench.laying import lay_long_table

CHECKS_A_SECOND = 5
WAR = 15
_LONGEST_IMPORT = 900


async def importing(hall):
    """The others' 99th percentile while a campaign with a long log is imported."""
    token = (await asyncio.to_thread(lay_long_table, LONG_LOG)).seats[0].token
    file = await asyncio.to_thread(_fetch, hall, "GET", "/api/export", None, {"Authorization": f"Bearer {token}"})
    upload = "POST", "/api/import", file, {"Content-Type": "application/octet-stream"}
    return await _beside(hall, "import", lambda: _fetch(hall, *upload))


async def warring(hall):
    """The others' 99th percentile while one table runs Faction Battles without a pause."""
    qm = await asyncio.to_thread(war_table, hall)

    def make_war():
        until = time.monotonic() + WAR
        while time.monotonic() < until:
            qm.do("run_faction_battle")
            qm.do("take_back_battle")

    return await _beside(hall, "war", make_war)


async def _beside(hall, name, work):
    """Checks start by the clock, however the earlier ones fare, so a stall counts for every table that it meets."""
    idle, timed, start = deque(hall.tables), [], time.perf_counter()

    async def play(table):
        timed.extend(each.seconds for each in await table.play_check())
        idle.append(table)

    async with asyncio.TaskGroup() as tasks:
        working = tasks.create_task(asyncio.to_thread(work))
        while not working.done():
            if idle:
                tasks.create_task(play(idle.popleft()))
            await asyncio.wait([working], timeout=1 / CHECKS_A_SECOND)
        took = time.perf_counter() - start
    return {f"{name}_s": round(took, 1), f"beside_{name}_commands": len(timed), f"beside_{name}_p99_ms": p99_ms(timed)}


def _fetch(hall, method, path, body, headers):
    with closing(http.client.HTTPConnection("127.0.0.1", hall.product.ports[0], timeout=_LONGEST_IMPORT)) as connection:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        answer = response.read()
    if response.status != 200:
        raise RuntimeError(f"{path}: {response.status} {answer[:200]}")
    return answer
