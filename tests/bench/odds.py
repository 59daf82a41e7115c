"""The odds of the largest pools of narrative dice, by the API."""

import asyncio
import time

from tests.bench.figures import median_ms
from tests.support.seats import over_http


async def odds(hall):
    """Each pool has 40 dice and is asked for once, since answers are kept."""
    seconds = await asyncio.to_thread(_ask, over_http(hall.tables[0].origins[0]))
    return {"odds_median_ms": median_ms(seconds), "odds_slowest_ms": round(max(seconds) * 1000, 1)}


def _ask(call):
    only_d12s = [f"{skill}y{40 - skill}r" for skill in range(10, 31, 2)]
    every_kind = [f"{skill}y{14 - skill}g6b{14 - skill}p{skill}r6k" for skill in range(2, 12)]
    seconds = []
    for pool in (*only_d12s, *every_kind):
        start = time.perf_counter()
        status, answer = call("GET", f"/api/odds/dice?pool={pool}")
        seconds.append(time.perf_counter() - start)
        if status != 200 or len(answer["pool"]) != 40:
            raise RuntimeError(f"{pool}: {answer}")
    return seconds
